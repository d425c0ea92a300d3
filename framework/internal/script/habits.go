package script

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/messages"
)

// habit is something that works in Python and not here.
type habit struct {
	// cause matches the error that it leads to, and line the line that could not be parsed.
	cause, line string
	advice      messages.Text
}

func habits() []habit {
	return []habit{
		{`^got (import|from),`, ``, messages.New("script.python-import")},
		{`^got class,`, ``, messages.New("script.python-class")},
		{`^got (try|except|finally|raise),`, ``, messages.New("script.python-try")},
		{`^(got |undefined: assert\b)`, `(^|:)\s*assert\b`, messages.New("script.python-assert")},
		{`^got string literal,`, `\b[fF]["']`, messages.New("script.python-f-string")},
		{`(^string value is not iterable|not iterable: string|got string, want iterable|^got string in sequence assignment)$`, ``, messages.New("script.python-characters")},
	}
}

// adviceOn says what to write in place of the habit that led to an error. It is zero for any other error.
func adviceOn(err error) messages.Text {
	cause, line := shortened(err.Error()), ""
	if unread, ok := errors.AsType[unparsed](err); ok {
		cause, line = unread.Msg, unread.line
	}
	for _, h := range habits() {
		if regexp.MustCompile(h.cause).MatchString(cause) && regexp.MustCompile(h.line).MatchString(line) {
			return h.advice
		}
	}
	return messages.Text{}
}

// unparsed is a fault in the syntax or the names of a script, with the text of its line.
type unparsed struct {
	syntaxError
	line string
}

type syntaxError = syntax.Error

// withLine adds its line to a fault in the syntax of a file. Any other error stays as it is.
func withLine(err error, source file) error {
	unread, ok := err.(syntax.Error) //nolint:errorlint // One that is wrapped is that of another file.
	if !ok {
		return err
	}
	lines := strings.Split(source.text, "\n")
	return unparsed{unread, lines[min(max(int(unread.Pos.Line), 1), len(lines))-1]}
}
