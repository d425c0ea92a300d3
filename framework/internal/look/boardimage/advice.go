package boardimage

import (
	"image"
	"strconv"

	"example.com/gridgame/framework"
)

// The colours of advice, which are the same in both themes.
const (
	evidence = 0xf59f00
	safe     = 0x178a41
	danger   = 0xd02336
	guess    = 0x8145d9
	// Odds short of certainty run from unlikely to likely, under dark figures.
	unlikely = 0xf1f9c9
	likely   = 0xff8f4d
)

// drawOdds tints a square and writes its odds. Only certainty is green or red, so
// that it stands out from a near miss.
func (s *sprites) drawOdds(dst *image.RGBA, percent int, under framework.Cell) {
	// Most odds in a game are low, so the scale ends a little past even.
	tint, ink := mix(rgb(unlikely), rgb(likely), min(float64(percent)/60, 1)), Light().Ink(framework.Plain)
	switch percent {
	case 0:
		tint, ink = rgb(safe), rgb(white)
	case 100:
		tint, ink = rgb(danger), rgb(white)
	}
	area, label, size := s.tile, dst, 0.38*float64(s.side)
	// A square with a colour or text has something of its own to show, such as a flag.
	if top := s.side * 3 / 5; under.Color != framework.Plain || under.Text != "" {
		area = func(_, y float64) float64 { return float64(top) - y }
		label, size = dst.SubImage(image.Rect(0, top, s.side, s.side-1)).(*image.RGBA), 0.3*float64(s.side)
	}
	fill(dst, area, faded(tint, 0.92))
	// A shaded foot keeps the square looking raised, and the sign tells odds from a clue.
	fill(dst, func(_, y float64) float64 { return 0.88*float64(s.side) - y }, faded(rgb(black), 0.16))
	s.typeface.Write(label, strconv.Itoa(percent)+"%", size, ink)
}

// drawMark rings a square, and gives each conclusion a badge with a shape of its
// own. The badge sits in a corner, and an open square, which speaks for itself,
// gets none.
func (s *sprites) drawMark(dst *image.RGBA, mark framework.Mark, under framework.Cell) {
	u := float64(s.side) / 100
	ring := func(hex uint32) {
		fill(dst, s.tile, faded(rgb(hex), 0.2))
		fill(dst, s.tile.rim(0, max(2, 9*u)), rgb(hex))
	}
	badge := func(hex uint32, strokes ...[]float64) {
		ring(hex)
		if under.Face != framework.Closed {
			return
		}
		fill(dst, roundedSquare(2*u, 62*u, 30*u), rgb(white))
		fill(dst, roundedSquare(6*u, 58*u, 26*u), rgb(hex))
		for _, points := range strokes {
			line := stroke(7, points...)
			fill(dst, func(x, y float64) float64 { return u * line(x/u, y/u) }, rgb(white))
		}
	}
	switch mark {
	case framework.Evidence:
		ring(evidence)
	case framework.Safe:
		badge(safe, []float64{19, 33, 28, 42, 45, 23})
	case framework.Danger:
		badge(danger, []float64{32, 17, 32, 34}, []float64{32, 46, 32, 47})
	case framework.Guess:
		badge(guess, []float64{23, 24, 26, 18, 33, 16, 40, 20, 40, 27, 32, 33, 32, 36}, []float64{32, 47, 32, 48})
	case framework.Wrong:
		badge(danger, []float64{22, 22, 42, 42}, []float64{42, 22, 22, 42})
	}
}
