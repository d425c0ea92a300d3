package scene

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Touch says what the player is doing to a square, a side or a dot.
type Touch uint8

// The touches, which combine.
const (
	Hovered Touch = 1 << iota
	Pressed
	Cursor
	// Selected is the first square of a pair, or a part of a drag in the making.
	Selected
	// InLine is a square in the row or the column that lights up.
	InLine
	// Matching is a square that holds the same value as the one under the cursor.
	Matching
	// Upcoming is where a replay's next move will be made.
	Upcoming
)

// Touches are what the player is doing to a board. The zero Touches are nothing.
type Touches struct {
	// Places holds the touches of single squares, sides and dots.
	Places map[geometry.Place]Touch
	// Crossing, if set, is the square whose row and column light up, with their clues.
	Crossing *framework.Point
	// Value, if set, lights up every square that holds it.
	Value rune
	// Stroke holds the squares of a stroke in the making. The last one shows its length. So does
	// the first of a long one, as the pointer may cover the last.
	Stroke []framework.Point
}

// Add adds a touch to a place.
func (t *Touches) Add(place geometry.Place, touch Touch) {
	if t.Places == nil {
		t.Places = map[geometry.Place]Touch{}
	}
	t.Places[place] |= touch
}

// AddSquares adds a touch to some squares.
func (t *Touches) AddSquares(squares []framework.Point, touch Touch) {
	for _, at := range squares {
		t.Add(geometry.PlaceOf(at, 0), touch)
	}
}

// AddMove adds a touch to the sides that a move is made on, or else to its squares.
func (t *Touches) AddMove(m framework.Move, squares []framework.Point, touch Touch) {
	for _, side := range m.Sides() {
		t.Add(geometry.PlaceOf(side.At, side.Side), touch)
	}
	if m.Side == 0 {
		t.AddSquares(squares, touch)
	}
}

// lay puts the touches on a square.
func (t *Touches) lay(square *Square, p framework.Point) {
	square.Touch = t.Places[geometry.PlaceOf(p, 0)]
	if t.Crossing != nil && (p.Row == t.Crossing.Row || p.Col == t.Crossing.Col) {
		square.Touch |= InLine
	}
	if t.Value != 0 && square.Char == t.Value {
		square.Touch |= Matching
	}
	if length := len(t.Stroke); length > 1 && p == t.Stroke[length-1] || length > 4 && p == t.Stroke[0] {
		square.Length = int32(length)
	}
}
