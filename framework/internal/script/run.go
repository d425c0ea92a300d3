package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/metrics"
	"strconv"
	"time"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// What one call into a script may take. Starlark counts only its own steps, and no memory, so
// these are watched from outside.
var timeLimit = 3 * time.Second

const (
	memoryLimit = 256 << 20
	watchEvery  = 10 * time.Millisecond
	// grace is how long a stopped script gets to say where it was. A built-in cannot be stopped,
	// and is left to finish by itself.
	grace = 300 * time.Millisecond
	// mostPrinted is how many lines one call may print.
	mostPrinted = 1000
)

// overrun is the fault of a call that had to be stopped.
type overrun struct{ error }

func (o overrun) Unwrap() error { return o.error }

// run does work on a thread of its own, and stops it when its context ends or it takes too much.
// A fault that has no line of its own is put down to place.
func run[T any](ctx context.Context, s *script, place string, work func(*starlark.Thread) (T, error)) (T, error) {
	type outcome struct {
		value T
		err   error
	}
	thread, done := s.newThread(ctx), make(chan outcome, 1)
	go func() {
		value, err := guard.Get(func() (T, error) { return work(thread) })
		if err != nil {
			err = s.fault(err, place)
		}
		done <- outcome{value, err}
	}()
	result, reason := await(ctx, done)
	if reason == nil {
		return result.value, result.err
	}
	thread.Cancel(reason.Error())
	if ctx.Err() != nil {
		return result.value, ctx.Err()
	}
	select {
	case result = <-done:
	case <-time.After(grace):
	}
	var none T
	return none, overrun{cmp.Or(result.err, s.fault(reason, place))}
}

// await returns what done brings, or else the reason to wait no longer.
func await[T any](ctx context.Context, done <-chan T) (result T, reason error) {
	began, watch := time.Now(), time.NewTicker(watchEvery)
	defer watch.Stop()
	for least := uint64(math.MaxInt64); ; {
		select {
		case result = <-done:
			return result, nil
		case <-ctx.Done():
			return result, ctx.Err()
		case <-watch.C:
		}
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		least = min(least, heap[0].Value.Uint64())
		switch {
		case heap[0].Value.Uint64() > least+memoryLimit:
			return result, messages.New("script.memory").Int("Most", memoryLimit>>20)
		case time.Since(began) > timeLimit:
			return result, messages.New("script.time").With("Seconds", fmt.Sprint(timeLimit.Seconds()))
		}
	}
}

// errand is what the built-ins of one call share.
type errand struct {
	script *script
	ctx    context.Context //nolint:containedctx // A built-in is given only its thread.
	// motions are those of the move that is being played.
	motions []framework.Motion
	printed int
	squares squareReader
}

func errandOf(thread *starlark.Thread) *errand { return thread.Local("errand").(*errand) }

func (s *script) newThread(ctx context.Context) *starlark.Thread {
	e := &errand{script: s, ctx: ctx}
	thread := &starlark.Thread{
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a script reaches no other file")
		},
		Print: func(_ *starlark.Thread, line string) {
			e.printed++
			if s.Printed != nil && e.printed <= mostPrinted {
				_, _ = fmt.Fprintln(s.Printed, text.PrintableLines(line))
			}
		},
	}
	thread.SetLocal("errand", e)
	return thread
}

// reader makes a Go value of a script's, or says what it wants.
type reader[T any] func(starlark.Value) (T, error)

// invoke calls a function on a thread, and reads what it returns.
func invoke[T any](thread *starlark.Thread, f starlark.Callable, read reader[T], args ...starlark.Value) (result T, err error) {
	returned, err := starlark.Call(thread, f, args, nil)
	if err != nil {
		return result, err
	}
	result, err = read(returned)
	if err != nil {
		err = placed{fmt.Errorf("what %s returns: %w", f.Name(), err), errandOf(thread).script.placeOf(f)}
	}
	return result, err
}

// call is invoke on a thread of its own.
func call[T any](ctx context.Context, s *script, f starlark.Callable, read reader[T], args ...starlark.Value) (T, error) {
	return run(ctx, s, s.placeOf(f), func(thread *starlark.Thread) (T, error) { return invoke(thread, f, read, args...) })
}

func (s *script) placeOf(f starlark.Callable) string {
	if own, ok := f.(*starlark.Function); ok {
		return s.path + ":" + strconv.Itoa(int(own.Position().Line))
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
