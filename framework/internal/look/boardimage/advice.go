package boardimage

import (
	"image"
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

// drawMark rings a square, and gives each conclusion a badge with a shape of its
// own. The badge sits in a corner, and an open square, which speaks for itself,
// gets none.
func (s *sprites) drawMark(dst *image.RGBA, mark framework.Mark, under framework.Cell) {
	if mark == 0 {
		return
	}
	u, ink := float64(s.side)/100, palette.Mark(mark)
	fill(dst, s.tile, palette.Faded(ink, 0.2))
	fill(dst, s.tile.rim(0, max(2, 9*u)), ink)
	badge := func(strokes ...[]float64) {
		if under.Face != framework.Closed {
			return
		}
		fill(dst, roundedSquare(2*u, 62*u, 30*u), palette.White())
		fill(dst, roundedSquare(6*u, 58*u, 26*u), ink)
		for _, points := range strokes {
			line := stroke(7, points...)
			fill(dst, func(x, y float64) float64 { return u * line(x/u, y/u) }, palette.White())
		}
	}
	switch mark {

	case framework.Safe:
		badge([]float64{19, 33, 28, 42, 45, 23})
	case framework.Danger:
		badge([]float64{32, 17, 32, 34}, []float64{32, 46, 32, 47})
	case framework.Guess:
		badge([]float64{23, 24, 26, 18, 33, 16, 40, 20, 40, 27, 32, 33, 32, 36}, []float64{32, 47, 32, 48})
	case framework.Wrong:
		badge([]float64{22, 22, 42, 42}, []float64{42, 22, 22, 42})
	}
}
