package positionfile

import (
	"fmt"
	"slices"
	"strings"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// Seen is a position, and the squares on which it has a flag.
type Seen struct {
	solver.Position
	Flags []int
}

// Text returns the position as ReadText reads it.
func (s Seen) Text() string {
	return string(appendRows(fmt.Appendf(nil, "mines %d\n", s.Mines), s.squares('.'), s.Cols))
}

// appendRows appends a line for each row of squares.
func appendRows(file, squares []byte, cols int) []byte {
	for row := range slices.Chunk(squares, cols) {
		file = append(append(file, row...), '\n')
	}
	return file
}

// squares draws a position with a character for its closed squares, and F for its flags.
func (s Seen) squares(closed byte) []byte {
	squares := make([]byte, len(s.Clues))
	for square, clue := range s.Clues {
		squares[square] = closed
		if clue != solver.Closed {
			squares[square] = '0' + byte(clue)
		}
	}
	for _, square := range s.Flags {
		squares[square] = 'F'
	}
	return squares
}

// IsText reports whether a file seems to hold a position, and not a layout.
func IsText(file string) bool {
	for line := range strings.Lines(file) {
		if content := boardfile.Words(line); strings.HasPrefix(content, "{") || totalLine.MatchString(content) {
			return true
		}
	}
	return false
}
