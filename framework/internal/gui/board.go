package gui

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// Sides of a square, in Fyne's units.
const (
	// A board that would need squares below smallestFit scrolls instead, with
	// squares of scrollingSide, until the player asks to see all of it.
	smallestFit   = 11
	scrollingSide = 28
	// cluedSide takes the place of scrollingSide on a board with headers, which need room too.
	cluedSide = 18
	// smallestLabel is the least room in which a label of a header is easy to read.
	smallestLabel = 13
	smallestZoom  = 8
	largestSide   = 160
)

// board is the whole board as one widget. A widget for each square would be
// several times slower.
type board struct {
	widget.BaseWidget
	input *control.Controller
	// act reports input, and post runs work on the window's goroutine.
	act, post func(func())
	shown     scene.Scene
	// bare leaves the background picture out, and path is that of a replay's pointer.
	bare    bool
	path    []framework.Waypoint
	painter *boardimage.Painter

	// ready is false while the window finds its first size, to paint only once, and when
	// the board has left it.
	ready    bool
	viewport boardimage.Viewport
	// shape is the board that the window was last sized for.
	shape view.Shape
	// givesWay is true while something else needs some of the board's room.
	givesWay bool
	// scale is the device pixels in one of Fyne's units.
	scale float32
	// nudge leads from the widget's corner to the whole pixel at the viewport's.
	nudge fyne.Position
	// zoom is the side that the player chose, or 0 to fit the window.
	zoom float32
	// chosen is the latest zoom that the player asked for, which outlasts other boards.
	chosen view.Zoom
	// whole is true once the player has asked for a fit, however small the squares become.
	whole bool
	// began is when the latest motion did, and ticking is true while it asks for frames.
	began   time.Time
	ticking bool

	chunks       []*canvas.Image
	across, down *scrollbar
	trail        *trail
	objects      []fyne.CanvasObject
}

func newBoard(painter *boardimage.Painter, input *control.Controller, act, post func(func())) *board {
	b := &board{input: input, act: act, post: post, painter: painter, trail: newTrail()}
	b.across = newScrollbar(true, func(share float32) {
		b.scrollTo(image.Pt(int(share*float32(b.viewport.Board().X)), b.viewport.Scroll.Y))
	})
	b.down = newScrollbar(false, func(share float32) {
		b.scrollTo(image.Pt(b.viewport.Scroll.X, int(share*float32(b.viewport.Board().Y))))
	})
	b.ExtendBaseWidget(b)
	return b
}

// gutters returns the room beside and below the squares, where the scrollbars cover
// none of them. It is part of the widget, because Fyne clips whatever can scroll.
func gutters() fyne.Size { return fyne.NewSize(2*margin, margin-2) }

// comfortableSize returns the room that a board should get in a new window.
// Expert then fits a laptop's screen at twice the scale.
func comfortableSize(v boardimage.Viewport) fyne.Size {
	const least, most = 340, 64
	// Clues must be read, so a large board that has them takes as much as a small laptop has.
	const widest, highest = 1000, 490
	fit := func(width, height int) int {
		v.Area, v.SmallestLabel = image.Pt(width, height), smallestLabel
		return v.Fit()
	}
	side := min(fit(660, 448), max(most, fit(660, least)))
	if v.HasHeaders() && side < cluedSide {
		side = min(fit(widest, highest), cluedSide)
	}
	size := v.SizeWith(side)
	switch {
	case side >= smallestFit:
	case v.HasHeaders():
		size = image.Pt(widest, highest)
	default:
		return fyne.NewSize(23*scrollingSide, 12*scrollingSide).Add(gutters())
	}
	return fyne.NewSize(float32(size.X), float32(max(size.Y, least))).Add(gutters())
}

// leastSize keeps most of even the smallest window for the board. For a review, a lesson or the popup
// of a win the board gives way instead, so that the window need not grow.
func (b *board) leastSize() fyne.Size {
	const lowest, highest = 250, 424
	if b.givesWay {
		return fyne.NewSize(minWindowWidth, lowest-studyingHeight)
	}
	height := (minWindowWidth - gutters().Width) * float32(b.shape.Rows) / float32(max(b.shape.Cols, 1))
	return fyne.NewSize(minWindowWidth, min(max(height, lowest), highest)+gutters().Height)
}

// show draws a view's board.
func (b *board) show(v view.View, news view.News) {
	b.shown, b.bare, b.path = v.Scene, v.Look.Bare, nil
	if v.Replay != nil {
		b.path = v.Replay.Trail
	}
	if news.Changed {
		b.animate(news.Motions)
	}
	wear(v.Look)
	b.layOut()
	b.follow(news, v.Cursor)
	b.paint()
}

// update draws the same board again, in a view that may have changed.
func (b *board) update() {
	b.layOut()
	b.paint()
}

// layOut fits the viewport to the widget, in whole device pixels.
func (b *board) layOut() {
	b.measure()
	v := boardimage.ViewportOf(b.shown)
	if v.Rows == b.viewport.Rows && v.Cols == b.viewport.Cols {
		v.Scroll = b.viewport.Scroll
	} else {
		b.zoom, b.whole = 0, false
		if chosen := b.chosen; chosen.Rows == v.Rows && chosen.Cols == v.Cols && chosen.Side > 0 {
			b.zoom = min(max(float32(chosen.Side), smallestZoom), largestSide)
		}
	}
	area := b.Size().Subtract(gutters()).Max(fyne.Size{})
	v.Area = image.Pt(int(area.Width*b.scale), int(area.Height*b.scale))
	v.SmallestLabel = b.toPixels(smallestLabel)
	v = b.sized(v)
	b.viewport = v.ScrolledTo(v.Scroll)
	b.input.Cursor().Leaf = v.RowsInView() - 1
}

// paint redraws the squares that have changed.
func (b *board) paint() {
	if !b.ready {
		return
	}
	colours := wornPalette()
	if b.bare {
		colours = colours.Bare()
	}
	b.place(b.painter.Paint(b.viewport, colours, b.shown))
	b.trail.show(b.path, b.placeOf)
}

// sized gives a viewport the size of its squares.
func (b *board) sized(v boardimage.Viewport) boardimage.Viewport {
	switch fit := v.Fit(); {
	case b.zoom > 0:
		v.Side = b.toPixels(b.zoom)
	case fit >= b.toPixels(smallestFit):
		v.Side = min(fit, b.toPixels(largestSide))
	case b.whole:
		return v.Fitted()
	case v.HasHeaders():
		v.Side = b.toPixels(cluedSide)
	default:
		v.Side = b.toPixels(scrollingSide)
	}
	return v
}

// place gives each chunk an image, and tells Fyne of those that changed.
func (b *board) place(chunks []boardimage.Chunk) {
	if len(chunks) != len(b.chunks) || b.objects == nil {
		b.chunks, b.objects = nil, nil
		for range chunks {
			picture := &canvas.Image{ScaleMode: canvas.ImageScalePixels}
			b.chunks, b.objects = append(b.chunks, picture), append(b.objects, picture)
		}
		b.objects = append(b.objects, b.trail.root, b.across, b.down)
		canvas.Refresh(b)
	}
	view := b.viewport.View()
	for i, chunk := range chunks {
		picture := b.chunks[i]
		b.moveTo(picture, chunk.Bounds.Add(view.Min))
		if chunk.Changed {
			picture.Image = chunk.Pixels
			picture.Refresh()
		}
	}
	whole, scroll := b.viewport.Board(), b.viewport.Scroll
	near, far := b.toPixels(margin-scrollbarThickness-2), b.toPixels(margin-2)
	b.moveTo(b.across, image.Rect(view.Min.X, view.Max.Y+near, view.Max.X, view.Max.Y+far))
	b.moveTo(b.down, image.Rect(view.Max.X+near, view.Min.Y, view.Max.X+far, view.Max.Y))
	b.across.show(scroll.X, view.Dx(), whole.X)
	b.down.show(scroll.Y, view.Dy(), whole.Y)
}

// measure finds the scale of the screen, and a whole pixel for the viewport's corner.
func (b *board) measure() {
	b.scale = 1
	if c := fynefix.CanvasOf(b); c != nil {
		const far = 10000
		pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
		b.scale = float32(pixels) / far
	}
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	b.nudge = fyne.NewPos(float32(b.toPixels(corner.X+margin))/b.scale, float32(b.toPixels(corner.Y))/b.scale).Subtract(corner)
}

func (b *board) toPixels(units float32) int { return int(math.Round(float64(units * b.scale))) }

func (b *board) moveTo(o fyne.CanvasObject, bounds image.Rectangle) {
	at := b.positionOf(bounds.Min)
	if at != o.Position() {
		o.Move(at)
	}
	o.Resize(fyne.NewSize(float32(bounds.Dx())/b.scale, float32(bounds.Dy())/b.scale))
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return boardRenderer{b} }

type boardRenderer struct{ board *board }

func (r boardRenderer) Layout(fyne.Size)             { r.board.update() }
func (r boardRenderer) Refresh()                     { r.board.update() }
func (r boardRenderer) MinSize() fyne.Size           { return r.board.leastSize() }
func (r boardRenderer) Objects() []fyne.CanvasObject { return r.board.objects }
func (r boardRenderer) Destroy()                     {}
