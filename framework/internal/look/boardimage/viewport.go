// Package boardimage paints the part of a board that is in view, in whole device
// pixels, and repaints only the squares that change. It knows no toolkit and no
// rule of any game.
package boardimage

import (
	"image"
	"sort"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// Viewport says where a board lies in an area of the screen. Drawing and hit
// testing share it, so a click always lands on the square that is seen.
type Viewport struct {
	Rows, Cols int
	Grid       framework.Grid
	// Sided is true if moves are made on the sides of the squares.
	Sided bool
	// Area is the size of the space for the board, and Side that of a square.
	Area image.Point
	Side int
	// Span is 0 but in an overview, where Side is the length of so many squares.
	Span int
	// Scroll is the pixel of the board at the upper left of the view.
	Scroll image.Point
	// SmallestLabel is how many pixels a label of a header needs to be read.
	SmallestLabel int
	around        surroundings
}

// ViewportOf returns a viewport of a scene that has yet to be given its area.
func ViewportOf(shown scene.Scene) Viewport {
	board := shown.Game.Geometry()
	return Viewport{Rows: board.Rows, Cols: board.Cols, Grid: board.Grid, Sided: board.Sided, around: surroundingsOf(shown)}
}

func (v Viewport) tiling() geometry.Tiling {
	return geometry.Tiling{Board: geometry.Board{Rows: v.Rows, Cols: v.Cols, Grid: v.Grid, Sided: v.Sided}, Side: v.Side}
}

// SizeWith returns the size of the board and all that is around it, with squares of some side.
func (v Viewport) SizeWith(side int) image.Point {
	v.Side, v.Span = side, 0
	want := v.wanted()
	return v.Board().Add(image.Pt(want.left+want.right, want.top+want.bottom))
}

// Fit returns the largest side with which the whole board is in view.
func (v Viewport) Fit() int {
	return sort.Search(max(v.Area.X, 0), func(side int) bool {
		size := v.SizeWith(side + 1)
		return size.X > v.Area.X || size.Y > v.Area.Y
	})
}

// Fitted returns the viewport with the whole board in view, however large. It is an overview
// if the squares would be too small to draw.
func (v Viewport) Fitted() Viewport {
	const smallestDrawn = 7
	v.Side, v.Span, v.Scroll = v.Fit(), 0, image.Point{}
	if v.Side >= smallestDrawn {
		return v
	}
	v.Side, v.Span = max(v.Area.X, 1), max(v.Cols, 1)
	if v.Area.Y*v.Cols < v.Area.X*v.Rows {
		v.Side, v.Span = max(v.Area.Y, 1), v.Rows
	}
	return v
}

// Overview reports whether the board shows as a map, on which no square can be picked. A map
// is a plain grid, with nothing around it.
func (v Viewport) Overview() bool { return v.Span > 0 }

// pixelsIn returns the length of so many squares of an overview.
func (v Viewport) pixelsIn(squares int) int { return (squares*v.Side + v.Span - 1) / v.Span }

// squaresIn returns how many whole squares of an overview a length holds.
func (v Viewport) squaresIn(pixels int) int { return pixels * v.Span / v.Side }

// RowsInView returns how many whole rows the view holds.
func (v Viewport) RowsInView() int {
	if v.Overview() {
		return v.Rows
	}
	return v.View().Dy() / v.tiling().Pitch().Y
}

// Board returns the size of the whole board.
func (v Viewport) Board() image.Point {
	if v.Overview() {
		return image.Pt(v.pixelsIn(v.Cols), v.pixelsIn(v.Rows))
	}
	return v.tiling().Extent().Size()
}

// View returns the part of the area that shows the board: all of it along a side
// that scrolls, and else the middle.
func (v Viewport) View() image.Rectangle {
	m, board := v.margins(), v.Board()
	room := v.Area.Sub(image.Pt(m.left+m.right, m.top+m.bottom))
	size := image.Pt(min(board.X, room.X), min(board.Y, room.Y))
	return image.Rectangle{Max: size}.Add(image.Pt(m.left, m.top)).Add(room.Sub(size).Div(2))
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
	spot, before := anchor.Sub(v.View().Min).Add(v.Scroll), v.Board()
	v.Side, v.Span = side, 0
	after := v.Board()
	spot = image.Pt(spot.X*after.X/max(before.X, 1), spot.Y*after.Y/max(before.Y, 1))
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

// Hit returns what lies at a pixel of the area, or false off the board.
func (v Viewport) Hit(pixel image.Point) (geometry.Hit, bool) {
	view := v.View()
	if !pixel.In(view) || v.Overview() {
		return geometry.Hit{}, false
	}
	return v.tiling().Hit(pixel.Sub(view.Min).Add(v.corner()))
}

// Spot returns the pixel of the view that is nearest to a place on the board, given in squares
// from its corner. It is counted from the corner of the area.
func (v Viewport) Spot(row, col float32) image.Point {
	view, pitch, first := v.View(), v.tiling().Pitch(), v.square(framework.Point{}).Min
	along := func(squares float32, pitch, first, length int) int {
		pixels := squares*float32(pitch)/float32(max(v.Span, 1)) + float32(first)
		if pixels > 0 {
			return int(min(pixels, float32(length)))
		}
		return 0
	}
	return view.Min.Add(image.Pt(along(col, pitch.X, first.X, view.Dx()), along(row, pitch.Y, first.Y, view.Dy())))
}

// corner returns the pixel of the tiling that is at the upper left of the view.
func (v Viewport) corner() image.Point { return v.tiling().Extent().Min.Add(v.Scroll) }

// square returns the bounds of a square, counted from the corner of the view.
func (v Viewport) square(p framework.Point) image.Rectangle {
	if v.Overview() {
		return image.Rect(v.pixelsIn(p.Col), v.pixelsIn(p.Row), v.pixelsIn(p.Col+1), v.pixelsIn(p.Row+1)).Sub(v.Scroll)
	}
	return v.tiling().Bounds(p).Sub(v.corner())
}

// squares returns the columns and rows that are drawn, wholly or partly. Those at a rim are off
// the board. An overview has none.
func (v Viewport) squares() image.Rectangle {
	if v.View().Empty() || v.Overview() {
		return image.Rectangle{}
	}
	return v.squaresUnder(image.Rectangle{Max: v.View().Size()})
}

// squaresUnder returns the columns and rows under some pixels, counted from the corner of the view.
func (v Viewport) squaresUnder(pixels image.Rectangle) image.Rectangle {
	return v.tiling().Covering(pixels.Add(v.corner()))
}
