package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/scene"
)

// figurePanel shows figures side by side, each over its name. It is the status panel, and
// part of some dialogs.
type figurePanel struct {
	widget.BaseWidget
	// perRow is the most figures in one row, or 0 for all.
	perRow        int
	grid          *fyne.Container
	figures       []scene.Figure
	values, names []*canvas.Text
}

func newFigurePanel(perRow int) *figurePanel {
	p := &figurePanel{perRow: perRow, grid: container.NewGridWithColumns(1)}
	p.ExtendBaseWidget(p)
	return p
}

func (p *figurePanel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.grid) }

// show redraws only the values that changed.
func (p *figurePanel) show(figures []scene.Figure) {
	old := p.figures
	p.figures = figures
	if !slices.EqualFunc(figures, old, func(a, b scene.Figure) bool { return a.Name == b.Name }) {
		p.build()
		return
	}
	for i, figure := range figures {
		if figure != old[i] {
			p.values[i].Text = figure.Value
			p.values[i].Refresh()
		}
	}
}

func (p *figurePanel) build() {
	p.values, p.names, p.grid.Objects = nil, nil, nil
	for _, figure := range p.figures {
		value := &canvas.Text{Text: figure.Value, TextSize: 19, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
		name := &canvas.Text{Text: figure.Name, TextSize: 11, Alignment: fyne.TextAlignCenter}
		p.values, p.names = append(p.values, value), append(p.names, name)
		p.grid.Objects = append(p.grid.Objects, container.New(layout.NewCustomPaddedVBoxLayout(-1), value, name))
	}
	p.grid.Layout = layout.NewGridLayoutWithColumns(cmp.Or(p.perRow, len(p.figures), 1))
	p.Refresh()
}

// Refresh follows a change of theme.
func (p *figurePanel) Refresh() {
	for i, name := range p.names {
		name.Color, p.values[i].Color = theme.Color(theme.ColorNamePlaceHolder), theme.Color(theme.ColorNameForeground)
	}
	p.BaseWidget.Refresh()
}

// narrowed keeps the figures of a wide window near enough to read at a glance.
func narrowed(o fyne.CanvasObject) *fyne.Container { return container.New(narrowLayout{}, o) }

type narrowLayout struct{}

func (narrowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l narrowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const widest = 500
	width := max(min(size.Width, widest), l.MinSize(objects).Width)
	objects[0].Move(fyne.NewPos((size.Width-width)/2, 0))
	objects[0].Resize(fyne.NewSize(width, size.Height))
}
