package guard

import (
	"errors"
	"strconv"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// traced is an error that knows which lines of a script it comes from, though its words may not say so.
type traced struct {
	error
	stack []Frame
}

func (t traced) Unwrap() error { return t.error }

// Trace notes the lines of a script that an error comes from, the innermost call first. The error
// keeps its words.
func Trace(err error, stack ...Frame) error { return traced{err, stack} }

// TraceOf returns the lines that a [*Bug] or a traced error comes from, and nil for any other error.
func TraceOf(err error) []Frame {
	if t, ok := errors.AsType[traced](err); ok {
		return t.stack
	}
	switch bug, ok := errors.AsType[*Bug](err); {
	case !ok:
		return nil
	case bug.Stack == nil:
		return []Frame{FrameAt(bug.Origin)}
	default:
		return bug.Stack
	}
}

// WithTrace adds the lines of a traced error to its words. It is for a refusal that the game's author
// must mend, and not the player. Any other error stays as it is.
func WithTrace(err error) error {
	t, ok := errors.AsType[traced](err)
	if !ok || len(t.stack) == 0 {
		return err
	}
	return WithStack(messages.New("bug.at").Because(err).With("Origin", t.stack[0].Place()), t.stack)
}

// Place returns the file and the line, as in "game.star:12".
func (f Frame) Place() string { return f.File + ":" + strconv.Itoa(f.Line) }

// FrameAt undoes Place. The place may lack its line.
func FrameAt(place string) Frame {
	colon := strings.LastIndex(place, ":")
	if line, err := strconv.Atoi(place[colon+1:]); err == nil && colon > 0 {
		return Frame{File: place[:colon], Line: line}
	}
	return Frame{File: place}
}
