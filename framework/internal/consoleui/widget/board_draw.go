package widget

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// Draw returns the lines of the view. It asks the scene only for squares in view.
func (b *Board) Draw(theme Theme, shown scene.Scene) []string {
	beside, above := shown.Headers()
	lines, margin := b.drawHeaders(theme, above), Spaces(b.shape.left)
	upper := make([]square, b.cols.shown)
	for r := range b.rows.shown {
		row := make([]square, b.cols.shown)
		for c := range row {
			at := framework.Point{Row: b.rows.first + r, Col: b.cols.first + c}
			row[c] = square{Square: shown.Square(at), at: at}
			if b.rules.Detailed {
				row[c].Edges = shown.Edges(at)
			}
			row[c].pen = theme.pen(row[c])
		}
		if ruled := b.rows.ruled(b.rules.RowRules, r); ruled || b.shape.large() {
			lines = append(lines, margin+b.drawBetween(theme, upper, row, ruled))
		}
		lines, upper = append(lines, b.drawClues(theme, beside, b.rows.first+r)+b.drawRow(theme, row)), row
	}
	if b.shape.large() {
		lines = append(lines, margin+b.drawBetween(theme, upper, make([]square, len(upper)), false))
	}
	if b.shape.sideBar {
		for i, sign := range b.rows.bar(theme, len(lines)-b.shape.top, upright()) {
			lines[b.shape.top+i] += sign
		}
	}
	if xs, _ := b.places(); b.shape.footBar {
		lines = append(lines, margin+strings.Join(b.cols.bar(theme, xs[len(xs)-1]-xs[0], level()), ""))
	}
	return lines
}

// across joins what is drawn for each column in view, and for each rule between two.
func (b *Board) across(column, rule func(c int) string) string {
	var line strings.Builder
	for c := range b.cols.shown {
		if b.cols.ruled(b.rules.ColRules, c) {
			line.WriteString(rule(c))
		}
		line.WriteString(column(c))
	}
	return line.String()
}

// edge returns the sign of a thick edge, or a space where there is none.
func edge(theme Theme, thick bool, sign string) string {
	if !thick {
		return Spaces(ansi.StringWidth(sign))
	}
	return theme.Say(Quiet, sign)
}

func (b *Board) drawRow(theme Theme, row []square) string {
	return b.across(func(c int) string {
		s := row[c]
		if b.shape.width < mediumWidth {
			// A small square has no room for brackets.
			s.pen.underline = s.is(scene.Hovered | scene.Selected)
		}
		return s.pen.write(s.label(b.shape.width))
	}, func(c int) string { return edge(theme, row[c].Edges&framework.Left != 0, "│") })
}

// drawBetween returns the line between two rows: a rule, or else the seam of large squares.
func (b *Board) drawBetween(theme Theme, upper, lower []square, ruled bool) string {
	thick := func(c int) bool { return ruled && lower[c].Edges&framework.Top != 0 }
	return b.across(func(c int) string {
		if thick(c) || !b.shape.large() {
			return edge(theme, thick(c), strings.Repeat("─", b.shape.width))
		}
		return seam(upper[c].pen, lower[c].pen, b.shape.width)
	}, func(c int) string {
		upright := (upper[c].Edges|lower[c].Edges)&framework.Left != 0
		switch level := thick(c-1) || thick(c); {
		case level && upright:
			return edge(theme, true, "┼")
		case level:
			return edge(theme, true, "─")
		}
		return edge(theme, upright, "│")
	})
}

// drawHeaders returns the lines of the labels above the columns, which line up against the board.
func (b *Board) drawHeaders(theme Theme, headers scene.Headers) (lines []string) {
	for up := b.shape.top; up > 0; up-- {
		lines = append(lines, Spaces(b.shape.left)+b.across(func(c int) string {
			h := headers[b.cols.first+c]
			if up > len(h.Labels) {
				return Spaces(b.shape.width)
			}
			return theme.clue(h, Fit(Centre(h.Labels[len(h.Labels)-up], b.shape.width), b.shape.width))
		}, func(int) string { return " " }))
	}
	return lines
}

// drawClues returns the labels beside a row.
func (b *Board) drawClues(theme Theme, headers scene.Headers, row int) string {
	if headers == nil {
		return ""
	}
	line := Spaces(b.shape.left)
	for _, label := range headers[row].Labels {
		line += Spaces(b.shape.clue-ansi.StringWidth(label)) + label + " "
	}
	return theme.clue(headers[row], ansi.TruncateLeft(line, ansi.StringWidth(line)-b.shape.left, ""))
}

func (t Theme) clue(h framework.Header, text string) string {
	return pen{ink: t.ink(h.Color), faint: h.Color == framework.Gray, bold: h.Color != framework.Gray}.write(text)
}
