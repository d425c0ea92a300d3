package gui

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gesture"
)

// The board takes mouse down and up, because Fyne holds a tap back while it waits
// for a second one.
var (
	_ desktop.Mouseable = (*board)(nil)
	_ desktop.Hoverable = (*board)(nil)
)

// pointer is what the mouse is doing over the board.
type pointer struct {
	gesture.Mouse
	inside bool
	pixel  image.Point
}

func clickOf(button desktop.MouseButton) framework.Click {
	return map[desktop.MouseButton]framework.Click{
		desktop.MouseButtonPrimary: framework.LeftClick, desktop.MouseButtonSecondary: framework.RightClick,
		desktop.MouseButtonTertiary: framework.MiddleClick,
	}[button]
}

func (b *board) pointedSquare() (framework.Point, bool) {
	if !b.pointer.inside {
		return framework.Point{}, false
	}
	return b.viewport.SquareAt(b.pointer.pixel)
}

func (b *board) pixelAt(position fyne.Position) image.Point {
	// The position is a whole pixel divided by the scale, give or take rounding.
	const slack = 0.01
	position = position.Subtract(b.nudge)
	return image.Pt(int(math.Floor(float64(position.X*b.scale)+slack)), int(math.Floor(float64(position.Y*b.scale)+slack)))
}

// point follows the pointer, and reports whether it is over another square now.
func (b *board) point(position fyne.Position) bool {
	before, wasOver := b.pointedSquare()
	b.pointer.inside, b.pointer.pixel = true, b.pixelAt(position)
	at, over := b.pointedSquare()
	moved := at != before || over != wasOver
	if moved && over {
		b.cursor, b.cursorShown = at, false
	}
	return moved
}

func (b *board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

func (b *board) MouseMoved(e *desktop.MouseEvent) {
	if b.point(e.Position) {
		b.update()
	}
}

func (b *board) MouseOut() { b.letGo() }

// letGo cancels a click, whose release the board will not see.
func (b *board) letGo() {
	b.pointer = pointer{}
	b.update()
}

func (b *board) MouseDown(e *desktop.MouseEvent) {
	b.point(e.Position)
	b.cursorShown = false
	b.finish(b.pointer.Down(clickOf(e.Button)))
}

func (b *board) MouseUp(e *desktop.MouseEvent) {
	b.point(e.Position)
	b.finish(b.pointer.Up(clickOf(e.Button)))
}

// finish plays a click, if there is one, on the square under the pointer.
func (b *board) finish(click framework.Click) {
	if at, over := b.pointedSquare(); over && click != 0 {
		b.table.click(click, at)
	}
	b.update()
}
