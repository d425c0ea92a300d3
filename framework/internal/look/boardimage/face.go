package boardimage

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
)

// gap returns the width of the line between two squares.
func (s *sprites) gap() int { return max(1, int(math.Round(float64(s.side)/18))) }

// newTile returns the outline of a square, inside the gap between it and the next.
func (s *sprites) newTile() shape {
	side, gap, bevelled := float64(s.side), float64(s.gap()), s.colours.Cut == palette.Bevelled
	switch {
	case s.hexagonal() && bevelled:
		return hexagon(s.bounds, max(0.6, side/50), 0)
	case s.hexagonal():
		return hexagon(s.bounds, max(0.75, side/30), side/8)
	case bevelled:
		return roundedSquare(0, side, 0)
	}
	return roundedSquare(math.Floor(gap/2), side-math.Ceil(gap/2), side/8)
}

// drawFace draws the square itself, in the palette's cut.
func (s *sprites) drawFace(dst *image.RGBA, face framework.Face) {
	switch cut := s.colours.Cut; {
	case face == framework.Blank, face == framework.Open && s.sided && !s.pictured:
		// Where lines are drawn between dots, the squares are plain paper.
		cover(dst, dst.Rect, s.colours.Window)
	case face == framework.Closed && cut == palette.Bevelled && !s.hexagonal():
		s.drawBevel(dst)
	case face == framework.Closed:
		for y := range dst.Rect.Dy() {
			line := image.Rect(dst.Rect.Min.X, dst.Rect.Min.Y+y, dst.Rect.Max.X, dst.Rect.Min.Y+y+1)
			cover(dst, line, palette.Mix(s.colours.RaisedTop, s.colours.RaisedBottom, float64(y)/float64(dst.Rect.Dy())))
		}
	case s.bright || s.sided:
	case cut == palette.Bevelled && !s.hexagonal():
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

// raiseHexagon makes a closed hexagon look raised. It comes after the piece, which may have
// covered the face and has lost its own square frame.
func (s *sprites) raiseHexagon(dst *image.RGBA, covered bool) {
	side := float64(s.side)
	switch {
	case s.colours.Cut == palette.Bevelled:
		// The light falls on the three sides that face up and to the left.
		bevel, lit := s.tile.rim(-1, max(1, side/9)), func(x, y float64) float64 { return (x-side/2)/2 + (y-side/2)*0.866 }
		fill(dst, bevel, s.colours.Shaded)
		fill(dst, func(x, y float64) float64 { return max(bevel(x, y), lit(x, y)) }, s.colours.Lit)
	case s.colours.Cut == palette.Rounded && covered:
		fill(dst, func(x, y float64) float64 { return -s.tile(x, y-side/16) }, palette.Faded(palette.White(), 0.16))
		fill(dst, func(x, y float64) float64 { return -s.tile(x, y+side/11) }, palette.Faded(palette.Black(), 0.16))
	}
}

// drawGap draws a square's share of the lines that part it from its neighbours.
func (s *sprites) drawGap(dst *image.RGBA, l look) {
	switch {
	case l.loose:
		erase(dst, s.tile.outside())
	case l.cell.Face == framework.Blank && (s.sided || s.hexagonal()), l.cell.Face == framework.Open && s.sided:
	case s.bright:
		// Without gaps, the open squares of a win join up into one picture.
		erase(dst, s.tile.outside())
	case s.pictured && l.cell.Face == framework.Open && s.colours.Cut == palette.Rounded:
		// Faint gaps leave the picture whole, and the squares can still be counted.
		erase(dst, s.tile.outside())
		fill(dst, s.tile.outside(), palette.Faded(s.colours.Grid, 0.4))
	default:
		fill(dst, s.tile.outside(), s.colours.Grid)
	}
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
