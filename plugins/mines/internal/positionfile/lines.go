package positionfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/say"
)

// maxLine is the most bytes in a line. The largest board takes about a quarter.
const maxLine = 4 << 20

// Lines reads the lines that are not blank. It never waits for more than the line
// that it returns, so a program can hold a dialogue with it.
type Lines struct {
	input  *bufio.Reader
	number int
	// ahead holds a line that was looked at, and is yet to be returned.
	ahead *line
}

type line struct {
	text string
	err  error
}

// NewLines returns the lines of an input.
func NewLines(input io.Reader) *Lines { return &Lines{input: bufio.NewReader(input)} }

// Number returns the number, from 1, of the line that Next returned last.
func (l *Lines) Number() int { return l.number }

// StartsJSON reports whether the next line begins like a JSON object.
func (l *Lines) StartsJSON() bool { return strings.HasPrefix(l.peek(), "{") }

// peek returns the next line, and leaves it for Next.
func (l *Lines) peek() string {
	if l.ahead == nil {
		l.ahead = new(l.read())
	}
	return strings.TrimSpace(l.ahead.text)
}

// Next returns the next line without the space around it, or [io.EOF]. For a line
// that is too long it returns a [framework.InputError], and can go on after it.
func (l *Lines) Next() (string, error) {
	text, err := l.nextUntrimmed()
	return strings.TrimSpace(text), err
}

// nextUntrimmed is Next with the space kept, as a tab at the start may be a spreadsheet's empty cell.
func (l *Lines) nextUntrimmed() (string, error) {
	next := l.ahead
	l.ahead = nil
	if next == nil {
		next = new(l.read())
	}
	return next.text, next.err
}

func (l *Lines) read() line {
	for {
		l.number++
		raw, err := l.readRaw()
		text := string(raw)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return line{err: err}
		case len(bytes.TrimSuffix(raw, []byte("\n"))) > maxLine:
			return line{text, l.refuse(say.Text("position.long-line").Int("Most", maxLine>>20))}
		case strings.TrimSpace(text) != "":
			return line{text: text}
		case err != nil:
			return line{err: err}
		}
	}
}

// readRaw reads to the end of a line, and keeps little more than maxLine of it.
func (l *Lines) readRaw() (raw []byte, err error) {
	for {
		piece, err := l.input.ReadSlice('\n')
		if len(raw) <= maxLine {
			raw = append(raw, piece...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return raw, err
		}
	}
}

func (l *Lines) refuse(reason words.Text) error { return reason.AtLine(l.number) }
