package framework

// Side is one side of a square. Sides combine into sets, as in Top|Left.
type Side uint8

// The sides of a square.
const (
	Top Side = 1 << iota
	Right
	Bottom
	Left
)

// SquareSide is one side of one square. A side between two squares has two such names:
// the top of a square is also the bottom of the square above it.
type SquareSide struct {
	At   Point
	Side Side
}

// Canonical returns the name by which a game is told of a side, on a board of so many rows
// and columns. That is the top or the left of a square, unless the side lies on the bottom
// or the right rim of the board.
func (s SquareSide) Canonical(rows, cols int) SquareSide {
	switch {
	case s.Side == Bottom && s.At.Row < rows-1:
		return SquareSide{At: Point{Row: s.At.Row + 1, Col: s.At.Col}, Side: Top}
	case s.Side == Right && s.At.Col < cols-1:
		return SquareSide{At: Point{Row: s.At.Row, Col: s.At.Col + 1}, Side: Left}
	}
	return s
}

// SideLook is what is drawn on a side: a bold line, a small cross, or nothing.
type SideLook struct {
	Line, Cross bool
	Color       Color
}
