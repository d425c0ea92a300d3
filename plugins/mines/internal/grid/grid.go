// Package grid is the geometry of a Mines board: how its squares are numbered,
// and which ones touch. It knows nothing of what is on them.
package grid

// MaxSide is the most rows or columns that a board may have.
const MaxSide = 1000

// Grid is a rectangle of squares, numbered from 0 row by row.
type Grid struct{ Rows, Cols int }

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

// Neighbours returns the squares that touch a square by a side or a corner, in
// ascending order. The result is a slice of buf.
func (g Grid) Neighbours(square int, buf *[8]int) []int {
	row, col := g.RowCol(square)
	if row > 0 && row < g.Rows-1 && col > 0 && col < g.Cols-1 {
		up, down := square-g.Cols, square+g.Cols
		*buf = [8]int{up - 1, up, up + 1, square - 1, square + 1, down - 1, down, down + 1}
		return buf[:]
	}
	found := buf[:0]
	for r := max(row-1, 0); r <= min(row+1, g.Rows-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, g.Cols-1); c++ {
			if r != row || c != col {
				found = append(found, g.Square(r, c))
			}
		}
	}
	return found
}
