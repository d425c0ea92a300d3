package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/keep/scores"
)

// nameColumn takes the width that the others leave.
const nameColumn = 1

// scoreColumns lays out the place, name, time, score, game, date and the replay
// button.
type scoreColumns struct{}

func (scoreColumns) widths() []float32 { return []float32{56, 0, 72, 60, 54, 86, 44} }

func (c scoreColumns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	widths := c.widths()
	widths[nameColumn] = size.Width
	for i, width := range c.widths() {
		if i != nameColumn {
			widths[nameColumn] -= width
		}
	}
	var x float32
	for i, o := range objects {
		o.Move(fyne.NewPos(x, 0))
		o.Resize(fyne.NewSize(max(widths[i], 0), size.Height))
		x += widths[i]
	}
}

func (scoreColumns) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height)
}

// scoreRow shows one line of the Scores dialog.
type scoreRow struct {
	widget.BaseWidget
	line      int
	highlight *canvas.Rectangle
	title     *widget.Label
	cells     []*widget.Label
	columns   *fyne.Container
}

// newScoreRow returns a row, with a replay button if watch is set.
func newScoreRow(watch func(line int)) *scoreRow {
	r := &scoreRow{
		highlight: &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: 6},
		title:     &widget.Label{TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis},
		columns:   container.New(scoreColumns{}),
	}
	for i := range len(scoreColumns{}.widths()) - 1 {
		cell := &widget.Label{Alignment: fyne.TextAlignTrailing}
		if i == nameColumn {
			cell.Alignment, cell.Truncation = fyne.TextAlignLeading, fyne.TextTruncateEllipsis
		}
		r.cells = append(r.cells, cell)
		r.columns.Add(cell)
	}
	if watch != nil {
		replay := newButton("", theme.MediaPlayIcon(), func() { watch(r.line) })
		replay.Importance = widget.LowImportance
		r.columns.Add(replay)
	}
	r.ExtendBaseWidget(r)
	return r
}

func (r *scoreRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.highlight, r.title, r.columns))
}

func (r *scoreRow) show(at int, line scoreLine, isNew bool) {
	r.line = at
	setVisible(r.highlight, isNew)
	setVisible(r.columns, line.score != nil)
	r.title.SetText(line.title)
	if line.score != nil {
		r.fill(line.score.Shown(), isNew)
	}
}

func (r *scoreRow) showHeadings() {
	r.highlight.Hide()
	r.fill(scores.Headings(), false)
}

func (r *scoreRow) fill(texts []string, bold bool) {
	for i, cell := range r.cells {
		cell.TextStyle.Bold = bold
		cell.SetText(texts[i])
	}
}
