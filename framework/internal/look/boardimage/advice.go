package boardimage

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
)

// drawOdds tints a square and writes its odds.
func (s *sprites) drawOdds(dst *image.RGBA, l look) {
	percent := l.percent
	tint, ink := palette.Odds(percent)
	area, label, size := s.tile, within(dst, s.content()), 0.38*float64(s.side)
	if s.colours.Cut == palette.Bevelled && !s.hexagonal() {
		area = roundedSquare(1, float64(s.side-1), 0) // These squares have no gap to part them.
	}
	// A square with a colour or text has something of its own to show, such as a flag.
	if top := s.side * 3 / 5; l.cell.Color != framework.Plain || l.cell.Text != "" || l.badged() {
		area = func(_, y float64) float64 { return float64(top) - y }
		label, size = within(dst, image.Rect(0, top, s.side, s.side-1)), 0.3*float64(s.side)
	}
	fill(dst, area, palette.Faded(tint, 0.92))
	// A shaded foot keeps the square looking raised, and the sign tells odds from a clue.
	foot := func(_, y float64) float64 { return 0.88*float64(s.side) - y }
	if s.hexagonal() {
		foot = func(x, y float64) float64 { return -s.tile(x, y+float64(s.side)/11) }
	}
	fill(dst, foot, palette.Faded(palette.Black(), 0.16))
	s.typeface.Write(label, strconv.Itoa(percent)+"%", size, ink)
}

// badged reports whether a square's mark puts something in its upper left corner. An open
// square, which speaks for itself, gets nothing there but its sign.
func (l look) badged() bool {
	switch l.mark {
	case framework.Safe, framework.Danger, framework.Guess, framework.Wrong:
		return l.cell.Face == framework.Closed
	case framework.Known:
		return l.occupied()
	}
	return l.mark.Sign() != ""
}

// occupied reports whether a square shows something that a mark must leave in sight.
func (l look) occupied() bool {
	return l.cell.Text != "" || l.cell.Label != "" || l.cell.Color != framework.Plain || l.percent != noOdds
}

// drawMark rings a square, and gives each conclusion a badge with a shape of its own.
func (s *sprites) drawMark(dst *image.RGBA, l look) {
	mark := l.mark
	u, ink := float64(s.side)/100, palette.Mark(mark)
	switch {
	case mark == 0:
		return
	case mark == framework.Shaded:
		// Stripes tell it apart without colour.
		fill(dst, s.ring, palette.Faded(ink, 0.34))
		fill(dst, func(x, y float64) float64 { return max(s.ring(x, y), math.Abs(math.Mod(x+y+100*u, 25*u)-12.5*u)-3*u) }, palette.Faded(ink, 0.55))
		return
	case mark.Sign() != "":
		s.drawSign(dst, mark)
		return
	case mark == framework.Known && l.badged():
		fill(dst, roundedSquare(4*u, 38*u, 17*u), palette.White())
		fill(dst, roundedSquare(8*u, 34*u, 13*u), ink)
		return
	case mark == framework.Known:
		fill(dst, roundedSquare(28*u, 72*u, 22*u), palette.White())
		fill(dst, roundedSquare(33*u, 67*u, 17*u), ink)
		return
	}
	fill(dst, s.ring, palette.Faded(ink, 0.2))
	fill(dst, s.ring.rim(0, s.markWidth()), ink)
	if l.badged() {
		s.drawBadge(dst, mark, l.occupied())
	}
}

func (s *sprites) markWidth() float64 {
	if s.sided {
		return s.ringWidth() // It must not be taken for a line.
	}
	return max(2, 0.09*float64(s.side))
}

// markInk returns the colour of any mark.
func (s *sprites) markInk(mark framework.Mark) color.NRGBA {
	if mark.Sign() == "" {
		return palette.Mark(mark)
	}
	paper, _ := s.colours.Fill(framework.Cell{Fill: palette.SignInk(mark), Solid: true})
	return paper
}

func (s *sprites) drawSign(dst *image.RGBA, mark framework.Mark) {
	paper, written := s.colours.Fill(framework.Cell{Fill: palette.SignInk(mark), Solid: true})
	corner := max(s.side*2/5, 8)
	fill(dst, s.ring, palette.Faded(paper, 0.14))
	fill(dst, s.ring.rim(0, max(2, 0.08*float64(s.side))), paper)
	badge := image.Rect(0, 0, corner, corner)
	if s.hexagonal() {
		badge = badge.Add(image.Pt(0, s.side/6)) // A hexagon has no corner up there.
	}
	fill(dst, roundedRect(0, float64(badge.Min.Y), float64(corner), float64(badge.Max.Y), float64(corner)/4), paper)
	s.typeface.Write(within(dst, badge), mark.Sign(), 0.7*float64(corner), written)
}

func (s *sprites) drawBadge(dst *image.RGBA, mark framework.Mark, small bool) {
	// The badge is drawn in a box of 64 units: in the corner if small, and else in the middle.
	u := float64(s.side) / 88
	from := 12 * u
	if small {
		u, from = float64(s.side)/150, 0
	}
	fill(dst, roundedSquare(from+2*u, from+62*u, 30*u), palette.White())
	fill(dst, roundedSquare(from+6*u, from+58*u, 26*u), palette.Mark(mark))
	for _, points := range map[framework.Mark][][]float64{
		framework.Safe:   {{19, 33, 28, 42, 45, 23}},
		framework.Danger: {{32, 17, 32, 34}, {32, 46, 32, 47}},
		framework.Guess:  {{23, 24, 26, 18, 33, 16, 40, 20, 40, 27, 32, 33, 32, 36}, {32, 47, 32, 48}},
		framework.Wrong:  {{22, 22, 42, 42}, {42, 22, 22, 42}},
	}[mark] {
		line := stroke(7, points...)
		fill(dst, func(x, y float64) float64 { return u * line((x-from)/u, (y-from)/u) }, palette.White())
	}
}
