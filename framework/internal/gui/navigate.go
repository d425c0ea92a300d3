package gui

import (
	"cmp"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework"
)

// showCursor reports whether the player can tell where a key will act: on the
// cursor or under the pointer. If not, it shows the cursor for the next key.
func (b *board) showCursor() bool {
	if at, over := b.pointedSquare(); !b.cursorShown && over {
		b.cursor = at
		return true
	}
	shown := b.cursorShown
	b.cursorShown, b.viewport = true, b.viewport.Showing(b.cursor)
	b.update()
	return shown
}

// moveCursor moves the keyboard's cursor, and reports whether the key does that.
func (b *board) moveCursor(key fyne.KeyName) bool {
	v, to := b.viewport, b.cursor
	page := max(v.View().Dy()/max(v.Side, 1)-1, 1)
	switch key {
	case fyne.KeyLeft:
		to.Col--
	case fyne.KeyRight:
		to.Col++
	case fyne.KeyUp:
		to.Row--
	case fyne.KeyDown:
		to.Row++
	case fyne.KeyHome:
		to.Col = 0
	case fyne.KeyEnd:
		to.Col = v.Cols
	case fyne.KeyPageUp:
		to.Row -= page
	case fyne.KeyPageDown:
		to.Row += page
	default:
		return false
	}
	b.cursor.Row, b.cursor.Col = max(min(to.Row, v.Rows-1), 0), max(min(to.Col, v.Cols-1), 0)
	b.cursorShown, b.viewport = true, v.Showing(b.cursor)
	b.update()
	return true
}

// pointOut outlines a square and brings it into view, or stops doing so.
func (b *board) pointOut(at framework.Point, show bool) {
	b.upcoming = nil
	if show {
		b.upcoming, b.viewport = &at, b.viewport.Showing(at)
	}
	b.update()
}

// Scrolled scrolls with the wheel, sideways with Shift, and zooms with Control.
func (b *board) Scrolled(e *fyne.ScrollEvent) {
	// notch is what Fyne reports for one step of a wheel.
	const notch, pace = 25, 3
	var held fyne.KeyModifier
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		held = driver.CurrentKeyModifiers()
	}
	by := image.Pt(b.toPixels(pace*e.Scrolled.DX), b.toPixels(pace*e.Scrolled.DY))
	switch {
	case held&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0:
		b.zoomAround(float64(e.Scrolled.DY)/notch, b.pixelAt(e.Position))
		return
	case by.X == 0 && (held&fyne.KeyModifierShift != 0 || b.viewport.Board().Y <= b.viewport.Area.Y):
		by = image.Pt(by.Y, 0)
	}
	b.scrollTo(b.viewport.Scroll.Sub(by))
}

func (b *board) scrollTo(pixel image.Point) {
	b.viewport = b.viewport.ScrolledTo(pixel)
	b.update()
}

// zoomBy zooms in, or out for a negative number of steps, where the player is.
func (b *board) zoomBy(steps float64) { b.zoomAround(steps, b.viewport.Anchor(b.cursor)) }

func (b *board) zoomAround(steps float64, anchor image.Point) {
	const step = 1.25
	side := cmp.Or(b.zoom, float32(b.viewport.Side)/b.scale)
	b.zoom = min(max(side*float32(math.Pow(step, steps)), smallestZoom), largestSide)
	b.viewport = b.viewport.Zoomed(b.toPixels(b.zoom), anchor)
	b.update()
}

// fit gives up the player's zoom.
func (b *board) fit() {
	b.zoom = 0
	b.viewport = b.viewport.Zoomed(b.side(b.viewport), b.viewport.Anchor(b.cursor))
	b.update()
}
