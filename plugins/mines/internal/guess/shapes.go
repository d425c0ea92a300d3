package guess

import "example.com/gridgame/plugins/mines/internal/grid"

// shapeSpan is the most rows or columns that a shape and its watchers cover.
const shapeSpan = 4

// shape is a place where a 50/50 can form: squares whose mines can lie in two
// ways, which only the watchers could tell apart. Its offsets lead from its first square.
type shape struct {
	squares []grid.Offset
	// pairs lists the squares, by their place in squares, that hold one mine
	// between them in both ways.
	pairs    [][2]int
	watchers []grid.Offset
}

// shapes returns those that a grid has room for.
func shapes(g grid.Grid) []shape {
	switch {
	case g.Kind == grid.Hexagons:
		return hexagonShapes()
	case g.Kind == grid.Wrapped && min(g.Rows, g.Cols) < shapeSpan:
		return nil // A shape would reach round the board and meet itself.
	}
	return squareShapes()
}

func squareShapes() []shape {
	return []shape{{
		squares:  []grid.Offset{at(0, 0), at(0, 1)},
		pairs:    [][2]int{{0, 1}},
		watchers: []grid.Offset{at(-1, -1), at(0, -1), at(1, -1), at(-1, 2), at(0, 2), at(1, 2)},
	}, {
		squares:  []grid.Offset{at(0, 0), at(1, 0)},
		pairs:    [][2]int{{0, 1}},
		watchers: []grid.Offset{at(-1, -1), at(-1, 0), at(-1, 1), at(2, -1), at(2, 0), at(2, 1)},
	}, {
		squares:  []grid.Offset{at(0, 0), at(0, 1), at(1, 0), at(1, 1)},
		pairs:    [][2]int{{0, 1}, {2, 3}, {0, 2}},
		watchers: []grid.Offset{at(-1, -1), at(-1, 2), at(2, -1), at(2, 2)},
	}}
}

// hexagonShapes returns two touching hexagons, in each of their three directions.
func hexagonShapes() []shape {
	return []shape{{
		squares:  []grid.Offset{at(0, 0), at(0, 1)},
		pairs:    [][2]int{{0, 1}},
		watchers: []grid.Offset{at(-1, 0), at(0, -1), at(1, -1), at(-1, 2), at(0, 2), at(1, 1)},
	}, {
		squares:  []grid.Offset{at(0, 0), at(1, 0)},
		pairs:    [][2]int{{0, 1}},
		watchers: []grid.Offset{at(0, -1), at(-1, 0), at(-1, 1), at(2, -1), at(2, 0), at(1, 1)},
	}, {
		squares:  []grid.Offset{at(0, 0), at(1, -1)},
		pairs:    [][2]int{{0, 1}},
		watchers: []grid.Offset{at(-1, 0), at(-1, 1), at(0, 1), at(1, -2), at(2, -2), at(2, -1)},
	}}
}

func at(down, right int) grid.Offset { return grid.Offset{Down: down, Right: right} }
