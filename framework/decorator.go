package framework

// Decorator is a [Game] whose squares show more than a [Cell] holds.
type Decorator interface {
	// Decor returns the rest of a square's look.
	Decor(Point) Decor
}

// Decor is the rest of a square's look. The zero Decor adds nothing.
type Decor struct {
	// Fill tints the square, unless it is Plain. With Solid it covers the square in
	// the full colour, Plain too, and what is written there takes an ink that reads.
	Fill  Color
	Solid bool
	// Edges are the sides that are drawn thick.
	Edges Edges
	// Notes are characters written small, as pencil marks are.
	Notes string
	// Label is several characters that stand for the square in every front end, where
	// [Cell.Char] is too short, such as "1024".
	Label string
}

// Edges is a set of a square's sides.
type Edges uint8

// The sides of a square.
const (
	TopEdge Edges = 1 << iota
	RightEdge
	BottomEdge
	LeftEdge
)
