// Package grid is the geometry of a Mines board: how its squares are numbered,
// and which ones touch. It knows nothing of what is on them.
package grid

import "slices"

// MaxSide is the most rows or columns that a board may have.
const MaxSide = 1000

// Grid is rows of squares, numbered from 0 row by row. A hexagon is called a square too.
type Grid struct {
	Rows, Cols int
	Kind       Kind
}

// Squares returns how many squares there are.
func (g Grid) Squares() int { return g.Rows * g.Cols }

// Contains reports whether a row and column, counted from 0, are on the board.
func (g Grid) Contains(row, col int) bool {
	return row >= 0 && row < g.Rows && col >= 0 && col < g.Cols
}

// Square returns the number of the square at a row and column.
func (g Grid) Square(row, col int) int { return row*g.Cols + col }

// RowCol returns the row and column of a square.
func (g Grid) RowCol(square int) (row, col int) { return square / g.Cols, square % g.Cols }

// Neighbours returns the other squares that touch a square, each once, in ascending order. The
// result is a slice of buf.
//
// Frozen: boards without guessing depend on the order.
func (g Grid) Neighbours(square int, buf *[8]int) []int {
	row, col := g.RowCol(square)
	if row == 0 || row == g.Rows-1 || col == 0 || col == g.Cols-1 {
		return g.rimNeighbours(row, col, buf)
	}
	// Most of a game's time goes here, and an array literal would be built and then copied.
	up, down := square-g.Cols, square+g.Cols
	if g.Kind == Hexagons {
		buf[0], buf[1] = up-1+row%2, up+row%2
		buf[2], buf[3] = square-1, square+1
		buf[4], buf[5] = down-1+row%2, down+row%2
		return buf[:6]
	}
	buf[0], buf[1], buf[2] = up-1, up, up+1
	buf[3], buf[4] = square-1, square+1
	buf[5], buf[6], buf[7] = down-1, down, down+1
	return buf[:]
}

// rimNeighbours is Neighbours for a square on the rim.
func (g Grid) rimNeighbours(row, col int, buf *[8]int) []int {
	if g.Kind == Wrapped {
		return g.wrappedNeighbours(row, col, buf)
	}
	found, first, last := 0, max(col-1, 0), min(col+1, g.Cols-1)
	// These bound the neighbours in the rows above and below.
	left, right := first, last
	if g.Kind == Hexagons {
		left, right = max(col-1+row%2, 0), min(col+row%2, last)
	}
	add := func(row, from, to int) {
		for square := g.Square(row, from); square <= g.Square(row, to); square++ {
			buf[found] = square
			found++
		}
	}
	if row > 0 {
		add(row-1, left, right)
	}
	add(row, first, col-1)
	add(row, col+1, last)
	if row < g.Rows-1 {
		add(row+1, left, right)
	}
	return buf[:found]
}

func (g Grid) wrappedNeighbours(row, col int, buf *[8]int) []int {
	found := buf[:0]
	// With a side below 3, some of the eight ways lead to one square, or back to this one.
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			square, _ := g.Shift(row, col, Offset{down, right})
			if square != g.Square(row, col) && !slices.Contains(found, square) {
				found = append(found, square)
			}
		}
	}
	slices.Sort(found)
	return found
}
