package boardimage

import (
	"image"
	"image/color"
	"slices"

	"example.com/gridgame/framework"
)

// turnedPiece names a picture, and how many quarters it is turned.
type turnedPiece struct {
	name  string
	turns uint8
}

// piece returns the picture of a cell as it is laid on a sprite, or nil.
func (s *sprites) piece(cell framework.Cell) *image.RGBA {
	key := turnedPiece{cell.Piece, cell.Turns % 4}
	if s.scaled[key] != nil {
		return s.scaled[key]
	}
	picture := s.pieces.Piece(s.colours.Pieces, cell.Piece)
	if picture == nil {
		return nil
	}
	pixels := picture.Fill(s.side, s.side)
	for range key.turns {
		pixels = turned(pixels)
	}
	if s.hexagonal() {
		pixels = extended(pixels, s.bounds)
	}
	s.scaled[key] = pixels
	return pixels
}

// turned returns a square picture turned clockwise by a quarter.
func turned(picture *image.RGBA) *image.RGBA {
	out, side := image.NewRGBA(picture.Rect), picture.Rect.Dx()
	for y := range side {
		for x := range side {
			out.SetRGBA(side-1-y, x, picture.RGBAAt(x, y))
		}
	}
	return out
}

// extended makes a square picture fit a hexagon. If it shows something on an opaque ground, that
// ground is carried on to the hexagon's bounds, in place of whatever frame the picture has. Any
// other picture is returned as it is.
func extended(picture *image.RGBA, bounds image.Rectangle) *image.RGBA {
	side := picture.Rect.Dx()
	kept := picture.Rect.Inset((side*12 + 99) / 100)
	if kept.Empty() || !within(picture, kept).Opaque() {
		return picture
	}
	left, right := groundOf(picture, image.Rect(kept.Min.X, kept.Min.Y, kept.Min.X+1, kept.Max.Y)), groundOf(picture, image.Rect(kept.Max.X-1, kept.Min.Y, kept.Max.X, kept.Max.Y))
	top, bottom := groundOf(picture, image.Rect(kept.Min.X, kept.Min.Y, kept.Max.X, kept.Min.Y+1)), groundOf(picture, image.Rect(kept.Min.X, kept.Max.Y-1, kept.Max.X, kept.Max.Y))
	out := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if image.Pt(x, y).In(kept) {
				out.SetRGBA(x, y, picture.RGBAAt(x, y))
				continue
			}
			// The ground may be a gradient, which goes on at the same slope.
			across, down := float64(2*x+1-side)/float64(2*kept.Dx()), float64(2*y+1-side)/float64(2*kept.Dy())
			level := func(i int) uint8 {
				middle := (left[i] + right[i] + top[i] + bottom[i]) / 4
				return uint8(min(max(middle+across*(right[i]-left[i])+down*(bottom[i]-top[i])+0.5, 0), 0xff))
			}
			out.SetRGBA(x, y, color.RGBA{R: level(0), G: level(1), B: level(2), A: 0xff})
		}
	}
	return out
}

// groundOf returns the median red, green and blue of a part of a picture. Something small that
// reaches into that part does not change it.
func groundOf(picture *image.RGBA, part image.Rectangle) (ground [3]float64) {
	for channel := range ground {
		var levels []uint8
		for y := part.Min.Y; y < part.Max.Y; y++ {
			for x := part.Min.X; x < part.Max.X; x++ {
				levels = append(levels, picture.Pix[picture.PixOffset(x, y)+channel])
			}
		}
		slices.Sort(levels)
		ground[channel] = float64(levels[len(levels)/2])
	}
	return ground
}
