package grid

// Offset leads from one square to another: so many rows down, and then so many squares to the
// right. Among hexagons, down means along the straight line to the lower right.
type Offset struct{ Down, Right int }

// Times returns the offset taken n times, or backwards if n is negative.
func (o Offset) Times(n int) Offset { return Offset{n * o.Down, n * o.Right} }

// Shift returns the square at an offset from a row and column, or false if that is off the board.
func (g Grid) Shift(row, col int, by Offset) (square int, ok bool) {
	r, c := row+by.Down, col+by.Right
	switch g.Kind {
	case Hexagons:
		c += r>>1 - row>>1
	case Wrapped:
		r, c = (r%g.Rows+g.Rows)%g.Rows, (c%g.Cols+g.Cols)%g.Cols
	}
	return r*g.Cols + c, uint(r) < uint(g.Rows) && uint(c) < uint(g.Cols)
}

// Between reports whether a square lies between two others in a straight row or column. If so, it
// returns one step along that line.
func (g Grid) Between(middle, one, other int) (along Offset, ok bool) {
	row, col := g.RowCol(middle)
	for _, along := range [...]Offset{{Right: 1}, {Down: 1}} {
		before, hasBefore := g.Shift(row, col, along.Times(-1))
		after, hasAfter := g.Shift(row, col, along)
		if hasBefore && hasAfter && (before == one && after == other || before == other && after == one) {
			return along, true
		}
	}
	return Offset{}, false
}

// Apart returns by how many rows and columns two squares differ. On a wrapped board each goes the
// shorter way round.
func (g Grid) Apart(one, other int) (rows, cols int) {
	row, col := g.RowCol(one)
	otherRow, otherCol := g.RowCol(other)
	rows, cols = max(row-otherRow, otherRow-row), max(col-otherCol, otherCol-col)
	if g.Kind == Wrapped {
		return min(rows, g.Rows-rows), min(cols, g.Cols-cols)
	}
	return rows, cols
}

// Distance returns a number that grows with the distance between the centres of two squares. It
// serves only to say which of two squares is nearer.
func (g Grid) Distance(one, other int) int {
	if g.Kind == Hexagons {
		row, col := g.RowCol(one)
		otherRow, otherCol := g.RowCol(other)
		rows, halves := row-otherRow, 2*(col-otherCol)+row%2-otherRow%2
		// A row of hexagons is as high as √3 half squares are wide.
		return 3*rows*rows + halves*halves
	}
	rows, cols := g.Apart(one, other)
	return rows*rows + cols*cols
}
