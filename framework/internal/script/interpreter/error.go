package interpreter

import "slices"

// Error is a failure at a line of a script.
type Error struct {
	// Calls are those that were running, the innermost first. There is at least one.
	Calls []Call
	cause error
}

func (e *Error) Error() string { return e.cause.Error() }
func (e *Error) Unwrap() error { return e.cause }

// Call is a running function, and the line that it has come to.
type Call struct {
	// Function is empty for the top of a file.
	Function string
	Path     string
	Line     int
}

// topLevel names the function that runs the top of a file.
const topLevel = "<toplevel>"

// caller is a function that waits at a line for another to return. It is nil for Go code.
type caller struct {
	function *code
	line     int32
}

// noteCaller notes the running function just before it makes a call. Nothing has to be taken back
// when that returns, as the frame says how many of the callers still count.
func (t *Thread) noteCaller() {
	waiting := caller{line: t.line}
	if t.function != nil {
		waiting.function = t.function.code
	}
	t.callers = append(t.callers[:t.calls], waiting)
}

// placed returns an error with the calls that are running.
func (t *Thread) placed(cause error) *Error {
	t.noteCaller()
	failed := &Error{cause: cause}
	for _, c := range slices.Backward(t.callers) {
		if c.function == nil {
			continue
		}
		call := Call{Path: c.function.position.Filename(), Line: int(c.line)}
		if c.function.name != topLevel {
			call.Function = c.function.name
		}
		failed.Calls = append(failed.Calls, call)
	}
	return failed
}
