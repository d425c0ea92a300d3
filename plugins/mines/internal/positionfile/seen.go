package positionfile

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// Seen is a position, and the squares on which it has a flag.
type Seen struct {
	solver.Position
	Flags []int
}

// Text returns the position as ReadText reads it.
func (s Seen) Text() string {
	chars := make([]byte, len(s.Clues))
	for square, clue := range s.Clues {
		chars[square] = ".012345678"[clue-solver.Closed]
	}
	for _, square := range s.Flags {
		chars[square] = 'F'
	}
	text := fmt.Appendf(nil, "mines %d\n", s.Mines)
	for row := range slices.Chunk(chars, s.Cols) {
		text = append(append(text, row...), '\n')
	}
	return string(text)
}

// IsText reports whether a file seems to hold a position, and not a layout.
func IsText(file string) bool {
	for line := range strings.Lines(file) {
		if content := bare(line); strings.HasPrefix(content, "{") || totalLine.MatchString(content) {
			return true
		}
	}
	return false
}
