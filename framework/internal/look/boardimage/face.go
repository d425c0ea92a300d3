package boardimage

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
)

// tileOf returns the outline of a square, inside the gap between it and the next.
func tileOf(st style) shape {
	side := float64(st.side)
	if st.colours.Cut == palette.Bevelled {
		return roundedSquare(0, side, 0)
	}
	gap := max(1, math.Round(side/18))
	return roundedSquare(math.Floor(gap/2), side-math.Ceil(gap/2), side/8)
}

// drawFace draws the square itself, in the palette's cut.
func (s *sprites) drawFace(dst *image.RGBA, face framework.Face) {
	switch cut := s.colours.Cut; {
	case face == framework.Blank:
		cover(dst, dst.Rect, s.colours.Window)
	case face == framework.Closed && cut == palette.Bevelled:
		s.drawBevel(dst)
	case face == framework.Closed:
		for y := range s.side {
			cover(dst, image.Rect(0, y, s.side, y+1), palette.Mix(s.colours.RaisedTop, s.colours.RaisedBottom, float64(y)/float64(s.side)))
		}
	case s.bright:
	case cut == palette.Bevelled:
		line := max(1, s.side/20)
		cover(dst, image.Rect(0, 0, s.side, line), s.colours.Grid)
		cover(dst, image.Rect(0, 0, line, s.side), s.colours.Grid)
	case cut == palette.Outlined:
		fill(dst, s.tile.rim(-1, float64(max(1, s.side/32))), s.colours.Disabled())
	}
}

func (s *sprites) drawBevel(dst *image.RGBA) {
	side, width := float64(s.side), max(1, s.side/9)
	cover(dst, dst.Rect, s.colours.Shaded)
	fill(dst, func(x, y float64) float64 { return (x + y - side) / math.Sqrt2 }, s.colours.Lit)
	cover(dst, dst.Rect.Inset(width), s.colours.RaisedTop)
}

func cover(dst *image.RGBA, part image.Rectangle, c color.NRGBA) {
	draw.Draw(dst, part, image.NewUniform(c), image.Point{}, draw.Src)
}

// average returns the mean colour of a part of a sprite, as it shows over a ground.
func average(sprite *image.RGBA, part image.Rectangle, ground color.NRGBA) color.NRGBA {
	var sum [4]int
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for i, value := range sprite.Pix[sprite.PixOffset(part.Min.X, y):][:4*part.Dx()] {
			sum[i%4] += int(value)
		}
	}
	count := max(part.Dx()*part.Dy(), 1)
	over := func(i int, under uint8) uint8 { return uint8(sum[i]/count + int(under)*(0xff-sum[3]/count)/0xff) }
	return color.NRGBA{R: over(0, ground.R), G: over(1, ground.G), B: over(2, ground.B), A: 0xff}
}
