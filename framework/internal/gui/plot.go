package gui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// plot lays out the times of wins from left to right, over a scale from zero.
type plot struct {
	times  []time.Duration
	top    time.Duration
	rules  [3]*canvas.Line
	scale  [3]*canvas.Text
	dots   []*canvas.Circle
	joints []*canvas.Line
}

func newPlot(series view.Series) fyne.CanvasObject {
	times := series.Times
	p := &plot{times: times, top: (slices.Max(times)/(2*time.Second) + 1) * 2 * time.Second}
	ink, faint := theme.Color(theme.ColorNamePrimary), theme.Color(theme.ColorNameButton)
	drawing := container.New(p)
	for i := range p.rules {
		p.rules[i] = canvas.NewLine(faint)
		p.scale[i] = &canvas.Text{Text: text.Clock(p.top * time.Duration(i) / 2), TextSize: 11, Color: theme.Color(theme.ColorNamePlaceHolder)}
		drawing.Objects = append(drawing.Objects, p.rules[i], p.scale[i])
	}
	for i := range times {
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

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(100, 130) }

func (p *plot) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const radius = 3
	left := p.scale[2].MinSize().Width + 8
	for i, rule := range p.rules {
		y := size.Height * (1 - float32(i)/2)
		rule.Position1, rule.Position2 = fyne.NewPos(left, y), fyne.NewPos(size.Width, y)
		p.scale[i].Move(fyne.NewPos(0, y-p.scale[i].MinSize().Height/2))
	}
	var before fyne.Position
	for i, took := range p.times {
		at := fyne.NewPos(left+(size.Width-left)*(float32(i)+0.5)/float32(len(p.times)), size.Height*(1-float32(took)/float32(p.top)))
		p.dots[i].Position1, p.dots[i].Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
		if i > 0 {
			p.joints[i-1].Position1, p.joints[i-1].Position2 = before, at
		}
		before = at
	}
}
