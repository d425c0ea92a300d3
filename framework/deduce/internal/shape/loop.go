package shape

import "slices"

// A Loop is a closed line along the sides of squares, which never touches itself. It is
// stored as the squares that lie inside it.
type Loop struct {
	grid   Grid
	inside []bool
}

// NewLoop draws a loop that winds all over the grid. It starts as the outline of one
// square. Then one random square after another changes sides, always if that makes the
// loop longer, and otherwise only now and then. So the loop grows arms, and not a blob.
func NewLoop(random Random, g Grid) Loop {
	l := Loop{g, make([]bool, g.squares())}
	l.inside[random.IntN(g.squares())] = true
	for range g.squares() * (g.Rows + g.Cols) {
		square := random.IntN(g.squares())
		lines, ok := l.canBend(square)
		// The square's lines go, and its other sides become lines.
		oneIn := [...]int{1: 1, 2: 4, 3: 12}[lines%4]
		if ok && random.IntN(oneIn) == 0 {
			l.inside[square] = !l.inside[square]
		}
	}
	return l
}

// Holds reports whether a square lies inside the loop. It may be off the grid.
func (l Loop) Holds(row, col int) bool {
	return row >= 0 && row < l.grid.Rows && col >= 0 && col < l.grid.Cols && l.inside[row*l.grid.Cols+col]
}

// Bent returns the loop that passes on the other side of a square, if there is one.
func (l Loop) Bent(square int) (Loop, bool) {
	if _, ok := l.canBend(square); !ok {
		return l, false
	}
	l.inside = slices.Clone(l.inside)
	l.inside[square] = !l.inside[square]
	return l, true
}

// canBend returns how many of a square's sides are lines, and whether there would still
// be one loop if the square changed sides. That is so if a walk through the eight squares
// around it crosses the loop just twice, and one to three of its sides are lines.
func (l Loop) canBend(square int) (lines int, ok bool) {
	row, col := square/l.grid.Cols, square%l.grid.Cols
	around := [8]bool{
		l.Holds(row-1, col), l.Holds(row-1, col+1), l.Holds(row, col+1), l.Holds(row+1, col+1),
		l.Holds(row+1, col), l.Holds(row+1, col-1), l.Holds(row, col-1), l.Holds(row-1, col-1),
	}
	crossings := 0
	for i, inside := range around {
		if inside != around[(i+1)%8] {
			crossings++
		}
		if i%2 == 0 && inside != l.inside[square] {
			lines++
		}
	}
	return lines, crossings == 2 && lines > 0 && lines < 4
}
