// Package boardfile reads and writes the files that hold a Mines board. It
// knows the framework only to refuse a file in its terms.
package boardfile

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Rows is a board drawn as text, one character a square.
type Rows struct {
	grid.Grid
	// Chars holds the characters row by row, with letters in upper case.
	Chars []byte
	// column is the spreadsheet's column in which the rows begin, or 0 until a row has shown it.
	column int
}

// Add appends a row, which came from the given line of a file. The squares may
// stand side by side, or each in a spreadsheet's cell. It ignores spaces, quotes,
// the empty cells around the board and a comment, and so a line of only those.
// Each square must be one of the ASCII characters in alphabet, and legend says
// which those are, as in "* for a mine or . for none".
func (r *Rows) Add(line int, text, alphabet string, legend words.Text) error {
	refuse := func(reason words.Text) error { return reason.AtLine(line) }
	cells, column := cellsOf(text)
	cols := 0
	for _, cell := range cells {
		for _, char := range cell {
			cols++
			upper := unicode.ToUpper(char)
			switch {
			case !strings.ContainsRune(alphabet, upper):
				return refuse(say.Text("board.bad-square").Int("Square", cols).With("Found", strconv.QuoteRune(char)).Part("Legend", legend))
			case cols > grid.MaxSide:
				return refuse(say.Text("board.long-row").Int("Most", grid.MaxSide))
			}
			r.Chars = append(r.Chars, byte(upper))
		}
	}
	if cols == 0 {
		return nil
	}
	if reason, fits := r.alignCells(cells, column, legend); !fits {
		return refuse(reason)
	}
	switch {
	case r.Rows > 0 && cols != r.Cols:
		return refuse(say.Text("board.ragged").Int("Squares", cols).Int("Want", r.Cols))
	case r.Rows == grid.MaxSide:
		return refuse(say.Text("board.many-rows").Int("Most", grid.MaxSide))
	}
	r.Rows, r.Cols = r.Rows+1, cols
	return nil
}

// alignCells checks that a spreadsheet's row has one square in each cell, and begins in the same
// column as the rows before it. Otherwise some of its squares would move sideways.
func (r *Rows) alignCells(cells []string, column int, legend words.Text) (reason words.Text, fits bool) {
	if sideBySide := len(cells) == 1 && len(cells[0]) > 1; sideBySide {
		return reason, true
	}
	for i, cell := range cells {
		if squares := utf8.RuneCountInString(cell); squares != 1 {
			return say.Text("board.bad-cell").Int("Column", column+i).Int("Squares", squares).Part("Legend", legend), false
		}
	}
	r.column = cmp.Or(r.column, column)
	if column != r.column {
		return say.Text("board.shifted-row").Int("Column", column).Int("Want", r.column).Part("Legend", legend), false
	}
	return reason, true
}
