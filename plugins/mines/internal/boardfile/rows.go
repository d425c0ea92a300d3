// Package boardfile reads and writes the files that hold a Mines board. It
// knows the framework only to refuse a file in its terms.
package boardfile

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/grid"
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
func (r *Rows) Add(line int, text, alphabet, legend string) error {
	refuse := func(reason string) error { return &framework.InputError{Line: line, Reason: reason} }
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
			return refuse(fmt.Sprintf("square %d is %q: want %s", cols, char, legend))
		case cols > grid.MaxSide:
			return refuse(fmt.Sprintf("the row is too long: want at most %d squares", grid.MaxSide))
		}
		r.Chars = append(r.Chars, byte(upper))
	}
	switch {
	case cols == 0:
		return nil
	case r.Rows > 0 && cols != r.Cols:
		return refuse(fmt.Sprintf("the row has %d squares: want %d, like the first row", cols, r.Cols))
	case r.Rows == grid.MaxSide:
		return refuse(fmt.Sprintf("there are too many rows: want at most %d", grid.MaxSide))
	}
	r.Rows, r.Cols = r.Rows+1, cols
	return nil
}
