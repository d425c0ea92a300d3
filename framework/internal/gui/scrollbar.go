package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/look/palette"
)

const (
	scrollbarThickness = 9
	shortestThumb      = 28
)

// scrollbar lies along one edge of a board that is larger than its view. Fyne's
// own would need the whole board as one object.
type scrollbar struct {
	widget.BaseWidget
	across bool
	// scrolled is told the share of the board that should lie before the view.
	scrolled func(share float32)
	thumb    *canvas.Rectangle
	// seen is the share of the board that is in view.
	seen float32
}

func newScrollbar(across bool, scrolled func(share float32)) *scrollbar {
	s := &scrollbar{across: across, scrolled: scrolled, thumb: &canvas.Rectangle{
		FillColor: palette.Thumb(), CornerRadius: scrollbarThickness / 2,
	}}
	s.ExtendBaseWidget(s)
	return s
}

func (s *scrollbar) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(s.thumb))
}

// along picks the part of a position or size that runs along the bar.
func (s *scrollbar) along(v fyne.Vector2) float32 {
	x, y := v.Components()
	if s.across {
		return x
	}
	return y
}

func (s *scrollbar) lengths() (thumb, travel float32) {
	thumb = max(s.seen*s.along(s.Size()), shortestThumb)
	return thumb, max(s.along(s.Size())-thumb, 1)
}

// show places the thumb, or hides the bar if the whole board is in view.
func (s *scrollbar) show(scroll, view, whole int) {
	setVisible(s, view < whole)
	if view >= whole {
		return
	}
	s.seen = float32(view) / float32(whole)
	length, travel := s.lengths()
	offset := travel * float32(scroll) / float32(whole-view)
	at, size := fyne.NewPos(0, offset), fyne.NewSize(scrollbarThickness, length)
	if s.across {
		at, size = fyne.NewPos(offset, 0), fyne.NewSize(length, scrollbarThickness)
	}
	if at != s.thumb.Position() {
		s.thumb.Move(at)
	}
	s.thumb.Resize(size)
}

// Tapped brings the middle of the thumb to the pointer.
func (s *scrollbar) Tapped(e *fyne.PointEvent) {
	length, travel := s.lengths()
	s.scrolled((s.along(e.Position) - length/2) / travel * (1 - s.seen))
}

func (s *scrollbar) Dragged(e *fyne.DragEvent) { s.Tapped(&e.PointEvent) }

func (s *scrollbar) DragEnd() {}
