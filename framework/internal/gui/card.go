package gui

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/view"
)

// The measures of a card.
const (
	smallestPicture, largestPicture = 48, 136
	cardPadding                     = 7
	titleHeight, secondHeight       = 22, 26
	leastCardWidth                  = 97
)

func cardSize(picture float32) fyne.Size {
	return fyne.NewSize(max(picture+2*cardPadding, leastCardWidth), picture+2*cardPadding+titleHeight+secondHeight)
}

// pictureSide returns the side of the picture on a card of a size.
func pictureSide(card fyne.Size) float32 {
	return min(card.Width, card.Height-titleHeight-secondHeight) - 2*cardPadding
}

// card is a large button with a picture and a title, and a small second button under that.
type card struct {
	root         *fyne.Container
	main, second *fynefix.Button
	// plain stands in for the picture until that arrives, or if there is none.
	picture      *canvas.Image
	plain, badge *fyne.Container
	title        *canvas.Text
}

func newCard(shown view.Card, pick func(second bool), pointed func()) *card {
	c := &card{picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	c.main = fynefix.NewButton("", nil, func() { pick(false) })
	c.second = fynefix.NewButton(shown.Second, nil, func() { pick(true) })
	for _, b := range []*fynefix.Button{c.main, c.second} {
		b.Importance, b.OnPointed, b.LeastWidth = widget.LowImportance, pointed, 0
	}
	c.second.Hidden = shown.Second == ""
	if shown.Ticked {
		c.second.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	}
	c.title = &canvas.Text{Text: shown.Title, TextSize: 15, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter, Color: theme.Color(theme.ColorNameForeground)}
	initial := strings.ToUpper(string([]rune(shown.Title)[:1]))
	c.plain = pill(initial, 30, theme.ColorNameButton, theme.ColorNamePlaceHolder)
	c.badge = pill(shown.Badge, 11, theme.ColorNamePrimary, theme.ColorNameForegroundOnPrimary)
	c.badge.Hidden = shown.Badge == ""
	c.root = container.New(c, c.main, c.plain, c.picture, c.badge, c.title, container.NewThemeOverride(c.second, smallPrintTheme{}))
	return c
}

// pill returns a text on a rounded patch.
func pill(content string, size float32, fill, ink fyne.ThemeColorName) *fyne.Container {
	text := &canvas.Text{Text: content, TextSize: size, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter, Color: theme.Color(ink)}
	return container.NewStack(&canvas.Rectangle{FillColor: theme.Color(fill), StrokeColor: theme.Color(theme.ColorNameBackground), StrokeWidth: 2, CornerRadius: 9}, inset(text, 8, 2))
}

// fetchPicture has the picture drawn beside the window's work, with a side of so many pixels.
func (c *card) fetchPicture(shown view.Card, side int, post func(func())) {
	colours := wornPalette()
	go func() {
		drawn := thumbnail(shown.Preview(context.Background()), side, colours)
		post(func() {
			c.picture.Image, c.plain.Hidden = drawn, drawn != nil
			c.picture.Refresh()
		})
	}()
}

// coverPiece is the name of the picture that a game with no board to show is known by.
const coverPiece = "cover"

// thumbnail draws a game's board, or else its cover or its background. It returns nil if there is none.
func thumbnail(preview view.Preview, side int, colours palette.Palette) image.Image {
	if preview.Scene.Game.Raw() != nil {
		painter, _ := newPainter(preview) // The game itself tells of its bad pictures.
		return painter.Thumbnail(image.Pt(side, side), colours, preview.Scene)
	}
	set, _ := pictures.Load(preview.Folder, preview.Resources)
	if cover := cmp.Or(set.Piece("", coverPiece), set.Background()); cover != nil {
		return cover.Fill(side, side)
	}
	return nil
}

func (*card) MinSize([]fyne.CanvasObject) fyne.Size { return cardSize(smallestPicture) }

func (c *card) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	y, second := float32(cardPadding), objects[len(objects)-1]
	setVisible(second, pictureSide(size) >= smallestPicture)
	centre := func(o fyne.CanvasObject, top float32, room fyne.Size) {
		o.Move(fyne.NewPos((size.Width-room.Width)/2, top))
		o.Resize(room)
	}
	square := fyne.NewSquareSize(min(max(pictureSide(size), smallestPicture), largestPicture))
	c.main.Resize(size.SubtractWidthHeight(0, 2))
	centre(c.plain, y, square)
	centre(c.picture, y, square)
	y += square.Height
	centre(c.badge, y-c.badge.MinSize().Height+3, c.badge.MinSize())
	centre(c.title, y+2, fyne.NewSize(size.Width, titleHeight))
	centre(second, y+titleHeight+1, fyne.NewSize(c.second.MinSize().Width, secondHeight))
}

// smallPrintTheme is the window's theme for a button that should not draw the eye.
type smallPrintTheme struct{ gameTheme }

func (smallPrintTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameForeground {
		name = theme.ColorNameHyperlink
	}
	return fyne.CurrentApp().Settings().Theme().Color(name, variant)
}

func (t smallPrintTheme) Size(name fyne.ThemeSizeName) float32 {
	return cmp.Or(map[fyne.ThemeSizeName]float32{theme.SizeNameText: 11, theme.SizeNameInlineIcon: 15, theme.SizeNameInnerPadding: 4}[name], t.gameTheme.Size(name))
}
