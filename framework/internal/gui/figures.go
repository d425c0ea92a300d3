package gui

import (
	"cmp"
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/boardimage"
)

// The room for one value, and the size of its digits.
const valueWidth, valueHeight, valueSize = 84, 24, 19

// figurePanel shows figures side by side, each over its name. It is the status
// panel, and part of some dialogs. It draws the values itself, so that the clock can
// take the express lane.
type figurePanel struct {
	widget.BaseWidget
	typeface boardimage.Typeface
	// perRow is the most figures in one row, or 0 for all.
	perRow  int
	grid    *fyne.Container
	figures []framework.Figure
	// Each of the values holds one raster.
	values []*fyne.Container
	names  []*canvas.Text
}

func newFigurePanel(typeface boardimage.Typeface, perRow int) *figurePanel {
	p := &figurePanel{typeface: typeface, perRow: perRow, grid: container.NewGridWithColumns(1)}
	p.ExtendBaseWidget(p)
	return p
}

// newFigureGrid returns a panel for a dialog.
func (f *frame) newFigureGrid(figures []framework.Figure) *figurePanel {
	p := newFigurePanel(f.status.typeface, 3)
	p.show(figures, nil)
	return p
}

func (p *figurePanel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.grid) }

// show redraws only the values that changed. It asks Fyne for a frame only if
// showNow, which may be nil, cannot do without.
func (p *figurePanel) show(figures []framework.Figure, showNow func(fyne.CanvasObject, *image.RGBA) bool) {
	old := p.figures
	p.figures = figures
	if !slices.EqualFunc(figures, old, func(a, b framework.Figure) bool { return a.Name == b.Name }) {
		p.build()
		return
	}
	for i, figure := range figures {
		if figure == old[i] {
			continue
		}
		// Fyne has no texture of a new raster, so its next frame draws it unasked.
		value := p.newValue(figure.Value)
		p.values[i].Objects[0] = value
		if showNow == nil || !showNow(p.values[i], p.draw(figure.Value, valueWidth, valueHeight)) {
			canvas.Refresh(p.values[i])
		}
	}
}

func (p *figurePanel) newValue(text string) *canvas.Raster {
	value := canvas.NewRaster(func(width, height int) image.Image { return p.draw(text, width, height) })
	value.ScaleMode = canvas.ImageScalePixels
	value.SetMinSize(fyne.NewSize(valueWidth, valueHeight))
	value.Resize(value.MinSize())
	return value
}

func (p *figurePanel) draw(text string, width, height int) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	// The status panel is the one with a single row, and the lane takes no transparency.
	if p.perRow == 0 {
		draw.Draw(pixels, pixels.Rect, image.NewUniform(theme.Color(theme.ColorNameBackground)), image.Point{}, draw.Src)
	}
	p.typeface.Write(pixels, text, valueSize*float64(height)/valueHeight, theme.Color(theme.ColorNameForeground))
	return pixels
}

func (p *figurePanel) build() {
	p.values, p.names, p.grid.Objects = nil, nil, nil
	for _, figure := range p.figures {
		value := container.NewStack(p.newValue(figure.Value))
		name := &canvas.Text{Text: figure.Name, TextSize: 11, Alignment: fyne.TextAlignCenter}
		p.values, p.names = append(p.values, value), append(p.names, name)
		p.grid.Objects = append(p.grid.Objects, container.New(layout.NewCustomPaddedVBoxLayout(0), container.NewCenter(value), name))
	}
	p.grid.Layout = layout.NewGridLayoutWithColumns(cmp.Or(p.perRow, len(p.figures), 1))
	p.Refresh()
}

// Refresh follows a change of theme.
func (p *figurePanel) Refresh() {
	for _, name := range p.names {
		name.Color = theme.Color(theme.ColorNamePlaceHolder)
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
