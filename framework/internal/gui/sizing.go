package gui

import (
	"fyne.io/fyne/v2"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// sizing is what the frame last did about the window's size.
type sizing struct {
	// given is the size that it gave the window, for a board of a shape.
	given fyne.Size
	shape view.Shape
}

// fitWindow sizes the window for a board of another shape: as the player last had it for that shape,
// or else as is comfortable.
func (f *frame) fitWindow(shown scene.Scene, renewed bool) {
	v, c := boardimage.ViewportOf(shown), f.window.Canvas()
	shape := view.Shape{Rows: v.Rows, Cols: v.Cols}
	if shape == f.sizing.shape && !f.sizing.given.IsZero() && !renewed {
		return
	}
	f.remember()
	want := comfortableSize(v.Tenths())
	want.Height += c.Content().MinSize().Height - f.board.MinSize().Height + c.Content().Position().Y + fynefix.MenuBarToCome(c)
	if chosen, found := f.game.Frame().SizeFor(shape); found {
		want = fyne.NewSize(float32(chosen.Width), float32(chosen.Height))
		f.rememberSize(shape, want)
	}
	f.board.shape = shape
	f.sizing = sizing{given: want.Max(fyne.NewSize(c.Content().MinSize().Width, 0)), shape: shape}
	f.window.Resize(f.sizing.given)
}

// remember keeps the size and the zoom that the player has chosen.
func (f *frame) remember() {
	size := f.window.Canvas().Size()
	off := size.Subtract(f.sizing.given)
	if f.sizing.shape != (view.Shape{}) && max(off.Width, -off.Width, off.Height, -off.Height) > 2 {
		f.rememberSize(f.sizing.shape, size)
	}
	left := f.game.Frame()
	left.Zoom = f.board.chosen
	f.game.Reframe(left)
}

func (f *frame) rememberSize(shape view.Shape, size fyne.Size) {
	if shape != (view.Shape{}) {
		f.game.Reframe(f.game.Frame().With(view.Size{Shape: shape, Width: int(size.Width), Height: int(size.Height)}))
	}
}
