package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// caption is the line of small print above the board. It shrinks to fit, so that it never
// moves the board.
type caption struct {
	root *fyne.Container
	text *canvas.Text
}

const captionSize, captionHeight = 11, 20

func newCaption() *caption {
	c := &caption{text: &canvas.Text{Alignment: fyne.TextAlignCenter, TextSize: captionSize}}
	c.root = container.New(c, c.text)
	return c
}

func (c *caption) show(content string) {
	if ink := theme.Color(theme.ColorNamePlaceHolder); content != c.text.Text || ink != c.text.Color {
		c.text.Text, c.text.Color = content, ink
		c.root.Refresh()
	}
}

func (*caption) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, captionHeight) }

func (c *caption) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const smallest, step = 7, 0.5
	c.text.TextSize = captionSize
	for c.text.TextSize > smallest && c.text.MinSize().Width > size.Width {
		c.text.TextSize -= step
	}
	c.text.Resize(size)
}
