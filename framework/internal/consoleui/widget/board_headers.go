package widget

import (
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// headerRoom is the columns and the lines that the headers take on each side of a board.
type headerRoom struct{ left, top, right, bottom int }

// columns measures a label beside the board, with the space that parts it from the next.
func columns(l scene.Label) int { return max(l.Width, ansi.StringWidth(l.Text)) + 1 }

// roomFor returns the room that headers get, which is at most a width and a height in all.
func roomFor(h scene.Headers, width, height int) (room headerRoom) {
	room.left, room.right = scene.ShareOut(h.Left.Depth(columns), h.Right.Depth(columns), width)
	room.top, room.bottom = scene.ShareOut(h.Top.Depth(scene.Count), h.Bottom.Depth(scene.Count), height)
	return room
}

// share returns how far along an axis the player is looking, for headers that are too long to
// show whole. That is how far the view is scrolled, or else where the cursor is.
func (a *axis) share(cursor int) float64 {
	if a.cut() {
		return float64(a.first) / float64(a.total-a.shown)
	}
	return float64(cursor) / float64(max(a.total-1, 1))
}

func (d *drawing) crossing() framework.Point {
	if at := d.shown.Touches.Crossing; at != nil {
		return *at
	}
	return framework.Point{}
}

// headerAt returns the nth header of a strip, or an empty one where it has none.
func headerAt(strip scene.Strip, n int) scene.Header {
	if n < 0 || n >= len(strip) {
		return scene.Header{}
	}
	return strip[n]
}

// cluesLeft returns the labels to the left of a row, which line up against the board.
func (d *drawing) cluesLeft(r int) string {
	room := d.shape.headers.left
	line := d.cluesBeside(d.headers.Left, r, room, "", " ")
	return ansi.TruncateLeft(Spaces(room)+line, ansi.StringWidth(line), "")
}

func (d *drawing) cluesRight(r int) string {
	room := d.shape.headers.right
	return Fit(d.cluesBeside(d.headers.Right, r, room, " ", ""), room)
}

func (d *drawing) cluesBeside(strip scene.Strip, r, room int, before, after string) (line string) {
	h := headerAt(strip, d.drawnAt(r, 0).Row)
	for _, label := range h.Part(room, columns, d.cols.share(d.crossing().Col)) {
		line += d.theme.clue(h, label, before+Fit(label.Text, columns(label)-1)+after)
	}
	return line
}

// cluesAbove returns the lines of the labels above the columns, which line up against the board.
func (d *drawing) cluesAbove() []string {
	room := d.shape.headers.top
	return d.cluesAcross(d.headers.Top, room, func(line, labels int) int { return line - (room - labels) })
}

func (d *drawing) cluesBelow() []string {
	return d.cluesAcross(d.headers.Bottom, d.shape.headers.bottom, func(line, _ int) int { return line })
}

// cluesAcross returns some lines of labels. Nth says which of a header's labels belongs on a line.
func (d *drawing) cluesAcross(strip scene.Strip, room int, nth func(line, labels int) int) (lines []string) {
	if room == 0 {
		return nil
	}
	parts, width := make([]scene.Header, d.cols.shown), d.shape.width
	for c := range parts {
		parts[c] = headerAt(strip, d.drawnAt(0, c).Col)
		parts[c].Labels = parts[c].Part(room, scene.Count, d.rows.share(d.crossing().Row))
	}
	for line := range room {
		lines = append(lines, Spaces(d.shape.headers.left)+d.across(func(c int) string {
			h := parts[c]
			n := nth(line, len(h.Labels))
			if n < 0 || n >= len(h.Labels) {
				return Spaces(width)
			}
			return d.theme.clue(h, h.Labels[n], Fit(Centre(h.Labels[n].Text, width), width))
		}, func(int) string { return " " }))
	}
	return lines
}

// clue writes one label of a header.
func (t Theme) clue(h scene.Header, label scene.Label, text string) string {
	p := pen{ink: t.ink(label.Color), faint: label.Color == framework.Gray, bold: label.Color != framework.Gray}
	switch {
	case t.Depth != Rich:
		p.reverse, p.underline = h.Mark != 0, h.Lit
	case h.Mark != 0:
		p = t.markPen(h.Mark)
		p.underline = true
	case h.Lit:
		p.paper = t.palette().InLine
	}
	return p.write(text)
}
