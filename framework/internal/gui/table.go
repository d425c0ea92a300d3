package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// table makes rows only for the lines in view, so it opens at once however many there are.
type table struct {
	*view.Table
	root *fyne.Container
	list *fynefix.List
	pick func(row int)
	// current is the row that the arrow keys have reached, or -1.
	current int
}

func newTable(rows *view.Table, pick func(row int)) *table {
	t := &table{Table: rows, list: &fynefix.List{}, pick: pick, current: -1}
	t.list.HideSeparators = true
	t.list.Length = func() int { return rows.Len }
	t.list.CreateItem = func() fyne.CanvasObject { return newTableRow(rows.Columns, pick) }
	t.list.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) {
		row.(*tableRow).show(i, rows.Row(i), i == rows.Picked)
	}
	t.list.OnSelected = func(i widget.ListItemID) { t.current = i }
	t.list.ExtendBaseWidget(t.list)

	headings, titles := newTableRow(rows.Columns, nil), view.Row{}
	for _, column := range rows.Columns {
		titles.Cells = append(titles.Cells, column.Title)
	}
	headings.show(0, titles, false)
	t.root = container.NewBorder(headings, nil, nil, nil, t.list)
	return t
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
	return t.step(key) != 0 || t.current >= 0 && (key == input.Enter || key == input.Space)
}

func (t *table) key(key input.Key) {
	if by := t.step(key); by != 0 {
		t.list.Select(t.Next(t.current, by))
		return
	}
	t.pick(t.current)
}

// columnLayout lays out a row's cells, and then its button.
type columnLayout []view.Column

func (columns columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const perChar, padding, button = 7.5, 14, 40
	widths, rest := make([]float32, len(columns), len(columns)+1), size.Width-button
	for i, column := range columns {
		if column.Width > 0 {
			widths[i] = perChar*float32(column.Width) + padding
			rest -= widths[i]
		}
	}
	var x float32
	for i, width := range append(widths, button)[:len(objects)] {
		if width == 0 {
			width = max(rest, 0)
		}
		objects[i].Move(fyne.NewPos(x, 0))
		objects[i].Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}

func (columnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height)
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

// newTableRow returns a row, with a button if pick is set.
func newTableRow(columns []view.Column, pick func(row int)) *tableRow {
	r := &tableRow{
		highlight: &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: 6},
		title:     bold(""), columns: container.New(columnLayout(columns)),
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
	if pick != nil {
		open := fynefix.NewButton("", theme.MediaPlayIcon(), func() { pick(r.row) })
		open.Importance = widget.LowImportance
		r.columns.Add(open)
	}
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
