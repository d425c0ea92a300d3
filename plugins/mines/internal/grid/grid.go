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
		return g.rimNeighbours(row, col, buf[:0])
	}
	up, down := square-g.Cols, square+g.Cols
	if g.Kind == Hexagons {
		up, down = up+row%2, down+row%2
		*buf = [8]int{up - 1, up, square - 1, square + 1, down - 1, down}
		return buf[:6]
	}
	*buf = [8]int{up - 1, up, up + 1, square - 1, square + 1, down - 1, down, down + 1}
	return buf[:]
}

// rimNeighbours appends to found the neighbours of a square on the rim.
func (g Grid) rimNeighbours(row, col int, found []int) []int {
	if g.Kind == Wrapped {
		return g.wrappedNeighbours(row, col, found)
	}
	for r := max(row-1, 0); r <= min(row+1, g.Rows-1); r++ {
		first, last := col-1, col+1
		if g.Kind == Hexagons && r != row {
			first, last = first+row%2, col+row%2
		}
		for c := max(first, 0); c <= min(last, g.Cols-1); c++ {
			if r != row || c != col {
				found = append(found, g.Square(r, c))
			}
		}
	}
	return found
}

func (g Grid) wrappedNeighbours(row, col int, found []int) []int {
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
