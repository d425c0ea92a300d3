package boardimage

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"example.com/gridgame/framework"
)

// drawFill colours a square, and returns the ink of what is written on it.
func (s *sprites) drawFill(dst *image.RGBA, l look) color.NRGBA {
	paper, ink := s.colours.On(l.cell.Face).Fill(l.cell)
	draw.Draw(dst, dst.Rect, image.NewUniform(paper), image.Point{}, draw.Over)
	return ink
}

// drawNotes writes small characters in rows, where a space keeps a place empty.
func (s *sprites) drawNotes(dst *image.RGBA, notes string, ink color.NRGBA) {
	chars := []rune(notes)
	across := max(int(math.Ceil(math.Sqrt(float64(len(chars))))), 3)
	rim := s.side / 12
	edge := func(n int) int { return rim + n*(s.side-2*rim)/across }
	for i, char := range chars {
		place := image.Rect(edge(i%across), edge(i/across), edge(i%across+1), edge(i/across+1))
		s.typeface.Write(dst.SubImage(place).(*image.RGBA), string(char), 0.95*float64(place.Dy()), ink)
	}
}

// drawEdges draws a square's half of each thick line. The half is the same on both sides of
// the gap, which is not always.
func (s *sprites) drawEdges(dst *image.RGBA, edges framework.Side) {
	gap := max(1, int(math.Round(float64(s.side)/18)))
	whole := max(2, gap)
	before, after, side := whole/2, whole-whole/2, s.side
	for edge, line := range map[framework.Side]image.Rectangle{
		framework.Top: image.Rect(0, 0, side, before), framework.Bottom: image.Rect(0, side-after, side, side),
		framework.Left: image.Rect(0, 0, before, side), framework.Right: image.Rect(side-after, 0, side, side),
	} {
		if edges&edge != 0 {
			draw.Draw(dst, line, image.NewUniform(s.colours.Ink(framework.Gray)), image.Point{}, draw.Src)
		}
	}
}
