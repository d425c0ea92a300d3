package scene

import (
	"slices"
	"unicode/utf8"

	"example.com/gridgame/framework"
)

// Survey is what a board of text must make room for. It is the same while the board is hidden,
// so that nothing moves.
type Survey struct {
	// Label is the most characters in a label, or 0 if no square has one. Corner is the same
	// for corner labels.
	Label, Corner int
	// RowRules is true for each row that has a rule before it, and has one more entry for the
	// bottom rim. A rule is a line of text for what lies between squares. ColRules is the same
	// for columns.
	RowRules, ColRules []bool
	// Framed is true if there are rules everywhere, as sides, regions and corner labels need.
	Framed bool
	// Detailed is true if any square has more than a character and a colour.
	Detailed bool
}

// Survey looks over the board. Every frame of a terminal asks for it, so the first row and the
// first column speak for a board that is too large for that.
func (s Scene) Survey() Survey {
	const mostLookedAt = 100 * 100
	board := s.Game.Geometry()
	rows, cols := board.Rows, board.Cols
	v := Survey{RowRules: make([]bool, rows+1), ColRules: make([]bool, cols+1), Framed: board.Sided}
	for row := range rows {
		for col := 0; col < cols && (col == 0 || row == 0 || rows*cols <= mostLookedAt); col++ {
			var cell framework.Cell
			s.Game.Read(&cell, nil, framework.Point{Row: row, Col: col})
			v.take(row, col, &cell)
		}
	}
	v.RowRules[0], v.RowRules[rows], v.ColRules[0], v.ColRules[cols] = false, false, false, false
	if board.Grid == framework.Hexagons || v.Framed {
		// Rows that are shifted against each other have no straight line between their columns.
		v.Framed = board.Grid != framework.Hexagons
		v.RowRules, v.ColRules = slices.Repeat([]bool{v.Framed}, rows+1), slices.Repeat([]bool{v.Framed}, cols+1)
	}
	v.Detailed = v.Detailed || v.Framed
	return v
}

func (v *Survey) take(row, col int, cell *framework.Cell) {
	if cell.Region != 0 || cell.Corner != "" || cell.Sides != [4]framework.SideLook{} {
		v.Framed, v.Corner = true, max(v.Corner, utf8.RuneCountInString(cell.Corner))
	}
	if cell.Label == "" && cell.Notes == "" && cell.Edges|cell.Spokes == 0 && cell.Fill == framework.Plain && !cell.Solid {
		return
	}
	v.Detailed, v.Label = true, max(v.Label, utf8.RuneCountInString(cell.Label))
	v.RowRules[row] = v.RowRules[row] || cell.Edges&framework.Top != 0
	v.RowRules[row+1] = v.RowRules[row+1] || cell.Edges&framework.Bottom != 0
	v.ColRules[col] = v.ColRules[col] || cell.Edges&framework.Left != 0
	v.ColRules[col+1] = v.ColRules[col+1] || cell.Edges&framework.Right != 0
}
