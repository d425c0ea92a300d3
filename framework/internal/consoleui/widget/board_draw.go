package widget

import (
	"image"
	"strings"

	"example.com/gridgame/framework/internal/play/scene"
)

// drawing is one frame of a board in the making.
type drawing struct {
	*Board
	theme   Theme
	shown   scene.Scene
	headers scene.Headers
	borders scene.Borders
}

// Draw returns the lines of the view. It asks the scene only for squares in view.
func (b *Board) Draw(theme Theme, shown scene.Scene) []string {
	d := &drawing{Board: b, theme: theme, shown: shown, headers: shown.Headers()}
	if first := b.drawnAt(0, 0); b.survey.Detailed {
		d.borders = shown.Borders(image.Rect(first.Col, first.Row, first.Col+b.cols.shown, first.Row+b.rows.shown))
	}
	lines, room := d.cluesAbove(), b.shape.headers
	lines = append(lines, d.body()...)
	if b.shape.sideBar {
		for i, sign := range b.rows.bar(theme, len(lines)-room.top, upright()) {
			lines[room.top+i] += sign
		}
	}
	lines = append(lines, d.cluesBelow()...)
	if end, _ := b.end(); b.shape.footBar {
		lines = append(lines, Spaces(room.left)+strings.Join(b.cols.bar(theme, end-room.right-room.left, level()), ""))
	}
	return lines
}

// body returns the lines of the squares, with the clues beside them.
func (d *drawing) body() (lines []string) {
	none, room := make([]square, d.cols.shown), d.shape.headers
	upper := none
	for r := range d.rows.shown + 1 {
		row := none
		if r < d.rows.shown {
			row = d.squaresIn(r)
		}
		if d.rowRuled(r) || d.shape.large() {
			lines = append(lines, Spaces(room.left)+d.between(r, upper, row)+Spaces(room.right))
		}
		if r < d.rows.shown {
			lines = append(lines, d.cluesLeft(r)+d.row(r, row)+d.cluesRight(r))
		}
		upper = row
	}
	return lines
}

// squaresIn returns a row of the view.
func (d *drawing) squaresIn(r int) []square {
	row := make([]square, d.cols.shown)
	for c := range row {
		s, drawn := &row[c], d.drawnAt(r, c)
		at, _ := d.geometry.Real(drawn)
		s.Square, s.at, s.echo, s.bare = d.shown.Square(at), at, at != drawn, d.geometry.Sided
		switch {
		case s.echo:
			s.Touch = 0 // One cursor is enough.
		case d.shape.shift > 0:
			s.turn = (at.Col + 2*(at.Row&1)) % 3 // No two hexagons that touch have the same shade.
		case !d.survey.Framed:
			s.turn = (at.Row + at.Col) % 2
		}
		s.pen = d.theme.pen(*s)
	}
	return row
}

// across joins what is drawn for each column in view, and for each rule before or after one.
func (d *drawing) across(column, rule func(c int) string) string {
	var line strings.Builder
	for c := range d.cols.shown + 1 {
		if d.colRuled(c) {
			line.WriteString(rule(c))
		}
		if c < d.cols.shown {
			line.WriteString(column(c))
		}
	}
	return line.String()
}

// indent returns how far a row of the view is shifted.
func (d *drawing) indent(r int) int {
	return d.shape.shift * count(d.geometry.Shifted(d.drawnAt(r, 0).Row))
}

// inked returns how many columns of a square are coloured. Hexagons have a gap between them,
// where there is room for one.
func (d *drawing) inked() int { return d.shape.width - count(d.shape.shift > 1) }

func (d *drawing) row(r int, row []square) string {
	return Spaces(d.indent(r)) + d.across(func(c int) string {
		s := &row[c]
		if d.shape.width < mediumWidth {
			// A small square has no room for brackets.
			s.pen.underline = s.pen.underline || s.is(scene.Hovered|scene.Selected)
		}
		return s.pen.write(s.label(d.inked())) + Spaces(d.shape.width-d.inked())
	}, func(c int) string { return d.uprightRule(r, c, row) }) + Spaces(d.shape.shift-d.indent(r))
}

// between returns the line before a row: a rule, or else the seam of large squares.
func (d *drawing) between(r int, upper, lower []square) string {
	if d.shape.shift > 0 {
		return d.hexagonSeam(r, upper, lower)
	}
	return d.across(
		func(c int) string { return d.levelRule(r, c, upper[c], lower[c]) },
		func(c int) string { return d.junction(r, c, upper, lower) })
}

// hexagonSeam returns the seam between two rows that are shifted against each other.
func (d *drawing) hexagonSeam(r int, upper, lower []square) string {
	penAt := func(row []square, x int) pen {
		if x < 0 || x/d.shape.width >= len(row) || x%d.shape.width >= d.inked() {
			return pen{}
		}
		return row[x/d.shape.width].pen
	}
	var line strings.Builder
	for x := range d.cols.shown*d.shape.width + d.shape.shift {
		line.WriteString(seam(penAt(upper, x-d.indent(r-1)), penAt(lower, x-d.indent(r)), 1))
	}
	return line.String()
}
