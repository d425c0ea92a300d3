package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework"
)

// The board takes mouse down and up, because Fyne holds a tap back while it waits
// for a second one.
var (
	_ desktop.Mouseable = (*board)(nil)
	_ desktop.Hoverable = (*board)(nil)
)

func clickOf(button desktop.MouseButton) framework.Click {
	return map[desktop.MouseButton]framework.Click{
		desktop.MouseButtonPrimary: framework.LeftClick, desktop.MouseButtonSecondary: framework.RightClick,
		desktop.MouseButtonTertiary: framework.MiddleClick,
	}[button]
}

func (b *board) pixelAt(position fyne.Position) image.Point {
	// The position is a whole pixel divided by the scale, give or take rounding.
	const slack = 0.01
	position = position.Subtract(b.nudge)
	return image.Pt(int(math.Floor(float64(position.X*b.scale)+slack)), int(math.Floor(float64(position.Y*b.scale)+slack)))
}

// point reports where the pointer is, and then what else it does.
func (b *board) point(position fyne.Position, then func()) {
	b.act(func() {
		b.input.Point(b.viewport.Hit(b.pixelAt(position)))
		then()
	})
}

func (b *board) MouseIn(e *desktop.MouseEvent)    { b.MouseMoved(e) }
func (b *board) MouseMoved(e *desktop.MouseEvent) { b.point(e.Position, func() {}) }

func (b *board) MouseOut() { b.act(b.input.Leave) }

func (b *board) MouseDown(e *desktop.MouseEvent) {
	b.point(e.Position, func() { b.input.Down(clickOf(e.Button)) })
}

func (b *board) MouseUp(e *desktop.MouseEvent) {
	b.point(e.Position, func() { b.input.Up(clickOf(e.Button)) })
}
