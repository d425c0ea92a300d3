package deduce

import "fmt"

// A Square is a place on the board. Rows and columns count from zero.
type Square struct {
	Row, Col int
}

// A Side is one of the four sides of a square.
type Side uint8

// These are the sides of a square. NoSide is for a choice that is not about a side.
const (
	NoSide Side = iota
	Top
	Right
	Bottom
	Left
)

// A Choice is one thing about a square that is true or false. There are three sorts:
//
//	Choice{Square: s}             the square is marked, as by a lamp or a queen
//	Choice{Square: s, Value: 7}   the square holds the value 7
//	Choice{Square: s, Side: Top}  the square's top side is a line
//
// A puzzle has the choices that its rules mention, and may mix the sorts. The bottom
// of one square is the top of the next. You may call that side by either name, and
// the engine calls it Top or Left wherever it can.
type Choice struct {
	Square
	Value int
	Side  Side
}

// A Fact says that a choice is true or that it is false. A lamp on the board is a
// true fact, and a cross is a false one.
type Fact struct {
	Choice
	True bool
}

// Marks returns, for each square, the choice that it is marked.
func Marks(squares ...Square) []Choice { return Holding(0, squares...) }

// Holding returns, for each square, the choice that it holds a value.
func Holding(value int, squares ...Square) []Choice {
	choices := make([]Choice, len(squares))
	for i, square := range squares {
		choices[i] = Choice{Square: square, Value: value}
	}
	return choices
}

// Sides returns the choices that the four sides of a square are lines.
func Sides(square Square) []Choice {
	return []Choice{{square, 0, Top}, {square, 0, Right}, {square, 0, Bottom}, {square, 0, Left}}
}

// describe names a square in an error, with the numbers that the author gave.
func (s Square) describe() string { return fmt.Sprintf("square (%d, %d)", s.Row, s.Col) }

// beyond returns the square on the other side of a side, or for NoSide the square itself.
func (s Square) beyond(side Side) Square {
	switch side {
	case Top:
		s.Row--
	case Right:
		s.Col++
	case Bottom:
		s.Row++
	case Left:
		s.Col--
	}
	return s
}
