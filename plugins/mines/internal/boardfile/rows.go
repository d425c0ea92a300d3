// Package boardfile reads and writes the files that hold a Mines board. It
// knows the framework only to refuse a file in its terms.
package boardfile

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Rows is a board drawn as text, one character a square.
type Rows struct {
	grid.Grid
	// Chars holds the characters row by row, with letters in upper case.
	Chars []byte
}

// Add appends a row, which came from the given line of a file. It ignores
// spaces, quotes, and a comment after # or ;, and so a line of only those.
// Each square must be one of the ASCII characters in alphabet, and legend says
// which those are, as in "* for a mine or . for none".
func (r *Rows) Add(line int, text, alphabet string, legend words.Text) error {
	refuse := func(reason words.Text) error { return reason.AtLine(line) }
	if at := strings.IndexAny(text, "#;"); at >= 0 {
		text = text[:at]
	}
	cols := 0
	// Word processors turn three dots into one character.
	for _, char := range strings.ReplaceAll(text, "…", "...") {
		if unicode.IsSpace(char) || strings.ContainsRune(`"'“”`, char) {
			continue
		}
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
	switch {
	case cols == 0:
		return nil
	case r.Rows > 0 && cols != r.Cols:
		return refuse(say.Text("board.ragged").Int("Squares", cols).Int("Want", r.Cols))
	case r.Rows == grid.MaxSide:
		return refuse(say.Text("board.many-rows").Int("Most", grid.MaxSide))
	}
	r.Rows, r.Cols = r.Rows+1, cols
	return nil
}
