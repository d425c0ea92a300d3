package geometry

import (
	"cmp"
	"math"

	"example.com/gridgame/framework"
)

// Place is a square, a side or a dot, which is a corner where sides meet. It counts half squares
// from the board's upper left dot, so {0, 1} is the top of the first square and {1, 1} is that
// square. Unlike a [framework.SquareSide], it has one value for each side.
type Place struct{ Y, X int }

// PlaceOf returns the place of some sides of a square: of the square itself for none, of a side
// for one, and of a dot for two that meet.
func PlaceOf(p framework.Point, sides framework.Side) Place {
	place := Place{Y: 2*p.Row + 1, X: 2*p.Col + 1}
	if sides&framework.Top != 0 {
		place.Y--
	}
	if sides&framework.Bottom != 0 {
		place.Y++
	}
	if sides&framework.Left != 0 {
		place.X--
	}
	if sides&framework.Right != 0 {
		place.X++
	}
	return place
}

// Moved returns the place so many half squares away in a direction.
func (p Place) Moved(direction framework.Point, halves int) Place {
	return Place{Y: p.Y + halves*direction.Row, X: p.X + halves*direction.Col}
}

// IsSquare reports whether the place is the middle of a square.
func (p Place) IsSquare() bool { return p.Y&p.X&1 == 1 }

// IsSide reports whether the place is a side.
func (p Place) IsSide() bool { return (p.Y^p.X)&1 == 1 }

// IsDot reports whether the place is a corner where sides meet.
func (p Place) IsDot() bool { return (p.Y|p.X)&1 == 0 }

// EndsAt reports whether the place is a side that ends at a dot.
func (p Place) EndsAt(dot Place) bool {
	down, across := p.Y-dot.Y, p.X-dot.X
	return down*down+across*across == 1
}

// Between returns the side between two dots that are next to each other.
func Between(a, b Place) Place { return Place{Y: (a.Y + b.Y) / 2, X: (a.X + b.X) / 2} }

// Towards returns the next dot on the way from one dot to another.
func (p Place) Towards(goal Place) Place {
	if down, across := goal.Y-p.Y, goal.X-p.X; down*down > across*across {
		return p.Moved(framework.Point{Row: cmp.Compare(down, 0)}, 2)
	}
	return p.Moved(framework.Point{Col: cmp.Compare(goal.X, p.X)}, 2)
}

// NearestPlace returns the place on the board that is nearest to one.
func (b Board) NearestPlace(p Place) Place {
	return Place{Y: min(max(p.Y, 0), 2*b.Rows), X: min(max(p.X, 0), 2*b.Cols)}
}

// Step returns where an arrow key leads from a place. That is the next square, on the far side
// if the board wraps. With moves on sides it is half a square, to the next side, dot or square.
func (b Board) Step(from Place, direction framework.Point) Place {
	if b.Sided {
		return b.NearestPlace(from.Moved(direction, 1))
	}
	at := b.SquareAt(from)
	if next, onBoard := b.Real(framework.Point{Row: at.Row + direction.Row, Col: at.Col + direction.Col}); onBoard {
		at = next
	}
	return PlaceOf(at, 0)
}

// Jump returns the place of the same kind that is some rows and columns away, or as far as the
// board goes. It stops at the rim even of a board that wraps.
func (b Board) Jump(from Place, by framework.Point) Place {
	to := from.Moved(by, 2)
	return Place{Y: min(max(to.Y, from.Y&1), 2*b.Rows-from.Y&1), X: min(max(to.X, from.X&1), 2*b.Cols-from.X&1)}
}

// SquareAt returns the square at a place, or one that touches it.
func (b Board) SquareAt(p Place) framework.Point {
	return b.Nearest(framework.Point{Row: p.Y / 2, Col: p.X / 2})
}

// SideAt returns the canonical name of the side at a place. Its Side is zero for a square or a dot.
func (b Board) SideAt(p Place) framework.SquareSide {
	at := b.SquareAt(p)
	for _, side := range Sides() {
		if PlaceOf(at, side) == p {
			return framework.SquareSide{At: at, Side: side}
		}
	}
	return framework.SquareSide{At: at}
}

// Hit is where a pointer is on a board.
type Hit struct {
	At framework.Point
	// Right and Down say how far the pointer is from the middle of that square, in squares. A
	// side is at 0.5 or at -0.5.
	Right, Down float64
}

// WayTo returns points on the straight way to another hit, a few for each square that it crosses.
func (h Hit) WayTo(goal Hit) (way []Hit) {
	x, y := float64(h.At.Col)+h.Right, float64(h.At.Row)+h.Down
	across, down := float64(goal.At.Col)+goal.Right-x, float64(goal.At.Row)+goal.Down-y
	steps := int(4*math.Hypot(across, down)) + 1
	for step := 1; step < steps; step++ {
		share := float64(step) / float64(steps)
		col, row := x+share*across, y+share*down
		at := framework.Point{Row: int(math.Round(row)), Col: int(math.Round(col))}
		way = append(way, Hit{At: at, Right: col - float64(at.Col), Down: row - float64(at.Row)})
	}
	return append(way, goal)
}

// Dot returns the nearest dot, and how many squares away it is.
func (h Hit) Dot() (dot Place, distance float64) {
	across, down := h.sides()
	return PlaceOf(h.At, across|down), math.Hypot(math.Abs(h.Right)-0.5, math.Abs(h.Down)-0.5)
}

// Place returns the nearest side if that is within some reach, in squares, and else the square.
// A pointer exactly on a dot, as only a terminal's can be, is on no side.
func (h Hit) Place(reach float64) Place {
	across, down := h.sides()
	switch {
	case math.Abs(h.Right) == 0.5 && math.Abs(h.Down) == 0.5:
		return PlaceOf(h.At, across|down)
	case 0.5-max(math.Abs(h.Right), math.Abs(h.Down)) > reach:
		return PlaceOf(h.At, 0)
	case math.Abs(h.Right) > math.Abs(h.Down):
		return PlaceOf(h.At, across)
	}
	return PlaceOf(h.At, down)
}

// sides returns the nearer of the left and the right side, and the nearer of the other two.
func (h Hit) sides() (across, down framework.Side) {
	across, down = framework.Left, framework.Top
	if h.Right > 0 {
		across = framework.Right
	}
	if h.Down > 0 {
		down = framework.Bottom
	}
	return across, down
}
