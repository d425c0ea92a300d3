package messages

import (
	"errors"

	"example.com/gridgame/framework"
)

// Refuse marks an error as a refusal of the player's input, at a line from 1 or at
// none for 0. It unwraps to a [framework.InputError], and keeps its translation.
func Refuse(line int, cause error) error { return refusal{line: line, cause: cause} }

// Reason returns a refusal of the player's input without its line.
func Reason(err error) error {
	if r, ok := errors.AsType[refusal](err); ok {
		return r.cause
	}
	if input, ok := errors.AsType[*framework.InputError](err); ok {
		return &framework.InputError{Reason: input.Reason}
	}
	return err
}

type refusal struct {
	line  int
	cause error
}

func (r refusal) Text() Text    { return atLine(r.line, r.cause) }
func (r refusal) Error() string { return r.Text().Error() }
func (r refusal) Unwrap() error { return &framework.InputError{Line: r.line, Reason: r.cause.Error()} }

func atLine(line int, cause error) Text {
	if line == 0 {
		return New("bare.cause").Because(cause)
	}
	return New("file.line").Int("Line", line).Because(cause)
}
