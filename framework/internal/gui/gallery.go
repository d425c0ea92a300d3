package gui

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

const (
	previewSide = 128
	cardWidth   = 172
)

// gallery shows the rows of a table as cards, each with a picture that arrives when it is ready.
type gallery struct {
	root    *container.Scroll
	buttons []*fynefix.Button
}

func newGallery(rows *view.Table, scale float32, post func(func()), pick func(row int)) *gallery {
	g, cards := &gallery{}, container.NewGridWrap(fyne.NewSize(cardWidth, previewSide+104))
	colours := wornPalette()
	for i := range rows.Len {
		cells, picture := rows.Row(i).Cells, &canvas.Image{FillMode: canvas.ImageFillContain}
		picture.SetMinSize(fyne.NewSquareSize(previewSide))
		name, about := heading(cells[0]), smallPrint(cells[1])
		name.Alignment, about.Alignment, about.Truncation = fyne.TextAlignCenter, fyne.TextAlignCenter, fyne.TextTruncateEllipsis
		button := fynefix.NewButton("", nil, func() { pick(i) })
		button.Importance = widget.LowImportance
		words := container.NewBorder(container.New(layout.NewCustomPaddedLayout(-2, -14, 0, 0), name), nil, nil, nil, about)
		cards.Add(container.NewStack(button, container.NewBorder(inset(picture, 0, 4), nil, nil, nil, words)))
		g.buttons = append(g.buttons, button)
		go func() {
			drawn := thumbnail(rows.Preview(context.Background(), i), int(previewSide*scale), colours)
			post(func() {
				picture.Image = drawn
				picture.Refresh()
			})
		}()
	}
	g.root = container.NewVScroll(cards)
	return g
}

func thumbnail(preview view.Preview, side int, colours palette.Palette) image.Image {
	painter, _ := newPainter(preview) // The game itself tells of its bad pictures.
	return painter.Thumbnail(image.Pt(side, side), colours, preview.Scene)
}

// gallerySize returns the room that so many cards should get.
func gallerySize(cards int) fyne.Size {
	const across = 4
	rows := min((cards+across-1)/across, 2)
	return fyne.NewSize(across*(cardWidth+theme.Padding()), float32(rows)*(previewSide+104+theme.Padding()))
}

// key moves the focus with the arrows, and reports whether a key was one.
func (g *gallery) key(c fyne.Canvas, key input.Key) bool {
	across := max(int((g.root.Size().Width+theme.Padding())/(cardWidth+theme.Padding())), 1)
	by := map[input.Key]int{"left": -1, "right": 1, "up": -across, "down": across}[key]
	if by == 0 {
		return false
	}
	at := slices.IndexFunc(g.buttons, func(b *fynefix.Button) bool { return c.Focused() == b })
	if at < 0 {
		by = 1
	}
	at = min(max(at+by, 0), len(g.buttons)-1)
	c.Focus(g.buttons[at])
	g.root.ScrollToOffset(fyne.NewPos(0, float32(at/across)*(previewSide+104+theme.Padding())))
	return true
}
