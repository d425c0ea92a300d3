package consoleui

import (
	"image"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// jsonBoard is what JSON says of the squares, row by row. A table is nil unless the game has
// something for it.
type jsonBoard struct {
	rows, cols    int
	chars         []string
	labels, notes [][]string
	// odds has nil for a square without any.
	odds                  [][]*float64
	regions               [][]int
	corners, edges, sides [][]string
}

func boardOf(shown scene.Scene) *jsonBoard {
	board := shown.Game.Geometry()
	b := &jsonBoard{rows: board.Rows, cols: board.Cols, chars: make([]string, board.Rows)}
	if shown.Advice.Odds != nil {
		b.odds = newTable[*float64](b.rows, b.cols)
	}
	if board.Sided {
		b.sides = newTable[string](b.rows, b.cols)
	}
	chars := make([]rune, b.cols)
	for row := range b.rows {
		for col := range b.cols {
			at := framework.Point{Row: row, Col: col}
			square := shown.Square(at)
			chars[col] = square.Char
			b.take(at, &square)
			if shown.Hidden {
				// A paused board has the keys that it always has, with nothing in them.
				b.makeTablesFor(new(shown.Game.Cell(at)))
			}
		}
		b.chars[row] = string(chars)
	}
	if b.edges != nil || b.sides != nil {
		b.takeBorders(shown.Borders(image.Rect(0, 0, b.cols, b.rows)))
	}
	return b
}

// makeTablesFor makes the tables of the lasting parts of a board that a cell has.
func (b *jsonBoard) makeTablesFor(cell *framework.Cell) {
	if b.regions == nil && cell.Region != 0 {
		b.regions = newTable[int](b.rows, b.cols)
	}
	if b.corners == nil && cell.Corner != "" {
		b.corners = newTable[string](b.rows, b.cols)
	}
	if b.edges == nil && cell.Edges != 0 {
		b.edges = newTable[string](b.rows, b.cols)
	}
	if b.sides == nil && cell.Sides != [4]framework.SideLook{} {
		b.sides = newTable[string](b.rows, b.cols)
	}
}

func (b *jsonBoard) take(at framework.Point, square *scene.Square) {
	b.makeTablesFor(&square.Cell)
	if square.Label != "" {
		b.labels = b.filled(b.labels, at, square.Label)
	}
	if square.Notes != "" {
		b.notes = b.filled(b.notes, at, square.Notes)
	}
	if square.Corner != "" {
		b.corners[at.Row][at.Col] = square.Corner
	}
	if square.Region != 0 {
		b.regions[at.Row][at.Col] = int(square.Region)
	}
	if square.HasOdds {
		b.odds[at.Row][at.Col] = new(square.Odds)
	}
}

// takeBorders fills in the edges and the sides. Both squares at a side show what is on it.
func (b *jsonBoard) takeBorders(borders scene.Borders) {
	for row := range b.rows {
		for col := range b.cols {
			at := framework.Point{Row: row, Col: col}
			if b.edges != nil {
				b.edges[row][col] = edgesText(borders.Sides(at))
			}
			if b.sides != nil {
				b.sides[row][col] = sidesText(borders.Sides(at))
			}
		}
	}
}

// edgesText names the thick sides of a square, as in "top left".
func edgesText(sides [4]scene.Border) string {
	var thick framework.Side
	for i, side := range sides {
		if side.Thick {
			thick |= geometry.Sides()[i]
		}
	}
	return geometry.NameOf(thick)
}

// sidesText has a character for each side: "-" for a line, "x" for a cross, and else ".".
func sidesText(sides [4]scene.Border) string {
	chars := []byte("....")
	for i, side := range sides {
		switch {
		case side.Line:
			chars[i] = '-'
		case side.Cross:
			chars[i] = 'x'
		}
	}
	return string(chars)
}

// filled puts a text into a table, which it makes if there is none yet.
func (b *jsonBoard) filled(table [][]string, at framework.Point, value string) [][]string {
	if table == nil {
		table = newTable[string](b.rows, b.cols)
	}
	table[at.Row][at.Col] = value
	return table
}

func newTable[T any](rows, cols int) [][]T {
	table := make([][]T, rows)
	for row := range table {
		table[row] = make([]T, cols)
	}
	return table
}
