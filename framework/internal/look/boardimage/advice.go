package boardimage

import (
	"image"
	"math"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
)

// drawOdds tints a square and writes its odds.
func (s *sprites) drawOdds(dst *image.RGBA, percent int, under framework.Cell) {
	tint, ink := palette.Odds(percent)
	area, label, size := s.tile, dst, 0.38*float64(s.side)
	// A square with a colour or text has something of its own to show, such as a flag.
	if top := s.side * 3 / 5; under.Color != framework.Plain || under.Text != "" {
		area = func(_, y float64) float64 { return float64(top) - y }
		label, size = dst.SubImage(image.Rect(0, top, s.side, s.side-1)).(*image.RGBA), 0.3*float64(s.side)
	}
	fill(dst, area, palette.Faded(tint, 0.92))
	// A shaded foot keeps the square looking raised, and the sign tells odds from a clue.
	fill(dst, func(_, y float64) float64 { return 0.88*float64(s.side) - y }, palette.Faded(palette.Black(), 0.16))
	s.typeface.Write(label, strconv.Itoa(percent)+"%", size, ink)
}

// drawMark rings a square, and gives each conclusion a badge with a shape of its own. The
// badge sits in a corner, clear of any digit, and an open square, which speaks for itself, gets
// none but its sign.
func (s *sprites) drawMark(dst *image.RGBA, mark framework.Mark, under framework.Cell) {
	u, ink := float64(s.side)/100, palette.Mark(mark)
	switch {
	case mark == 0:
		return
	case mark == framework.Shaded:
		// Stripes tell it apart without colour.
		fill(dst, s.tile, palette.Faded(ink, 0.34))
		fill(dst, func(x, y float64) float64 { return max(s.tile(x, y), math.Abs(math.Mod(x+y, 25*u)-12.5*u)-3*u) }, palette.Faded(ink, 0.55))
		return
	case mark.Sign() != "":
		s.drawSign(dst, mark)
		return
	case mark == framework.Known:
		fill(dst, roundedSquare(28*u, 72*u, 22*u), palette.White())
		fill(dst, roundedSquare(33*u, 67*u, 17*u), ink)
		return
	}
	fill(dst, s.tile, palette.Faded(ink, 0.2))
	fill(dst, s.tile.rim(0, max(2, 9*u)), ink)
	if under.Face == framework.Closed {
		s.drawBadge(dst, mark, under.Text != "" || under.Color != framework.Plain)
	}
}

func (s *sprites) drawSign(dst *image.RGBA, mark framework.Mark) {
	paper, written := s.colours.Fill(framework.Decor{Fill: palette.SignInk(mark), Solid: true}, framework.Plain)
	corner := max(s.side*2/5, 8)
	fill(dst, s.tile, palette.Faded(paper, 0.14))
	fill(dst, s.tile.rim(0, max(2, 0.08*float64(s.side))), paper)
	fill(dst, roundedSquare(0, float64(corner), float64(corner)/4), paper)
	s.typeface.Write(dst.SubImage(image.Rect(-corner, 0, corner, corner)).(*image.RGBA), mark.Sign(), float64(corner), written)
}

func (s *sprites) drawBadge(dst *image.RGBA, mark framework.Mark, small bool) {
	u := float64(s.side) / 100
	if small {
		u *= 0.66
	}
	fill(dst, roundedSquare(2*u, 62*u, 30*u), palette.White())
	fill(dst, roundedSquare(6*u, 58*u, 26*u), palette.Mark(mark))
	for _, points := range map[framework.Mark][][]float64{
		framework.Safe:   {{19, 33, 28, 42, 45, 23}},
		framework.Danger: {{32, 17, 32, 34}, {32, 46, 32, 47}},
		framework.Guess:  {{23, 24, 26, 18, 33, 16, 40, 20, 40, 27, 32, 33, 32, 36}, {32, 47, 32, 48}},
		framework.Wrong:  {{22, 22, 42, 42}, {42, 22, 22, 42}},
	}[mark] {
		line := stroke(7, points...)
		fill(dst, func(x, y float64) float64 { return u * line(x/u, y/u) }, palette.White())
	}
}
