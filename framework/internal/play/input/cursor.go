package input

import (
	"maps"
	"slices"

	"example.com/gridgame/framework"
)

// Cursor is where keys act. It follows the pointer.
type Cursor struct {
	// Always shows the cursor even under the pointer, where that has no picture of its own.
	Always bool
	// Leaf is how many rows Page Up and Page Down go.
	Leaf int

	at         framework.Point
	rows, cols int
	// steered is true from a key that moves the cursor until the pointer does.
	steered bool
}

// At returns the square that keys act on.
func (c *Cursor) At() framework.Point { return c.at }

// Steered reports whether the keyboard, and not the pointer, last placed the cursor.
func (c *Cursor) Steered() bool { return c.steered }

// Place puts the cursor on the square nearest to a point.
func (c *Cursor) Place(at framework.Point) {
	c.at = framework.Point{Row: max(min(at.Row, c.rows-1), 0), Col: max(min(at.Col, c.cols-1), 0)}
}

func (c *Cursor) steps() map[Key]framework.Point {
	const stride = 10
	leaf := max(c.Leaf, 1)
	return map[Key]framework.Point{
		"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1},
		"ctrl+up": {Row: -stride}, "ctrl+down": {Row: stride}, "ctrl+left": {Col: -stride}, "ctrl+right": {Col: stride},
		"pgup": {Row: -leaf}, "pgdown": {Row: leaf}, "home": {Col: -c.cols}, "end": {Col: c.cols},
		"ctrl+home": {Row: -c.rows, Col: -c.cols}, "ctrl+end": {Row: c.rows, Col: c.cols},
	}
}

// CursorKeys returns the keys that move the cursor.
func CursorKeys() []Key { return slices.Sorted(maps.Keys(new(Cursor).steps())) }

// steer moves the cursor, and reports whether a key does that.
func (c *Cursor) steer(key Key) bool {
	by, moves := c.steps()[key]
	if moves {
		c.Place(framework.Point{Row: c.at.Row + by.Row, Col: c.at.Col + by.Col})
		c.steered = true
	}
	return moves
}
