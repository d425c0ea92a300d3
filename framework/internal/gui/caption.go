package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// caption is one line of small print, which shrinks to fit.
type caption struct {
	root *fyne.Container
	text *canvas.Text
}

const captionSize, captionHeight = 11, 17

func newCaption() *caption {
	c := &caption{text: &canvas.Text{Alignment: fyne.TextAlignCenter, TextSize: captionSize}}
	c.root = container.New(c, c.text)
	return c
}

func (c *caption) shows(content string) bool {
	return content == c.text.Text && theme.Color(theme.ColorNamePlaceHolder) == c.text.Color
}

func (c *caption) show(content string, alignment fyne.TextAlign) {
	c.text.Text, c.text.Color, c.text.Alignment = content, theme.Color(theme.ColorNamePlaceHolder), alignment
}

func (*caption) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, captionHeight) }

func (c *caption) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const smallest, step = 7, 0.5
	size.Width -= 2 * theme.InnerPadding()
	c.text.Move(fyne.NewPos(theme.InnerPadding(), 0))
	c.text.TextSize = captionSize
	for c.text.TextSize > smallest && c.text.MinSize().Width > size.Width {
		c.text.TextSize -= step
	}
	c.text.Resize(size)
}
