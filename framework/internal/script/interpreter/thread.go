// Package interpreter runs Starlark within limits on work and memory. It knows the language, and
// nothing of games.
//
// The parser, the values and most built-ins are those of go.starlark.net. That library's own
// interpreter cannot be limited: a single step of it may take any time and any memory, and what a
// call holds cannot be seen from outside. So this package walks the syntax tree itself, and charges
// for each step. The limits rest on counts alone, so the machine's load does not affect them.
//
// A built-in that is written in Go finds its [Thread] with [Of]. Unless it is always quick, it
// calls [Thread.Work] as it goes, and [Thread.Allocate] before it makes anything large.
package interpreter

import (
	"context"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework/internal/messages"
)

// Limits say what one thread may take.
type Limits struct {
	// Work is counted in units of about a nanosecond of a desktop computer's time.
	Work int64
	// Memory is how many bytes it may hold at once. Garbage does not count.
	Memory int64
}

// Usual returns the limits of a call in a game. The work is more than the library's own interpreter
// does in three seconds, in any loop of BenchmarkEndlessLoop.
func Usual() Limits { return Limits{Work: 3_500_000_000, Memory: 256 << 20} }

// pollEvery is the work between two looks at whether the context has ended.
const pollEvery = 200_000

// Thread runs one call from Go into a script, and counts what that takes.
type Thread struct {
	host   *starlark.Thread
	ctx    context.Context //nolint:containedctx // A thread lasts for one call.
	limits Limits
	// fuel is the work that is left until the next poll, and reserve is what is left after that.
	fuel, reserve int64
	account
	// stack holds the variables of every running function, and each value that an unfinished
	// expression still needs. So it leads to all that the script holds.
	stack []starlark.Value
	frame
	// callers begins with one for each running call, the outermost first.
	callers []caller
	// result is what the latest return statement gave.
	result starlark.Value
}

const threadKey = "interpreter"

// Attach gives a Starlark thread its limits. It stops when the context ends.
func Attach(ctx context.Context, host *starlark.Thread, limits Limits) *Thread {
	t := &Thread{host: host, ctx: ctx, limits: limits, reserve: limits.Work, account: account{room: limits.Memory}}
	host.SetLocal(threadKey, t)
	return t
}

// Of returns the thread that [Attach] made.
func Of(host *starlark.Thread) *Thread { return host.Local(threadKey).(*Thread) }

// Work charges for work. It fails if there has been too much, or if the context has ended.
func (t *Thread) Work(units int) (err error) {
	defer t.catch(t.mark(), &err)
	t.spend(int64(units))
	return nil
}

// Call calls a function or a built-in.
func (t *Thread) Call(f starlark.Value, args starlark.Tuple, named []starlark.Tuple) (_ starlark.Value, err error) {
	defer t.catch(t.mark(), &err)
	return t.callWith(f, args, named), nil
}

// step charges for a step of the script, and notes its line.
func (t *Thread) step(line int32, work int64) {
	t.line = line
	t.fuel -= work
	if t.fuel < 0 {
		t.refuel()
	}
}

func (t *Thread) spend(work int64) {
	t.fuel -= work
	if t.fuel < 0 {
		t.refuel()
	}
}

func (t *Thread) workLeft() int64 { return t.fuel + t.reserve }

func (t *Thread) refuel() {
	t.check(t.ctx.Err())
	left := t.workLeft()
	if left < 0 {
		t.fuel, t.reserve = -1, 0
		t.check(Overrun{messages.New("script.work")})
	}
	t.fuel = min(left, pollEvery)
	t.reserve = left - t.fuel
}

// times multiplies two counts. The product stops at a number above every limit, and far below
// where a sum of a few such would overflow.
func times[A, B int | int64](a A, b B) int64 {
	return int64(min(max(float64(a), 0)*max(float64(b), 0), 1<<50))
}

// Overrun is the error of a script that was stopped at one of its [Limits].
type Overrun struct{ error }

func (o Overrun) Unwrap() error { return o.error }

// failure is the panic that carries an error up to the nearest exported function. Starlark cannot
// catch errors, so nothing on the way has any use for one.
type failure struct{ error }

func (t *Thread) check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func (t *Thread) must(v starlark.Value, err error) starlark.Value {
	t.check(err)
	return v
}

func (t *Thread) failf(format string, args ...any) { t.check(fmt.Errorf(format, args...)) }

// mark is where a thread stood before some work that may fail.
type mark struct {
	frame
	top int
}

func (t *Thread) mark() mark { return mark{t.frame, len(t.stack)} }

// catch is deferred. It turns a panic into an error with the script's line, and returns to a mark.
func (t *Thread) catch(before mark, err *error) {
	switch cause := recover().(type) {
	case nil:
		return
	case failure:
		*err = cause.error
	default: // The library panics on a few odd ranges.
		*err = fmt.Errorf("%v", cause)
	}
	if _, placed := errors.AsType[*Error](*err); !placed && t.function != nil {
		*err = t.placed(*err)
	}
	t.frame = before.frame
	t.cut(before.top)
}

// push keeps a value in view of the count of memory, and returns its place on the stack.
func (t *Thread) push(v starlark.Value) int {
	t.stack = append(t.stack, v)
	return len(t.stack) - 1
}

// cut drops the stack from a place on. It clears the places, or Go would keep what they held.
func (t *Thread) cut(top int) {
	for i := len(t.stack) - 1; i >= top; i-- {
		t.stack[i] = nil
	}
	t.stack = t.stack[:top]
}
