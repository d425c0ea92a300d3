package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// table shows rows under headings. It makes widgets only for the rows in view, so it opens at once
// however many rows there are.
type table struct {
	*view.Table
	root       *container.Scroll
	list       *fynefix.List
	pick, sort func(int)
	// current is the row that the arrow keys have reached, or -1.
	current int
}

func newTable(rows *view.Table, pick, sort func(int)) *table {
	t, widths := &table{Table: rows, list: &fynefix.List{}, pick: pick, sort: sort, current: -1}, widthsOf(rows)
	t.list.HideSeparators = true
	t.list.Length = func() int { return rows.Len }
	t.list.CreateItem = func() fyne.CanvasObject { return newTableRow(rows.Columns, widths, pick) }
	t.list.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) {
		row.(*tableRow).show(i, rows.Row(i), i == rows.Picked)
	}
	t.list.OnSelected = func(i widget.ListItemID) { t.current = i }
	t.list.ExtendBaseWidget(t.list)

	t.root = container.NewHScroll(container.NewBorder(t.headings(widths), nil, nil, nil, t.list))
	return t
}

// headings returns the row of headings. If the table can be sorted, a click on one sorts by it.
func (t *table) headings(widths columnLayout) fyne.CanvasObject {
	row := container.New(widths)
	for i, column := range t.Columns {
		title := &widget.Label{Text: t.Heading(i), SizeName: theme.SizeNameCaptionText}
		if column.Right {
			title.Alignment = fyne.TextAlignTrailing
		}
		cell := container.NewStack(title)
		if t.Sorting != nil {
			button := fynefix.NewButton("", nil, func() { t.sort(i) })
			button.Importance = widget.LowImportance
			cell.Objects = []fyne.CanvasObject{button, title}
		}
		row.Add(cell)
	}
	return row
}

// reveal scrolls to the row that stands out.
func (t *table) reveal() {
	if t.Picked >= 0 {
		t.list.ScrollTo(min(t.Picked+2, t.Len-1))
	}
}

func (t *table) step(key input.Key) int {
	const page = 10
	return map[input.Key]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -t.Len, "end": t.Len}[key]
}

func (t *table) takes(key input.Key) bool {
	return t.step(key) != 0 || t.SortKey(key) >= 0 || t.current >= 0 && (key == input.Enter || key == input.Space)
}

func (t *table) key(key input.Key) {
	switch by := t.step(key); {
	case by != 0:
		from := t.current
		if from < 0 {
			from = t.Picked
		}
		t.list.Select(t.Next(from, by))
	case t.SortKey(key) >= 0:
		t.sort(t.SortKey(key))
	default:
		t.pick(t.current)
	}
}

// columnLayout holds the width of each column, and lays out a row's cells and then its button. A
// column of width 0 takes the room that the others leave.
type columnLayout []float32

const rowButton = 32

// widthsOf makes room for each column's heading, and for the cells of the first rows.
func widthsOf(t *view.Table) columnLayout {
	const perChar, padding, sampled = 7.3, 14, 30
	widths := make(columnLayout, len(t.Columns))
	for i, column := range t.Columns {
		if column.Width == 0 {
			continue
		}
		width := max(perChar*float32(column.Width), fyne.MeasureText(t.Heading(i), theme.CaptionTextSize(), fyne.TextStyle{}).Width)
		for row := range min(t.Len, sampled) {
			if cells := t.Row(row).Cells; cells != nil {
				width = max(width, fyne.MeasureText(cells[i], theme.TextSize(), fyne.TextStyle{}).Width)
			}
		}
		widths[i] = width + padding
	}
	return widths
}

func (widths columnLayout) fixed() (sum float32) {
	for _, width := range widths {
		sum += width
	}
	return sum + rowButton
}

func (widths columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var x float32
	for i, width := range append(slices.Clip(widths), rowButton)[:len(objects)] {
		width = cmp.Or(width, max(size.Width-widths.fixed(), 0))
		objects[i].Move(fyne.NewPos(x, 0))
		objects[i].Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}

func (widths columnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const leastRest = 52
	return fyne.NewSize(widths.fixed()+leastRest, objects[0].MinSize().Height)
}

// tableRow shows one line of a table.
type tableRow struct {
	widget.BaseWidget
	row       int
	highlight *canvas.Rectangle
	title     *widget.Label
	cells     []*widget.Label
	columns   *fyne.Container
}

func newTableRow(columns []view.Column, widths columnLayout, pick func(row int)) *tableRow {
	r := &tableRow{
		highlight: &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: 6},
		title:     bold(""), columns: container.New(widths),
	}
	for _, column := range columns {
		cell := &widget.Label{}
		if column.Right {
			cell.Alignment = fyne.TextAlignTrailing
		} else if column.Width == 0 {
			cell.Truncation = fyne.TextTruncateEllipsis
		}
		r.cells = append(r.cells, cell)
		r.columns.Add(cell)
	}
	open := fynefix.NewButton("", theme.MediaPlayIcon(), func() { pick(r.row) })
	open.Importance = widget.LowImportance
	r.columns.Add(open)
	r.ExtendBaseWidget(r)
	return r
}

func (r *tableRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.highlight, r.title, r.columns))
}

func (r *tableRow) show(at int, row view.Row, picked bool) {
	r.row = at
	setVisible(r.highlight, picked)
	setVisible(r.columns, row.Title == "")
	r.title.SetText(row.Title)
	for i, content := range row.Cells {
		r.cells[i].TextStyle.Bold = picked
		r.cells[i].SetText(content)
	}
}
