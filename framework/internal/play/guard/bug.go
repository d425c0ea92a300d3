package guard

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Bug is a panic in a plugin's code, or a fault in a script.
type Bug struct {
	// Cause says what went wrong, and Origin is its file and line.
	Cause, Origin string
	// Stack holds the calls of a script that were running, the innermost first. It may be empty.
	Stack []Frame
	// Advice says what to write instead, or is zero.
	Advice messages.Text
}

// Frame is a running function of a script, and the line that it had come to.
type Frame struct {
	// Function is empty for the top of a file.
	Function string
	File     string
	Line     int
}

// NewBug returns a fault in a script, for it to panic with.
func NewBug(cause, origin string, stack ...Frame) *Bug {
	return &Bug{Cause: strings.Join(strings.Fields(cause), " "), Origin: origin, Stack: stack}
}

// Text says what went wrong, and where. It is one line, so that a banner can show it.
func (b *Bug) Text() messages.Text {
	said := messages.New("bug.panic").With("What", b.Cause).With("Origin", b.Origin)
	return WithAdvice(WithStack(said, b.Stack), b.Advice)
}

// WithAdvice adds a sentence of advice to the text of a fault, unless the advice is zero.
func WithAdvice(said, advice messages.Text) messages.Text {
	if advice.IsZero() {
		return said
	}
	return messages.New("bug.advice").Part("Fault", said).Part("Advice", advice)
}

// Error returns Text in English.
func (b *Bug) Error() string { return b.Text().Error() }

// WithStack adds the calls that led to a fault to a text which has named its line. A function that
// calls itself is named once, and the middle of a long stack is left out.
func WithStack(said messages.Text, stack []Frame) messages.Text {
	if len(stack) == 0 {
		return said
	}
	if stack[0].Function != "" {
		said = messages.New("bug.in").Part("Fault", said).With("Function", stack[0].Function)
	}
	const innermost, outermost = 7, 2
	callers := slices.Compact(slices.Clone(stack[1:]))
	for i, caller := range callers {
		switch {
		case i < innermost || i >= len(callers)-outermost:
			said = messages.New("bug.called-from").Part("Fault", said).With("Caller", caller.short())
		case i == innermost:
			said = messages.New("bug.called-from").Part("Fault", said).With("Caller", "…")
		}
	}
	return said
}

// short leaves out the folder, which the fault's own line has named.
func (f Frame) short() string {
	f.File = filepath.Base(f.File)
	if f.Function == "" {
		return f.Place()
	}
	return f.Function + " (" + f.Place() + ")"
}
