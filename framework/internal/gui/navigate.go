package gui

import (
	"cmp"
	"image"
	"math"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/view"
)

// Scrolled scrolls with the wheel, sideways with Shift, and zooms with Control.
func (b *board) Scrolled(e *fyne.ScrollEvent) {
	// notch is what Fyne reports for one step of a wheel.
	const notch, pace = 25, 3
	held := heldModifiers()
	by := image.Pt(b.toPixels(pace*e.Scrolled.DX), b.toPixels(pace*e.Scrolled.DY))
	switch {
	case held&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0:
		b.zoomAround(float64(e.Scrolled.DY)/notch, b.pixelAt(e.Position))
		return
	case by.X == 0 && (held&fyne.KeyModifierShift != 0 || b.viewport.Board().Y <= b.viewport.View().Dy()):
		by = image.Pt(by.Y, 0)
	}
	b.scrollTo(b.viewport.Scroll.Sub(by))
	b.point(e.Position, func() {})
}

func (b *board) scrollTo(pixel image.Point) {
	b.viewport = b.viewport.ScrolledTo(pixel)
	b.update()
}

// Tapped zooms from an overview into the place under the pointer.
func (b *board) Tapped(e *fyne.PointEvent) {
	if b.viewport.Overview() {
		b.zoomTo(scrollingSide, b.pixelAt(e.Position))
	}
}

// zoomAround zooms by steps. Beyond the smallest squares comes the whole board.
func (b *board) zoomAround(steps float64, anchor image.Point) {
	const step = 1.25
	side := cmp.Or(b.zoom, float32(b.viewport.Side)/float32(max(b.viewport.Span, 1))/b.scale)
	if steps < 0 && side <= smallestZoom && (b.viewport.Overview() || b.viewport.Fit() < b.toPixels(smallestZoom)) {
		b.fit()
		return
	}
	b.zoomTo(side*float32(math.Pow(step, steps)), anchor)
}

func (b *board) zoomTo(side float32, anchor image.Point) {
	b.zoom = min(max(side, smallestZoom), largestSide)
	b.chosen = view.Zoom{Rows: b.viewport.Rows, Cols: b.viewport.Cols, Side: int(math.Round(float64(b.zoom)))}
	b.viewport = b.viewport.Zoomed(b.toPixels(b.zoom), anchor)
	b.update()
}

// fit shows the whole board.
func (b *board) fit() {
	b.zoom, b.whole, b.chosen = 0, true, view.Zoom{}
	b.update()
}

// follow zooms and scrolls as the news asks, around the cursor.
func (b *board) follow(news view.News, cursor framework.Point) {
	if news.Fit {
		b.fit()
	}
	if news.Zoom != 0 {
		b.zoomAround(float64(news.Zoom), b.viewport.Anchor(cursor))
	}
	if news.Reveal != nil {
		b.viewport = b.viewport.Showing(*news.Reveal)
	}
}
