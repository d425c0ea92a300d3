package consoleui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// textGrid is a board as line mode prints it, with numbered rows and columns.
type textGrid struct {
	shown scene.Scene
	scene.Layout
	// margin is the width of a row's number, and width that of a square.
	margin, width int
}

// boardText draws the board. A square with odds shows them in place of its character, and the
// headers of the rows follow them.
func boardText(shown scene.Scene) string {
	rows, cols := shown.Game.Size()
	g := textGrid{shown: shown, Layout: shown.Layout(), margin: len(strconv.Itoa(rows))}
	g.width = max(len(strconv.Itoa(cols)), g.Label) + 1
	if shown.Advice.Odds != nil {
		g.width = max(g.width, len(" 100%"))
	}
	beside, above := shown.Headers()
	for _, h := range above {
		for _, label := range h.Labels {
			g.width = max(g.width, utf8.RuneCountInString(label)+1)
		}
	}
	lines := append(g.headers(above), g.line("", func(col int) (string, bool) { return strconv.Itoa(col + 1), false }))
	for row := range rows {
		if g.RowRules != nil && g.RowRules[row] {
			lines = append(lines, g.rule(row))
		}
		line := g.row(row)
		if beside != nil {
			line += "   " + strings.Join(beside[row].Labels, " ")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// line lines up a label for each column, and a bar before those that have a thick edge there.
func (g textGrid) line(number string, column func(col int) (label string, thick bool)) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%*s ", g.margin, number)
	_, cols := g.shown.Game.Size()
	for col := range cols {
		label, thick := column(col)
		if g.ColRules != nil && g.ColRules[col] {
			out.WriteString(map[bool]string{true: " |", false: "  "}[thick])
		}
		out.WriteString(strings.Repeat(" ", max(g.width-utf8.RuneCountInString(label), 1)) + label)
	}
	return out.String()
}

func (g textGrid) row(row int) string {
	return g.line(strconv.Itoa(row+1), func(col int) (string, bool) {
		at := framework.Point{Row: row, Col: col}
		square := g.shown.Square(at)
		label := cmp.Or(square.Label, text.Printable(string(square.Char)))
		if square.HasOdds {
			label = strconv.Itoa(square.Percent()) + "%"
		}
		return label, g.ColRules[col] && g.shown.Edges(at)&framework.Left != 0
	})
}

func (g textGrid) rule(row int) string {
	return g.line("", func(col int) (string, bool) {
		edges := g.shown.Edges(framework.Point{Row: row, Col: col})
		return map[bool]string{true: "-"}[edges&framework.Top != 0], edges&framework.Left != 0
	})
}

// headers returns the labels above the columns, and a blank line under them.
func (g textGrid) headers(above scene.Headers) (lines []string) {
	for up := above.Depth(); up > 0; up-- {
		lines = append(lines, strings.TrimRight(g.line("", func(col int) (string, bool) {
			if labels := above[col].Labels; up <= len(labels) {
				return labels[len(labels)-up], false
			}
			return "", false
		}), " "))
	}
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	return lines
}

// notesText lists the small notes of the squares, or is empty.
func notesText(l messages.Language, shown scene.Scene) string {
	var parts []string
	rows, cols := shown.Game.Size()
	for i := range rows * cols {
		at := framework.Point{Row: i / cols, Col: i % cols}
		if notes := shown.Square(at).Notes; notes != "" {
			parts = append(parts, l.Say(messages.New("screen.notes-at").With("Notes", notes).Part("Place", move.Place(at))))
		}
	}
	return strings.Join(parts, "; ")
}
