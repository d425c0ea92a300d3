package positionfile

import (
	"errors"
	"io"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// diagramLines reads the lines of such a file, and names its format in each refusal.
type diagramLines struct {
	*Lines
	format string
	// last is the number of the last line that was not blank.
	last int
}

func (l *diagramLines) unreadable(cause error) error {
	return boardfile.Unreadable(l.format, l.last, cause)
}

// next returns a line that must be there.
func (l *diagramLines) next() (string, error) {
	line, err := l.Next()
	if errors.Is(err, io.EOF) {
		return "", l.unreadable(say.Text("foreign.cut-off"))
	}
	l.last = l.Number()
	return line, err
}

// more reports whether there is another line, even one that cannot be read.
func (l *diagramLines) more() bool { return l.peek() != "" || !errors.Is(l.ahead.err, io.EOF) }

func (l *diagramLines) number(text string, least, most int) (int, error) {
	return boardfile.Number(l.format, l.last, text, least, most)
}

// drawing reads the rows of a board. For each character, draw gives its square, or skipped or
// forbidden.
func (l *diagramLines) drawing(size level, draw func(rune) byte) (boardfile.Rows, error) {
	drawing := boardfile.Rows{Grid: size.Grid}
	if size.mines >= size.Squares() {
		return drawing, l.unreadable(say.Text("board.all-mines"))
	}
	for row := range size.Rows {
		line, err := l.next()
		if err != nil {
			return drawing, err
		}
		for _, char := range line {
			if square := draw(char); square == forbidden {
				return drawing, l.unreadable(boardfile.BadValue(string(char)))
			} else if square != skipped {
				drawing.Chars = append(drawing.Chars, square)
			}
		}
		if found := len(drawing.Chars) - row*size.Cols; found != size.Cols {
			return drawing, l.unreadable(say.Text("foreign.row-length").Int("Found", found).Int("Want", size.Cols))
		}
	}
	return drawing, nil
}

// What a character may be, in place of a square.
const (
	skipped byte = iota
	forbidden
)

// level is what a header says of its board.
type level struct {
	grid.Grid
	mines int
}
