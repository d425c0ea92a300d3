package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// shield lies unseen over a dialog that has just opened, and takes the clicks that were meant
// for the board.
type shield struct {
	widget.BaseWidget
	clicked func()
}

var (
	_ desktop.Mouseable      = (*shield)(nil)
	_ fyne.SecondaryTappable = (*shield)(nil)
)

func newShield(clicked func()) *shield {
	s := &shield{clicked: clicked}
	s.ExtendBaseWidget(s)
	return s
}

func (s *shield) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (s *shield) MouseDown(*desktop.MouseEvent)    { s.clicked() }
func (s *shield) MouseUp(*desktop.MouseEvent)      {}
func (s *shield) Tapped(*fyne.PointEvent)          {}
func (s *shield) TappedSecondary(*fyne.PointEvent) {}
