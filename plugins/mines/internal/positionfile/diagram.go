package positionfile

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// Diagram is what a .mine or a .board file holds: a position, and perhaps all of its mines.
type Diagram struct {
	Seen
	// Layout is nil where the file does not tell every mine.
	Layout *core.Layout
}

// Closed returns a layout with nothing open.
func Closed(layout core.Layout) Diagram {
	clues := slices.Repeat([]int8{solver.Closed}, layout.Squares())
	return Diagram{Seen{Position: solver.Position{Grid: layout.Grid, Mines: layout.Mines(), Clues: clues}}, &layout}
}

// DiagramReader returns [ReadMine] or [ReadBoard] if the next line begins such a file, or else nil.
func DiagramReader(lines *Lines) func(*Lines) (Diagram, error) {
	switch first := lines.peek(); {
	case mineHeader.MatchString(first):
		return ReadMine
	case boardHeader.MatchString(first):
		return ReadBoard
	}
	return nil
}

// The characters of a drawing, beside the digits of open squares.
const (
	drawnClosed = '.'
	drawnMine   = '*'
	// drawnFlag is taken for a mine, and drawnFalseFlag is not.
	drawnFlag      = 'F'
	drawnFalseFlag = '!'
)

// diagramOf reads a drawing. It is a whole layout if it shows every mine, and its numbers agree.
func diagramOf(drawing boardfile.Rows, mines int) Diagram {
	d := Diagram{Seen: position(mines, drawing)}
	layout := core.Layout{Grid: drawing.Grid, Mined: make([]bool, drawing.Squares())}
	for square, char := range drawing.Chars {
		layout.Mined[square] = char == drawnMine || char == drawnFlag
		if char == drawnFalseFlag {
			d.Flags = append(d.Flags, square)
		}
	}
	if layout.Mines() == mines && d.fits(layout) {
		d.Layout = &layout
	}
	return d
}

// fits reports whether a layout has the numbers that are open.
func (s Seen) fits(layout core.Layout) bool {
	field := core.NewField(layout)
	for square, clue := range s.Clues {
		if clue != solver.Closed && field.Tile(square) != core.Clue(clue) {
			return false
		}
	}
	return true
}
