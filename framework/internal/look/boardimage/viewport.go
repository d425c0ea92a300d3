// Package boardimage paints the part of a board that is in view, in whole device
// pixels, and repaints only the squares that change. It knows no toolkit and no
// rule of any game.
package boardimage

import (
	"image"

	"example.com/gridgame/framework"
)

// Viewport says where a board lies in an area of the screen. Drawing and hit
// testing share it, so a click always lands on the square that is seen.
type Viewport struct {
	Rows, Cols int
	// Area is the size of the space for the board, and Side that of a square.
	Area image.Point
	Side int
	// Scroll is the pixel of the board at the upper left of the view.
	Scroll image.Point
}

// Fit returns the largest side with which the whole board is in view.
func (v Viewport) Fit() int { return min(v.Area.X/max(v.Cols, 1), v.Area.Y/max(v.Rows, 1)) }

// Board returns the size of the whole board.
func (v Viewport) Board() image.Point { return image.Pt(v.Cols, v.Rows).Mul(v.Side) }

// View returns the part of the area that shows the board: all of it along a side
// that scrolls, and else the middle.
func (v Viewport) View() image.Rectangle {
	size := image.Pt(min(v.Board().X, v.Area.X), min(v.Board().Y, v.Area.Y))
	return image.Rectangle{Max: size}.Add(v.Area.Sub(size).Div(2))
}

// ScrolledTo returns the viewport scrolled as near to a pixel as the board allows.
func (v Viewport) ScrolledTo(scroll image.Point) Viewport {
	most := v.Board().Sub(v.View().Size())
	v.Scroll = image.Pt(min(max(scroll.X, 0), most.X), min(max(scroll.Y, 0), most.Y))
	return v
}

// Zoomed returns the viewport with another side, and the same spot of the board
// at a pixel of the area.
func (v Viewport) Zoomed(side int, anchor image.Point) Viewport {
	spot := anchor.Sub(v.View().Min).Add(v.Scroll).Mul(side).Div(max(v.Side, 1))
	v.Side = side
	return v.ScrolledTo(spot.Sub(anchor.Sub(v.View().Min)))
}

// Anchor returns the pixel of the area at the middle of a square, or at the middle of
// the view if the square is out of it.
func (v Viewport) Anchor(p framework.Point) image.Point {
	square := v.square(p).Add(v.View().Min)
	if middle := square.Min.Add(square.Max).Div(2); middle.In(v.View()) {
		return middle
	}
	return v.Area.Div(2)
}

// Showing returns the viewport scrolled just far enough to show a square and its
// neighbours.
func (v Viewport) Showing(p framework.Point) Viewport {
	want, size := v.square(p).Inset(-v.Side).Add(v.Scroll), v.View().Size()
	return v.ScrolledTo(image.Pt(
		min(max(v.Scroll.X, want.Max.X-size.X), want.Min.X),
		min(max(v.Scroll.Y, want.Max.Y-size.Y), want.Min.Y)))
}

// SquareAt returns the square at a pixel of the area, or false off the board.
func (v Viewport) SquareAt(pixel image.Point) (framework.Point, bool) {
	view := v.View()
	if !pixel.In(view) {
		return framework.Point{}, false
	}
	at := pixel.Sub(view.Min).Add(v.Scroll).Div(v.Side)
	return framework.Point{Row: at.Y, Col: at.X}, true
}

// square returns the pixels of a square, counted from the corner of the view.
func (v Viewport) square(p framework.Point) image.Rectangle {
	return image.Rect(0, 0, v.Side, v.Side).Add(image.Pt(p.Col, p.Row).Mul(v.Side)).Sub(v.Scroll)
}

// squares returns the columns and rows that are in view, wholly or partly.
func (v Viewport) squares() image.Rectangle {
	if v.View().Empty() {
		return image.Rectangle{}
	}
	end := v.Scroll.Add(v.View().Size()).Add(image.Pt(v.Side-1, v.Side-1))
	return image.Rectangle{Min: v.Scroll.Div(v.Side), Max: end.Div(v.Side)}
}
