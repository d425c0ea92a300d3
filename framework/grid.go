package framework

import "slices"

// Grid is the way that the squares of a board lie beside each other. On every grid a square
// is known by its row and its column.
type Grid uint8

// The grids.
const (
	// Squares is the plain grid.
	Squares Grid = iota
	// Hexagons has the rows with an odd index, which the player calls rows 2, 4, 6 and so
	// on, half a square to the right of the others.
	Hexagons
	// Wrapped is a plain grid whose opposite rims touch.
	Wrapped
)

// Neighbours returns the squares that touch one, at a side or at a corner, on a board of so
// many rows and columns. Those are up to eight, or six on hexagons. None is listed twice, and
// no square is its own neighbour, however small a wrapped board is.
func (g Grid) Neighbours(p Point, rows, cols int) []Point {
	neighbours := make([]Point, 0, 8)
	for down := -1; down <= 1; down++ {
		first, last := p.Col-1, p.Col+1
		if g == Hexagons && down != 0 {
			first += p.Row & 1
			last = first + 1
		}
		for col := first; col <= last; col++ {
			next := Point{Row: p.Row + down, Col: col}
			if g == Wrapped {
				next = Point{Row: (next.Row + rows) % rows, Col: (next.Col + cols) % cols}
			}
			onBoard := next.Row >= 0 && next.Row < rows && next.Col >= 0 && next.Col < cols
			if onBoard && next != p && !slices.Contains(neighbours, next) {
				neighbours = append(neighbours, next)
			}
		}
	}
	return neighbours
}
