package input

import (
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Cursor is where keys act. It follows the pointer.
type Cursor struct {
	// Always shows the cursor even under the pointer, where that has no picture of its own.
	Always bool
	// Leaf is how many rows Page Up and Page Down go.
	Leaf int

	board geometry.Board
	// at is the cursor's square. On a board with moves on sides, place may be a side or a dot
	// of that square, and on any other it is the square itself.
	at    framework.Point
	place geometry.Place
	// sidesOnly is true if the game has moves on sides and none on squares.
	sidesOnly bool
	// steered is true from a key that moves the cursor until the pointer does.
	steered bool
}

// At returns the square that keys act on.
func (c *Cursor) At() framework.Point { return c.at }

// Steered reports whether the keyboard, and not the pointer, last placed the cursor.
func (c *Cursor) Steered() bool { return c.steered }

// Place puts the cursor on the square nearest to a point, or on its top side in a game that
// has no moves on squares.
func (c *Cursor) Place(at framework.Point) {
	var side framework.Side
	if c.sidesOnly {
		side = framework.Top
	}
	c.put(geometry.PlaceOf(c.board.Nearest(at), side))
}

func (c *Cursor) put(place geometry.Place) { c.place, c.at = place, c.board.SquareAt(place) }

func (c *Cursor) steps() map[Key]framework.Point {
	const stride = 10
	leaf, rows, cols := max(c.Leaf, 1), c.board.Rows, c.board.Cols
	return map[Key]framework.Point{
		"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1},
		"ctrl+up": {Row: -stride}, "ctrl+down": {Row: stride}, "ctrl+left": {Col: -stride}, "ctrl+right": {Col: stride},
		"pgup": {Row: -leaf}, "pgdown": {Row: leaf}, "home": {Col: -cols}, "end": {Col: cols},
		"ctrl+home": {Row: -rows, Col: -cols}, "ctrl+end": {Row: rows, Col: cols},
	}
}

// CursorKeys returns the keys that move the cursor.
func CursorKeys() []Key { return slices.Sorted(maps.Keys(new(Cursor).steps())) }

// steer moves the cursor, and reports whether a key does that.
func (c *Cursor) steer(key Key) bool {
	by, moves := c.steps()[key]
	switch {
	case !moves:
		return false
	case !IsArrow(string(key)):
		c.put(c.board.Jump(c.place, by))
	default:
		c.put(c.board.Step(c.place, by))
		if c.sidesOnly && c.place.IsSquare() {
			c.put(c.board.Step(c.place, by))
		}
	}
	c.steered = true
	return true
}
