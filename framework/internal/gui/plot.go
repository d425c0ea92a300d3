package gui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/play/view"
)

// plot lays out values from left to right, over a scale from zero.
type plot struct {
	values []float64
	top    float64
	rules  [3]*canvas.Line
	scale  [3]*canvas.Text
	dots   []*canvas.Circle
	joints []*canvas.Line
}

func newPlot(series view.Series) fyne.CanvasObject {
	p := &plot{values: series.Values, top: roundUp(slices.Max(series.Values))}
	ink, faint := theme.Color(theme.ColorNamePrimary), theme.Color(theme.ColorNameButton)
	drawing := container.New(p)
	for i := range p.rules {
		p.rules[i] = canvas.NewLine(faint)
		p.scale[i] = &canvas.Text{Text: series.Format(p.top * float64(i) / 2), TextSize: 11, Color: theme.Color(theme.ColorNamePlaceHolder)}
		drawing.Objects = append(drawing.Objects, p.rules[i], p.scale[i])
	}
	for i := range p.values {
		p.dots = append(p.dots, canvas.NewCircle(ink))
		drawing.Objects = append(drawing.Objects, p.dots[i])
		if i > 0 {
			p.joints = append(p.joints, canvas.NewLine(ink))
			drawing.Objects = append(drawing.Objects, p.joints[i-1])
		}
	}
	caption := smallPrint(series.Caption)
	caption.Alignment = fyne.TextAlignCenter
	return container.NewBorder(nil, caption, nil, nil, inset(drawing, 10, 14))
}

// roundUp returns the next number above another whose half is round too.
func roundUp(value float64) float64 {
	const least = 0.1
	step := 2 * math.Pow(10, math.Floor(math.Log10(max(value, least)/2)))
	return (math.Floor(max(value, 0)/step) + 1) * step
}

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(100, 84) }

func (p *plot) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const radius = 3
	left := p.scale[2].MinSize().Width + 8
	for i, rule := range p.rules {
		y := size.Height * (1 - float32(i)/2)
		rule.Position1, rule.Position2 = fyne.NewPos(left, y), fyne.NewPos(size.Width, y)
		p.scale[i].Move(fyne.NewPos(0, y-p.scale[i].MinSize().Height/2))
	}
	var before fyne.Position
	for i, value := range p.values {
		at := fyne.NewPos(left+(size.Width-left)*(float32(i)+0.5)/float32(len(p.values)), size.Height*float32(1-max(value, 0)/p.top))
		p.dots[i].Position1, p.dots[i].Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
		if i > 0 {
			p.joints[i-1].Position1, p.joints[i-1].Position2 = before, at
		}
		before = at
	}
}
