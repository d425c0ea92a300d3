package framework

// Input says what a verb takes, where that is not simply one square. The zero
// Input is one square.
type Input struct {
	Shape Shape
	// Keys play a [WholeBoard] verb, or a [OneSquare] verb at the cursor. Each is
	// "left", "right", "up", "down", "space", "enter", "delete" or one character.
	// A swipe of the mouse counts as an arrow.
	Keys []string
	// Values are the characters that a [Value] verb takes, such as "123456789".
	Values string
	// Diagonal lets a [Stroke] run along a diagonal too.
	Diagonal bool
}

// Shape is what a move is made on.
type Shape uint8

// The shapes.
const (
	// OneSquare is a move on [Move.At].
	OneSquare Shape = iota
	// WholeBoard is a move on no square.
	WholeBoard
	// Value is a character put into a square: see [Move.Value]. Typing goes to the
	// first such verb, and the Key or the Clicks of another turn to that one.
	Value
	// Pair is a move from one square to another, by a drag or by two clicks: see
	// [Move.To].
	Pair
	// Stroke is a move along a row or a column, by a drag: see [Move.Squares].
	Stroke
)
