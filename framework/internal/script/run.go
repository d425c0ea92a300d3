package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/text"
)

// mostPrinted is how many lines one call may print.
const mostPrinted = 1000

// overrun is the fault of a call that had to be stopped.
type overrun struct{ error }

func (o overrun) Unwrap() error { return o.error }

// run does work on a thread of its own, which stops when its context ends or it takes too much.
// A fault that has no line of its own is put down to place.
func run[T any](ctx context.Context, s *script, place string, work func(*starlark.Thread) (T, error)) (none T, _ error) {
	thread := s.newThread(ctx)
	value, err := guard.Get(func() (T, error) { return work(thread) })
	if err == nil {
		_, err = interpreter.Of(thread).Freeze() // Go code may have kept functions, to call them later.
	}
	switch _, stopped := errors.AsType[interpreter.Overrun](err); {
	case err == nil:
		return value, nil
	case ctx.Err() != nil:
		return none, ctx.Err()
	case stopped:
		return none, overrun{s.fault(err, place)}
	}
	return none, s.fault(err, place)
}

// errand is what the built-ins of one call share.
type errand struct {
	script *script
	ctx    context.Context //nolint:containedctx // A built-in is given only its thread.
	// thread is where a built-in charges for its work and its memory.
	thread *interpreter.Thread
	// motions are those of the move that is being played.
	motions []framework.Motion
	// worded is the text that words returned last.
	worded  messages.Text
	printed int
	squares squareReader
}

func errandOf(thread *starlark.Thread) *errand { return thread.Local("errand").(*errand) }

func (s *script) newThread(ctx context.Context) *starlark.Thread {
	e := &errand{script: s, ctx: ctx}
	thread := &starlark.Thread{
		Print: func(_ *starlark.Thread, line string) {
			e.printed++
			if s.Printed != nil && e.printed <= mostPrinted {
				_, _ = fmt.Fprintln(s.Printed, text.PrintableLines(shortened(line)))
			}
		},
	}
	thread.SetLocal("errand", e)
	e.thread = interpreter.Attach(ctx, thread, cmp.Or(s.limits, interpreter.Usual()))
	return thread
}

// shortened returns as much of a script's text as is worth showing.
func shortened(said string) string {
	if len(said) > longestText {
		return said[:longestText] + "…"
	}
	return said
}

// reader makes a Go value of a script's, or says what it wants.
type reader[T any] func(starlark.Value) (T, error)

// invoke calls a function on a thread, and reads what it returns.
func invoke[T any](thread *starlark.Thread, f starlark.Callable, read reader[T], args ...starlark.Value) (result T, err error) {
	e := errandOf(thread)
	returned, err := e.thread.Call(f, args, nil)
	if err != nil {
		return result, err
	}
	_, err = e.thread.Hand(returned)
	if err == nil {
		result, err = read(returned)
	}
	return result, e.script.misreturned(f, err)
}

// misreturned puts a fault in what a function returned down to its first line. Nil stays nil.
func (s *script) misreturned(f starlark.Callable, err error) error {
	if err == nil {
		return nil
	}
	return placed{fmt.Errorf("what %s returns: %w", f.Name(), err), s.placeOf(f)}
}

// call is invoke on a thread of its own.
func call[T any](ctx context.Context, s *script, f starlark.Callable, read reader[T], args ...starlark.Value) (T, error) {
	return run(ctx, s, s.placeOf(f), func(thread *starlark.Thread) (T, error) { return invoke(thread, f, read, args...) })
}

func (s *script) placeOf(f starlark.Callable) string {
	if own, ok := f.(*interpreter.Function); ok {
		return placeOf(own.Position())
	}
	return s.path
}

// must hands a fault to the framework's guard, where the contract has no error to return.
func must[T any](value T, err error) T {
	if bug, ok := errors.AsType[*guard.Bug](err); ok {
		panic(bug)
	}
	if err != nil {
		panic(guard.NewBug(err.Error(), resources.Script))
	}
	return value
}
