package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// expressLane puts opaque pixels straight into the window, and reports whether it
// could.
//
// Fyne repaints the whole window for any change. On a display without a graphics
// card, as in a virtual machine or on a remote desktop, that delays each click by
// several ms, and a running clock costs more than the rest of an idle game. The lane is
// only ever a shortcut: Fyne's next frame draws the same pixels.
type expressLane func(pixels *image.RGBA, at image.Point) bool

// showNow shows a part of an object ahead of Fyne's next frame, and reports whether
// it could.
func (d *desktopApp) showNow(o fyne.CanvasObject, part *image.RGBA) bool {
	// At other scales Fyne stretches its frame by a fraction of a pixel.
	if d.express == nil || d.window.Canvas().Scale() != 1 || d.covered() {
		return false
	}
	corner := d.app.Driver().AbsolutePositionForObject(o)
	at := image.Pt(int(math.Round(float64(corner.X))), int(math.Round(float64(corner.Y))))
	// Fyne gives the origin for an object that is not in the window.
	return at != image.Point{} && d.express(part, at.Add(part.Rect.Min))
}
