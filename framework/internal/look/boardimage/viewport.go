// Package boardimage paints the part of a board that is in view, in whole device
// pixels, and repaints only the squares that change. It knows no toolkit and no
// rule of any game.
package boardimage

import (
	"image"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// Viewport says where a board lies in an area of the screen. Drawing and hit
// testing share it, so a click always lands on the square that is seen.
type Viewport struct {
	Rows, Cols int
	// Area is the size of the space for the board, and Side that of a square.
	Area image.Point
	Side int
	// Span is 0 but in an overview, where Side is the length of so many squares.
	Span int
	// Scroll is the pixel of the board at the upper left of the view.
	Scroll image.Point
	// Depth is how many labels the headers have beside the board, and above it.
	Depth image.Point
}

// A label of a header is labelTenths tenths of a square deep.
const labelTenths = 6

// ViewportOf returns a viewport of a scene that has yet to be given its area.
func ViewportOf(shown scene.Scene) (v Viewport) {
	headers := shown.Headers()
	v.Rows, v.Cols = shown.Game.Size()
	v.Depth = image.Pt(headers.Left.Depth(), headers.Top.Depth())
	return v
}

// Tenths returns the size of the board with its headers, in tenths of a square.
func (v Viewport) Tenths() image.Point {
	return image.Pt(max(v.Cols, 1), max(v.Rows, 1)).Mul(10).Add(v.Depth.Mul(labelTenths))
}

func (v Viewport) labelSide() int { return v.Side * labelTenths / 10 }

// margin returns the room of the headers, which leave the squares at least half of the area.
func (v Viewport) margin() image.Point {
	want, board := v.Depth.Mul(v.labelSide()), v.Board()
	return image.Pt(min(want.X, max(v.Area.X/2, v.Area.X-board.X)), min(want.Y, max(v.Area.Y/2, v.Area.Y-board.Y)))
}

// Fit returns the largest side with which the whole board is in view.
func (v Viewport) Fit() int { return min(10*v.Area.X/v.Tenths().X, 10*v.Area.Y/v.Tenths().Y) }

// Fitted returns the viewport with the whole board in view, however large. It is an overview
// if the squares would be too small to draw.
func (v Viewport) Fitted() Viewport {
	const smallestDrawn = 7
	v.Side, v.Span, v.Scroll = v.Fit(), 0, image.Point{}
	if v.Side >= smallestDrawn {
		return v
	}
	v.Side, v.Span, v.Depth = max(v.Area.X, 1), max(v.Cols, 1), image.Point{}
	if v.Area.Y*v.Cols < v.Area.X*v.Rows {
		v.Side, v.Span = max(v.Area.Y, 1), v.Rows
	}
	return v
}

// Overview reports whether the board shows as a map, on which no square can be picked.
func (v Viewport) Overview() bool { return v.Span > 0 }

// pixelsIn returns the length of so many squares.
func (v Viewport) pixelsIn(squares int) int {
	if v.Overview() {
		return (squares*v.Side + v.Span - 1) / v.Span
	}
	return squares * v.Side
}

// squaresIn returns how many whole squares a length holds.
func (v Viewport) squaresIn(pixels int) int { return pixels * max(v.Span, 1) / v.Side }

// RowsInView returns how many whole rows the view holds.
func (v Viewport) RowsInView() int { return v.squaresIn(v.View().Dy()) }

// Board returns the size of the whole board.
func (v Viewport) Board() image.Point { return image.Pt(v.pixelsIn(v.Cols), v.pixelsIn(v.Rows)) }

// View returns the part of the area that shows the board: all of it along a side
// that scrolls, and else the middle.
func (v Viewport) View() image.Rectangle {
	room := v.Area.Sub(v.margin())
	size := image.Pt(min(v.Board().X, room.X), min(v.Board().Y, room.Y))
	return image.Rectangle{Max: size}.Add(v.margin()).Add(room.Sub(size).Div(2))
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
	spot := anchor.Sub(v.View().Min).Add(v.Scroll).Mul(side * max(v.Span, 1)).Div(max(v.Side, 1))
	v.Side, v.Span = side, 0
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
	if !pixel.In(view) || v.Overview() {
		return framework.Point{}, false
	}
	at := pixel.Sub(view.Min).Add(v.Scroll).Div(v.Side)
	return framework.Point{Row: at.Y, Col: at.X}, true
}

// Spot returns the pixel of the view that is nearest to a place on the board, given in squares
// from its corner. It is counted from the corner of the area.
func (v Viewport) Spot(row, col float32) image.Point {
	view := v.View()
	along := func(squares float32, scroll, length int) int {
		pixels := squares*float32(v.Side)/float32(max(v.Span, 1)) - float32(scroll)
		if pixels > 0 {
			return int(min(pixels, float32(length)))
		}
		return 0
	}
	return view.Min.Add(image.Pt(along(col, v.Scroll.X, view.Dx()), along(row, v.Scroll.Y, view.Dy())))
}

// square returns the pixels of a square, counted from the corner of the view.
func (v Viewport) square(p framework.Point) image.Rectangle {
	return image.Rect(v.pixelsIn(p.Col), v.pixelsIn(p.Row), v.pixelsIn(p.Col+1), v.pixelsIn(p.Row+1)).Sub(v.Scroll)
}

// squares returns the columns and rows that are drawn, wholly or partly. An overview has none.
func (v Viewport) squares() image.Rectangle {
	if v.View().Empty() || v.Overview() {
		return image.Rectangle{}
	}
	return v.squaresUnder(image.Rectangle{Max: v.View().Size()})
}

// squaresUnder returns the columns and rows under some pixels, counted from the corner of the view.
func (v Viewport) squaresUnder(pixels image.Rectangle) image.Rectangle {
	pixels = pixels.Add(v.Scroll)
	return image.Rectangle{Min: pixels.Min.Div(v.Side), Max: pixels.Max.Add(image.Pt(v.Side-1, v.Side-1)).Div(v.Side)}
}
