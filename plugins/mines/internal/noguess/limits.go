package noguess

import "example.com/gridgame/plugins/mines/internal/grid"

// The densities that [Lay] serves. They may rise in a later release, but never
// fall. A long board has more places to be stuck at once, so it gets fewer mines.
const (
	// ShortSide is the longest side of a board that takes ShortPercent.
	ShortSide = 100
	// ShortPercent is the share of mines served on boards up to ShortSide.
	ShortPercent = 36
	// LongPercent is the share of mines served on any board.
	LongPercent = 28
)

// MostMines returns how many mines [Lay] serves, from any start square, on a
// board whose sides are 4 or more.
func MostMines(g grid.Grid) int {
	percent := LongPercent
	if max(g.Rows, g.Cols) <= ShortSide {
		percent = ShortPercent
	}
	return (g.Squares()*percent + 50) / 100
}

// Serves returns the shortest side of a board that has a level of logic from any start square,
// and the fewest and the most mines with which it has.
func (l Logic) Serves(g grid.Grid) (side, least, most int) {
	percent := func(n int) int { return (g.Squares()*n + 50) / 100 }
	switch {
	case l == Basic && max(g.Rows, g.Cols) <= ShortSide:
		return 4, 1, percent(32)
	case l == Basic && g.Kind == grid.Wrapped:
		return 5, 1, percent(21) // Round a side of 4, single numbers are stuck too often.
	case l == Basic:
		return 4, 1, percent(21)
	// A knot needs room and mines of its own.
	case l == Patterns && g.Kind == grid.Hexagons:
		return 8, 8, percent(24)
	case l == Deep && g.Kind == grid.Hexagons:
		return 9, 10, percent(24)
	// On a sparse board most hard steps lie at the rim, and a wrapped one has none.
	case l == Patterns && g.Kind == grid.Wrapped:
		return 5, max(percent(10), 3), MostMines(g)
	case l == Deep && g.Kind == grid.Wrapped:
		return 6, max(percent(12), 6), MostMines(g)
	case l == Patterns:
		return 5, max(percent(5), 3), MostMines(g)
	case l == Deep:
		return 6, max(percent(10), 6), MostMines(g)
	}
	return 4, 1, MostMines(g)
}
