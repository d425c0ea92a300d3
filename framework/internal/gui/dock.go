package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/input"
)

// dockLayout puts a card in the middle of the window's lower edge. It asks for no room of its own.
type dockLayout struct{}

func (dockLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (dockLayout) Layout(cards []fyne.CanvasObject, size fyne.Size) {
	const widest, edge = 540, 6
	for _, card := range cards {
		width := max(min(size.Width-2*edge, widest), card.MinSize().Width)
		card.Resize(fyne.NewSize(width, card.Size().Height)) // Its text wraps, so the height follows from that.
		card.Resize(fyne.NewSize(width, card.MinSize().Height))
		card.Move(fyne.NewPos((size.Width-width)/2, size.Height-edge-card.Size().Height))
	}
}

// card draws a docked sheet in few lines: its title with its first figures, then its field with the
// main answer, and then the other answers.
func (d *dialog) card() fyne.CanvasObject {
	title, figures := heading(d.sheet.Title), newStatusLine()
	title.Truncation = fyne.TextTruncateOff
	figures.show(d.sheet.Blocks[0].Figures)
	rows := container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewBorder(nil, nil, title, nil, container.NewVBox(layout.NewSpacer(), figures, layout.NewSpacer())))
	for _, block := range drawBlocks(d.sheet.Blocks[1:]) {
		rows.Add(container.New(layout.NewCustomPaddedLayout(-4, 0, 0, 0), block))
	}
	rows.Add(problemLabel(d.sheet.Problem))
	main, others := container.NewHBox(), container.NewHBox()
	for i, answer := range slices.Backward(d.sheet.Answers) {
		button := d.answerButton(i)
		if answer.Keys[0] == input.Enter {
			main.Add(button)
			continue
		}
		button.Importance = widget.LowImportance
		others.Add(button)
	}
	rows.Add(container.NewBorder(nil, nil, nil, inset(main, 4, 2), d.newFields()))
	rows.Add(container.NewCenter(others))
	return container.NewStack(newBacking(), inset(rows, 6, 2), d.shield)
}

// backing is the panel under a card. It keeps clicks from whatever lies beneath.
type backing struct {
	shield
	panel *canvas.Rectangle
}

func newBacking() *backing {
	b := &backing{panel: &canvas.Rectangle{CornerRadius: 10, StrokeWidth: 1.5}}
	b.clicked = func() {}
	b.ExtendBaseWidget(b)
	return b
}

func (b *backing) CreateRenderer() fyne.WidgetRenderer {
	b.Refresh()
	return widget.NewSimpleRenderer(b.panel)
}

// Refresh follows a change of theme.
func (b *backing) Refresh() {
	b.panel.FillColor, b.panel.StrokeColor = theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNamePrimary)
	b.panel.Refresh()
}
