package consoleui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// SheetText returns a sheet as line mode prints it: a question on one line, and a page on
// as many as it takes.
func SheetText(sheet *view.Sheet) string {
	var parts []string
	for _, line := range sheetLines(sheet) {
		parts = append(parts, line.Text)
	}
	for _, field := range sheet.Fields {
		if field.Name != "" {
			parts = append(parts, field.Name+" = "+text.Printable(field.Value)+"  ("+choicesText(field)+")")
		}
	}
	if sheet.Typed != "" {
		parts = append(parts, sheet.Typed)
	}
	if sheet.Typed != "" && !sheet.Page {
		return strings.Join(parts, " ")
	}
	return strings.Join(parts, "\n")
}

func choicesText(field view.Field) string {
	labels := make([]string, len(field.Choices))
	for i, choice := range field.Choices {
		labels[i] = choice.Label
		if !strings.Contains(strings.ReplaceAll(choice.Label, "×", "x"), choice.Value) {
			labels[i] = text.Printable(choice.Value) + " = " + choice.Label // It is the value that is typed.
		}
	}
	return strings.Join(labels, ", ")
}

// sheetLines returns the blocks and the leaves of a sheet.
func sheetLines(sheet *view.Sheet) []widget.Line {
	lines := blockLines(nil, sheet.Blocks, sheet.Page)
	for _, leaf := range sheet.Leaves {
		lines = blockLines(headed(lines, leaf.Title), leaf.Blocks, sheet.Page)
	}
	return lines
}

// headed adds a heading, with a blank line above it.
func headed(lines []widget.Line, heading string) []widget.Line {
	if len(lines) > 0 {
		lines = append(lines, widget.Line{})
	}
	return append(lines, widget.Line{Text: heading, Tone: widget.Heading})
}

func blockLines(lines []widget.Line, blocks []view.Block, page bool) []widget.Line {
	for _, block := range blocks {
		if block.Heading != "" {
			lines = headed(lines, block.Heading)
		}
		switch {
		case block.Table != nil:
			lines = append(tableLines(lines, block.Table), widget.Line{})
		case block.Series != nil:
			var latest []string
			for _, value := range block.Series.Values[max(len(block.Series.Values)-8, 0):] {
				latest = append(latest, block.Series.Format(value))
			}
			lines = append(lines, widget.Line{Text: "  " + block.Series.Caption + ": " + strings.Join(latest, "  ")})
		case block.Figures != nil && !page:
			lines = append(lines, widget.Line{Text: figuresText(block.Figures) + "."})
		case block.Explained != nil:
			for _, figure := range block.Explained {
				lines = append(lines, widget.Line{Text: strings.TrimSpace(figure.Name + " " + figure.Value + ". " + figure.Help)})
			}
		case block.Text != "":
			lines = append(lines, widget.Lines(widget.Normal, block.Text)...)
		default:
			var rows [][]string
			for _, term := range slices.Concat(block.Figures, block.Terms) {
				rows = append(rows, []string{"", term.Name, term.Value})
			}
			lines = append(lines, aligned(rows, make([]view.Column, 3))...)
		}
	}
	return lines
}

// tableLines lines up each group of a table's rows under its title and the headings.
func tableLines(lines []widget.Line, table *view.Table) []widget.Line {
	headings := make([]string, len(table.Columns))
	for i := range headings {
		headings[i] = table.Heading(i)
	}
	for next := 0; next < table.Len; {
		if title := table.Row(next).Title; title != "" {
			lines, next = headed(lines, title), next+1
		}
		first, rows := next, [][]string{headings}
		for ; next < table.Len; next++ {
			row := table.Row(next)
			if row.Title != "" {
				break
			}
			rows = append(rows, row.Cells)
		}
		group := aligned(rows, table.Columns)
		group[0].Tone = widget.Quiet
		for i := range group[1:] {
			group[i+1].Row = first + i + 1
		}
		lines = append(lines, group...)
	}
	return lines
}

// aligned lines up rows of cells.
func aligned(rows [][]string, columns []view.Column) []widget.Line {
	widths := make([]int, len(columns))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]widget.Line, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			gap := widget.Spaces(widths[i] - ansi.StringWidth(cell))
			if columns[i].Right {
				cell, gap = gap, cell
			}
			line.WriteString(cell + gap + "  ")
		}
		lines[n].Text = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// figuresText returns figures on one line, as in "Moves 3, Time 0:07".
func figuresText(figures []scene.Figure) string { return pages.InLine(figures, ", ") }
