package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/play/scene"
)

// Sides of a square, in Fyne's units.
const (
	// A board that would need squares below smallestFit scrolls instead, with
	// squares of scrollingSide.
	smallestFit   = 11
	scrollingSide = 28
	smallestZoom  = 8
	largestSide   = 160
)

// table is what a board shows, and where its clicks go.
type table interface {
	scene() scene.Scene
	click(framework.Click, framework.Point)
	reach(framework.Click, framework.Point) []framework.Point
	highlight(framework.Point) []framework.Point
	showNow(o fyne.CanvasObject, part *image.RGBA) bool
}

// board is the whole board as one widget. A widget for each square would be
// several times slower.
type board struct {
	widget.BaseWidget
	table   table
	painter *boardimage.Painter

	// ready is false while the window finds its first size, to paint only once.
	ready    bool
	viewport boardimage.Viewport
	// scale is the device pixels in one of Fyne's units.
	scale float32
	// nudge leads from the widget's corner to the whole pixel at the viewport's.
	nudge fyne.Position
	// zoom is the side that the player chose, or 0 to fit the window.
	zoom float32

	// cursor is where keys act. It follows the pointer, and shows from the first
	// key that moves it.
	cursor      framework.Point
	cursorShown bool
	pointer     pointer
	// suggested is the advised move that was last brought into view, or nil.
	suggested *framework.Move
	// upcoming is the square of a replay's next move, or nil.
	upcoming *framework.Point

	chunks       []*canvas.Image
	across, down *scrollbar
	objects      []fyne.CanvasObject
}

func newBoard(painter *boardimage.Painter, t table) *board {
	b := &board{table: t, painter: painter}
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
func comfortableSize(rows, cols int) fyne.Size {
	const width, height, least, most = 840, 448, 360, 64
	side := min(width/max(cols, 1), height/max(rows, 1), most)
	if side < smallestFit {
		return fyne.NewSize(width, height).Add(gutters())
	}
	return fyne.NewSize(float32(cols*side), float32(max(rows*side, least))).Add(gutters())
}

// update lays the board out in whole device pixels, and redraws what has changed.
func (b *board) update() {
	if !b.ready || b.Size().IsZero() {
		return
	}
	b.measure()
	shown, v := b.table.scene(), b.viewport
	if rows, cols := shown.Game.Size(); rows != v.Rows || cols != v.Cols {
		v, b.zoom, b.cursor = boardimage.Viewport{Rows: rows, Cols: cols}, 0, framework.Point{}
	}
	area := b.Size().Subtract(gutters())
	v.Area = image.Pt(int(area.Width*b.scale), int(area.Height*b.scale))
	v.Side = b.side(v)
	b.viewport = v.ScrolledTo(v.Scroll)
	if suggested := shown.Advice.Suggest; suggested != b.suggested {
		b.suggested = suggested
		if suggested != nil {
			b.viewport = b.viewport.Showing(suggested.At)
		}
	}

	palette := paletteFor(fyne.CurrentApp().Settings().ThemeVariant())
	b.place(b.painter.Paint(b.viewport, palette, shown, b.touches()))
}

func (b *board) side(v boardimage.Viewport) int {
	switch {
	case b.zoom > 0:
		return b.toPixels(b.zoom)
	case v.Fit() < b.toPixels(smallestFit):
		return b.toPixels(scrollingSide)
	}
	return min(v.Fit(), b.toPixels(largestSide))
}

func (b *board) touches() map[framework.Point]boardimage.Touch {
	touches := map[framework.Point]boardimage.Touch{}
	add := func(touch boardimage.Touch, points ...framework.Point) {
		for _, p := range points {
			touches[p] |= touch
		}
	}
	switch at, over := b.pointedSquare(); {
	case b.upcoming != nil:
		add(boardimage.Cursor, *b.upcoming)
	case b.cursorShown:
		add(boardimage.Cursor, b.cursor)
		add(boardimage.Hovered, b.table.highlight(b.cursor)...)
	case over && b.pointer.Pending() != 0:
		add(boardimage.Pressed, b.table.reach(b.pointer.Pending(), at)...)
	case over:
		add(boardimage.Hovered, b.table.highlight(at)...)
	}
	return touches
}

// place gives each chunk an image, and tells Fyne of those that changed.
func (b *board) place(chunks []boardimage.Chunk) {
	if len(chunks) != len(b.chunks) || b.objects == nil {
		b.chunks, b.objects = nil, nil
		for range chunks {
			picture := &canvas.Image{ScaleMode: canvas.ImageScalePixels}
			b.chunks, b.objects = append(b.chunks, picture), append(b.objects, picture)
		}
		b.objects = append(b.objects, b.across, b.down)
		canvas.Refresh(b)
	}
	view := b.viewport.View()
	for i, chunk := range chunks {
		picture := b.chunks[i]
		b.moveTo(picture, chunk.Bounds.Add(view.Min))
		if chunk.Changed.Empty() {
			continue
		}
		// A chunk that changed all over is moving, and may not be in its place yet.
		if chunk.Changed != chunk.Pixels.Rect {
			b.table.showNow(picture, chunk.Pixels.SubImage(chunk.Changed).(*image.RGBA))
		}
		picture.Image = chunk.Pixels
		picture.Refresh()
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
	if c := canvasOf(b); c != nil {
		const far = 10000
		pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
		b.scale = float32(pixels) / far
	}
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	b.nudge = fyne.NewPos(float32(b.toPixels(corner.X+margin))/b.scale, float32(b.toPixels(corner.Y))/b.scale).Subtract(corner)
}

func (b *board) toPixels(units float32) int { return int(math.Round(float64(units * b.scale))) }

func (b *board) moveTo(o fyne.CanvasObject, bounds image.Rectangle) {
	at := fyne.NewPos(float32(bounds.Min.X)/b.scale, float32(bounds.Min.Y)/b.scale).Add(b.nudge)
	if at != o.Position() {
		o.Move(at)
	}
	o.Resize(fyne.NewSize(float32(bounds.Dx())/b.scale, float32(bounds.Dy())/b.scale))
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return boardRenderer{b} }

type boardRenderer struct{ board *board }

func (r boardRenderer) Layout(fyne.Size)             { r.board.update() }
func (r boardRenderer) Refresh()                     { r.board.update() }
func (r boardRenderer) MinSize() fyne.Size           { return fyne.NewSize(minWindowWidth, 190) }
func (r boardRenderer) Objects() []fyne.CanvasObject { return r.board.objects }
func (r boardRenderer) Destroy()                     {}
