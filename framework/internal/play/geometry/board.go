// Package geometry is the one place that knows how a board is laid out: where a square lies,
// which square or side is under a point, and where an arrow key leads. Which squares are
// neighbours is part of the contract, in [framework.Grid], because games need it too.
//
// It knows no game, no toolkit and no terminal.
package geometry

import "example.com/gridgame/framework"

// Board is the shape of a board.
type Board struct {
	Rows, Cols int
	Grid       framework.Grid
	// Sided is true if moves are made on the sides of the squares.
	Sided bool
}

// Contains reports whether a square is on the board.
func (b Board) Contains(p framework.Point) bool {
	return p.Row >= 0 && p.Row < b.Rows && p.Col >= 0 && p.Col < b.Cols
}

// Real returns the square of the board that shows at a point, or false if none does. Beyond
// the rim of a wrapped board, that is a square of its far side.
func (b Board) Real(p framework.Point) (framework.Point, bool) {
	if b.Grid == framework.Wrapped && !b.Contains(p) {
		p = framework.Point{Row: p.Row - floorDiv(p.Row, b.Rows)*b.Rows, Col: p.Col - floorDiv(p.Col, b.Cols)*b.Cols}
	}
	return p, b.Contains(p)
}

// Nearest returns the square of the board that is nearest to a point.
func (b Board) Nearest(p framework.Point) framework.Point {
	return framework.Point{Row: max(min(p.Row, b.Rows-1), 0), Col: max(min(p.Col, b.Cols-1), 0)}
}

// Shifted reports whether a row lies half a square to the right.
func (b Board) Shifted(row int) bool { return b.Grid == framework.Hexagons && row&1 == 1 }

// floorDiv divides and rounds down, also below zero.
func floorDiv(n, by int) int {
	if n < 0 {
		n -= by - 1
	}
	return n / by
}

// GridNames returns the words for the grids in scripts and in JSON, in their order.
func GridNames() []string { return []string{"square", "hex", "wrap"} }

// AroundHexagon returns the six hexagons that touch one, clockwise from the one on its right.
// Some may be off the board.
func AroundHexagon(p framework.Point) [6]framework.Point {
	left, right := p.Col-1+p.Row&1, p.Col+p.Row&1
	return [6]framework.Point{
		{Row: p.Row, Col: p.Col + 1}, {Row: p.Row + 1, Col: right}, {Row: p.Row + 1, Col: left},
		{Row: p.Row, Col: p.Col - 1}, {Row: p.Row - 1, Col: left}, {Row: p.Row - 1, Col: right},
	}
}
