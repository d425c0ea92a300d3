package geometry

import (
	"image"

	"example.com/gridgame/framework"
)

// Tiling lays a board out in whole pixels. Each pixel belongs to exactly one square, and drawing
// and hit testing both ask here, so a click always lands on the square that is seen.
//
// Pixels are counted from the upper left corner of the first square's bounds. The squares go on
// beyond the board, with rows and columns such as -1, and the board's rim is made of those.
type Tiling struct {
	Board
	// Side is the width of a square. A hexagon's is rounded down to an even number.
	Side int
}

func (t Tiling) width() int {
	if t.Grid == framework.Hexagons {
		return max(t.Side&^1, 2)
	}
	return max(t.Side, 1)
}

// Pitch returns how far one column is from the next, and one row from the next.
func (t Tiling) Pitch() image.Point {
	if t.Grid == framework.Hexagons {
		return image.Pt(t.width(), (t.width()*866+500)/1000)
	}
	return image.Pt(t.width(), t.width())
}

// tip returns how far the points of a hexagon reach into the rows above and below.
func (t Tiling) tip() int {
	if t.Grid == framework.Hexagons {
		return (t.width()*289 + 500) / 1000
	}
	return 0
}

// Bounds returns the smallest rectangle around a square.
func (t Tiling) Bounds(p framework.Point) image.Rectangle {
	pitch := t.Pitch()
	corner := image.Pt(p.Col*pitch.X+t.shift(p.Row), p.Row*pitch.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(pitch.X, pitch.Y+t.tip()))}
}

func (t Tiling) shift(row int) int {
	if t.Shifted(row) {
		return t.width() / 2
	}
	return 0
}

// indent returns how many pixels a hexagon lacks at each end of a line of its upper tip.
func (t Tiling) indent(y int) int { return t.width() * (2*(t.tip()-y) - 1) / (4 * t.tip()) }

// Bands returns the pixels of one square as rectangles, counted from the corner of its bounds.
func (t Tiling) Bands() []image.Rectangle {
	pitch := t.Pitch()
	bands := []image.Rectangle{image.Rect(0, t.tip(), pitch.X, pitch.Y)}
	for y := range t.tip() {
		// The lower tip takes the pixels that the upper tips of the next row leave.
		indent, middle := t.indent(y), pitch.X/2
		bands = append(bands, image.Rect(indent, y, pitch.X-indent, y+1), image.Rect(middle-indent, pitch.Y+y, middle+indent, pitch.Y+y+1))
	}
	return bands
}

// Extent returns the pixels of the whole board. A wrapped board has a rim that shows its far
// side, and a board with moves on sides has one that holds the outermost lines.
func (t Tiling) Extent() image.Rectangle {
	pitch := t.Pitch()
	extent := image.Rect(0, 0, t.Cols*pitch.X+t.shift(min(t.Rows-1, 1)), t.Rows*pitch.Y+t.tip())
	switch {
	case t.Grid == framework.Wrapped:
		return extent.Inset(-t.Side * 8 / 10)
	case t.Sided:
		return extent.Inset(-t.Side * 3 / 10)
	}
	return extent
}

// Under returns the square that a pixel belongs to, which may be off the board.
func (t Tiling) Under(pixel image.Point) framework.Point {
	pitch := t.Pitch()
	inRow := func(row int) framework.Point {
		return framework.Point{Row: row, Col: floorDiv(pixel.X-t.shift(row), pitch.X)}
	}
	p := inRow(floorDiv(pixel.Y, pitch.Y))
	within := pixel.Sub(t.Bounds(p).Min)
	if within.Y < t.tip() && min(within.X, pitch.X-1-within.X) < t.indent(within.Y) {
		return inRow(p.Row - 1)
	}
	return p
}

// Covering returns columns and rows that together cover some pixels.
func (t Tiling) Covering(pixels image.Rectangle) image.Rectangle {
	pitch := t.Pitch()
	return image.Rect(
		floorDiv(pixels.Min.X-t.shift(1), pitch.X), floorDiv(pixels.Min.Y-t.tip(), pitch.Y),
		floorDiv(pixels.Max.X-1, pitch.X)+1, floorDiv(pixels.Max.Y-1, pitch.Y)+1)
}

// Hit returns what a pointer on a pixel points at, or false if that is nothing.
func (t Tiling) Hit(pixel image.Point) (Hit, bool) {
	if !pixel.In(t.Extent()) {
		return Hit{}, false
	}
	drawn := t.Under(pixel)
	if t.Sided {
		drawn = t.Nearest(drawn) // The rim belongs to the outermost sides.
	}
	bounds := t.Bounds(drawn)
	at, onBoard := t.Real(drawn)
	return Hit{
		At:    at,
		Right: (float64(pixel.X-bounds.Min.X)+0.5)/float64(bounds.Dx()) - 0.5,
		Down:  (float64(pixel.Y-bounds.Min.Y)+0.5)/float64(bounds.Dy()) - 0.5,
	}, onBoard
}
