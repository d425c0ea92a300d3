package widget

import (
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/scene"
)

// lightJoint returns the character whose lines run to some sides.
func lightJoint(arms framework.Side) string {
	return string([]rune(" │─└││┌├─┘─┴┐┤┬┼")[arms&0xf])
}

// heavyJoint is the same with bold lines, which may end in the middle.
func heavyJoint(arms framework.Side) string {
	return string([]rune(" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")[arms&0xf])
}

// border returns what there is on a side of a square of the view.
func (d *drawing) border(r, c int, side framework.Side) scene.Border {
	return d.borders.Side(geometry.PlaceOf(d.drawnAt(r, c), side))
}

// uprightRule returns the character before a square of a row.
func (d *drawing) uprightRule(r, c int, row []square) string {
	border := d.border(r, c, framework.Left)
	sign := ruleSign(border, framework.Top|framework.Bottom)
	if _, after := signsOf(border.Mark); sign == " " {
		sign = after
	}
	var ground color.Color
	if c > 0 && c < len(row) {
		ground = d.sharedGround(row[c-1], row[c])
	}
	return d.theme.rulePen(border, ground).write(sign)
}

// levelRule returns the characters above a square, which hold its corner label.
func (d *drawing) levelRule(r, c int, upper, lower square) string {
	var border scene.Border
	if d.rowRuled(r) {
		border = d.border(r, c, framework.Top)
	}
	sign, width := ruleSign(border, framework.Left|framework.Right), d.shape.width
	if sign == " " && d.shape.large() {
		return seam(upper.pen, lower.pen, width)
	}
	text := strings.Repeat(sign, width)
	if border.Cross && !border.Line {
		text = Fit(Centre(sign, width), width)
	}
	before, after := signsOf(border.Mark)
	if border.Touch&scene.Cursor != 0 {
		before, after = "[", "]"
	}
	if before != " " {
		text = before + ansi.Cut(text, 1, width-1) + after
	}
	corner := ansi.Truncate(scene.PrintedCorner(lower.Corner), width, "")
	rest := d.theme.rulePen(border, d.sharedGround(upper, lower)).write(ansi.TruncateLeft(text, ansi.StringWidth(corner), ""))
	if corner == "" {
		return rest
	}
	return d.theme.Say(Heading, corner) + rest
}

// ruleSign returns the character of a side that runs between two sides of its own place.
func ruleSign(border scene.Border, arms framework.Side) string {
	switch {
	case border.Line:
		return heavyJoint(arms)
	case border.Cross:
		return "×"
	case border.Thick || border.Outline || border.Touch&(scene.Selected|scene.Hovered) != 0:
		return lightJoint(arms)
	}
	return " "
}

// junction returns the character at the upper left of a square, where rules meet.
func (d *drawing) junction(r, c int, upper, lower []square) string {
	place := geometry.PlaceOf(d.drawnAt(r, c), framework.Top|framework.Left)
	var light, heavy framework.Side
	for i, arm := range d.borders.Arms(place) {
		side := geometry.Sides()[i]
		switch level := side == framework.Left || side == framework.Right; {
		case level && !d.rowRuled(r):
		case arm.Line:
			heavy |= side
		case arm.Thick || arm.Outline:
			light |= side
		}
	}
	dot, sign := d.borders.Dot(place), lightJoint(light)
	switch {
	case heavy != 0:
		sign = heavyJoint(heavy)
	case d.geometry.Sided && light == 0:
		sign = "·"
	}
	var ground color.Color
	if c > 0 && c < len(lower) && d.sharedGround(upper[c-1], lower[c]) != nil {
		ground = d.sharedGround(upper[c], lower[c-1])
	}
	border := scene.Border{SideLook: framework.SideLook{Line: dot.Line, Color: dot.Color}, Touch: dot.Touch}
	border.Outline = dot.Outline || d.geometry.Sided // Either is written in the plain ink.
	return d.theme.rulePen(border, ground).write(sign)
}

// sharedGround returns the colour of the tinted region that two squares are in, or nil. The rule
// between them gets it too, so that the region is one patch of colour.
func (d *drawing) sharedGround(one, other square) color.Color {
	if !one.Tinted || !other.Tinted || one.Region != other.Region {
		return nil
	}
	return d.theme.ground(one)
}

// rulePen returns the way to write what lies on a side or a dot.
func (t Theme) rulePen(border scene.Border, ground color.Color) pen {
	p := pen{paper: ground, faint: true}
	switch {
	case border.Line || border.Cross:
		p = pen{ink: t.ink(border.Color), paper: ground, bold: border.Line}
	case border.Outline:
		p = pen{}
	}
	switch {
	case border.Touch&scene.Cursor != 0:
		p.reverse, p.faint = true, false
	case t.Depth != Rich:
		p.reverse = border.Touch&scene.Selected != 0
		p.underline, p.faint = border.Mark != 0, p.faint && border.Mark == 0
	case border.Touch&scene.Selected != 0:
		p = pen{ink: t.opposite().ink(framework.Plain), paper: t.palette().Accent}
	case border.Mark != 0:
		p = t.markPen(border.Mark)
	}
	return p
}
