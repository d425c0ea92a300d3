package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/scene"
)

// statusLine is the status panel: figures side by side, each a name followed by its value.
type statusLine struct {
	widget.BaseWidget
	root          *fyne.Container
	figures       []scene.Figure
	values, names []*canvas.Text
}

const (
	statusHeight = 24
	// nameGap is between a value and its name, and figureGap is the most between two figures.
	nameGap, figureGap = 4, 24
)

func newStatusLine() *statusLine {
	s := &statusLine{}
	s.root = container.New(statusLayout{s})
	s.ExtendBaseWidget(s)
	return s
}

func (s *statusLine) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(s.root) }

// show redraws only the values that changed.
func (s *statusLine) show(whole []scene.Figure) {
	figures, old := shortened(whole), s.figures
	s.figures = figures
	if !slices.EqualFunc(figures, old, func(a, b scene.Figure) bool { return a.Name == b.Name }) {
		s.build()
		return
	}
	for i, figure := range figures {
		if figure != old[i] {
			s.values[i].Text = figure.Value
			s.values[i].Refresh()
		}
	}
	statusLayout{s}.Layout(nil, s.Size())
}

// shortened cuts a value that is a long text, which would else widen the window without end.
func shortened(figures []scene.Figure) []scene.Figure {
	const longest = 28
	figures = slices.Clone(figures)
	for i, figure := range figures {
		if letters := []rune(figure.Value); len(letters) > longest {
			figures[i].Value = string(letters[:longest-1]) + "…"
		}
	}
	return figures
}

func (s *statusLine) build() {
	s.values, s.names, s.root.Objects = nil, nil, nil
	for _, figure := range s.figures {
		value, name := figureTexts(figure)

		s.values, s.names, s.root.Objects = append(s.values, value), append(s.names, name), append(s.root.Objects, name, value)
	}
	s.Refresh()
}

// Refresh follows a change of theme.
func (s *statusLine) Refresh() {
	for i, name := range s.names {
		name.Color, s.values[i].Color = theme.Color(theme.ColorNamePlaceHolder), theme.Color(theme.ColorNameForeground)
	}
	s.BaseWidget.Refresh()
}

// valueWidth leaves room for two digits at least, so that the line seldom shifts.
func (s *statusLine) valueWidth(i int) float32 {
	value := s.values[i]
	return max(value.MinSize().Width, fyne.MeasureText("00", value.TextSize, value.TextStyle).Width)
}

// statusLayout keeps the figures of a wide window near enough to read at a glance.
type statusLayout struct{ *statusLine }

func (l statusLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, statusHeight)
	for i, name := range l.names {
		size.Width += l.valueWidth(i) + 2*nameGap + name.MinSize().Width
	}
	return size
}

func (l statusLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const drop = 2 // It puts the small name on the value's baseline.
	spare, gaps := size.Width-l.MinSize(nil).Width, float32(max(len(l.names)-1, 1))
	gap := min(spare/gaps, figureGap)
	x := (spare - gap*gaps + nameGap) / 2
	place := func(text *canvas.Text, y, width float32) {
		if at := fyne.NewPos(x, y); at != text.Position() {
			text.Move(at)
		}
		text.Resize(fyne.NewSize(width, statusHeight))
		x += width + nameGap
	}
	for i, name := range l.names {
		place(name, drop, name.MinSize().Width)
		place(l.values[i], 0, l.valueWidth(i))
		x += gap
	}
}
