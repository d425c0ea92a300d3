package gui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/text"
)

// showStatistics shows one setting at a time, beginning with the one in play.
func (f *frame) showStatistics() {
	all, at := f.session.Statistics(), 0
	title := &widget.Label{Alignment: fyne.TextAlignCenter, TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}
	figures, plot := f.newFigureGrid(nil), container.NewStack()
	turn := func(by int) {
		at = (at + by + len(all)) % len(all)
		title.SetText(f.session.Catalog().Title(all[at].Setting))
		figures.show(all[at].Figures(), nil)
		plot.Objects = []fyne.CanvasObject{newPlot(all[at].Times)}
		plot.Refresh()
	}
	turn(0)
	previous := newButton("", theme.NavigateBackIcon(), func() { turn(-1) })
	next := newButton("", theme.NavigateNextIcon(), func() { turn(1) })
	setVisible(previous, len(all) > 1)
	setVisible(next, len(all) > 1)
	f.showSheet(sheet{
		title: "Statistics", width: 540, height: 460, declineLabel: "Close",
		body: container.NewBorder(container.NewVBox(container.NewBorder(nil, nil, previous, next, title), figures), nil, nil, nil, plot),
		keys: func(key *fyne.KeyEvent) {
			if isEnter(key) {
				f.dismissDialog()
			}
			turn(map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name])
		},
	})
}

// plot lays out the times of wins from left to right, over a scale from zero.
type plot struct {
	times  []time.Duration
	top    time.Duration
	rules  [3]*canvas.Line
	scale  [3]*canvas.Text
	dots   []*canvas.Circle
	joints []*canvas.Line
}

func newPlot(times []time.Duration) fyne.CanvasObject {
	const most = 100
	if len(times) == 0 {
		return container.NewCenter(widget.NewLabel("The times of your unaided wins will be plotted here."))
	}
	times = times[max(len(times)-most, 0):]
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
	caption := &widget.Label{
		Text: "Your latest unaided wins, oldest first", Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText,
	}
	return container.NewBorder(nil, caption, nil, nil, inset(drawing, 10, 14))
}

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(100, 20) }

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
