package boardimage

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
)

// plainLevel is the gray where there is no picture.
const plainLevel = 140

// newBackdrop returns what lies behind the squares: the background in full colour
// if bright, and else a calm grayscale copy of it. The background may be nil.
func newBackdrop(background pictures.Picture, size image.Point, colours palette.Palette, bright bool) image.Image {
	var shades [256]uint8
	for level := range shades {
		shades[level] = colours.Shadow + uint8(int(colours.Highlight-colours.Shadow)*level/0xff)
	}
	plain := image.NewUniform(color.Gray{Y: shades[plainLevel]})
	switch {
	case background == nil:
		return plain
	case bright:
		backdrop := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(backdrop, backdrop.Rect, plain, image.Point{}, draw.Src)
		draw.Draw(backdrop, backdrop.Rect, background.Fill(size.X, size.Y), image.Point{}, draw.Over)
		return backdrop
	}
	gray := enlarged(calmed(background, size), size)
	for i, level := range gray.Pix {
		gray.Pix[i] = shades[level]
	}
	return gray
}

// calmed returns a small gray copy of a picture, in the shape of size, with only its large
// forms. Anything smaller than a square would look like dirt on it.
func calmed(background pictures.Picture, size image.Point) *image.Gray {
	const longSide = 56
	long := max(size.X, size.Y)
	picture := background.Fill(max(size.X*longSide/long, 1), max(size.Y*longSide/long, 1))
	gray := image.NewGray(picture.Rect)
	for i := range gray.Pix {
		pixel := picture.Pix[4*i:]
		level, _, _ := color.RGBToYCbCr(pixel[0], pixel[1], pixel[2])
		gray.Pix[i] = level + uint8(plainLevel*int(0xff-pixel[3])/0xff)
	}
	// A blur alone would turn a speck into a smudge, so the median takes it out first.
	return filtered(filtered(gray, 2, median), 1, mean)
}

// filtered replaces each level with a summary of those within a reach of it.
func filtered(from *image.Gray, reach int, summary func(levels []uint8) uint8) *image.Gray {
	out, width := image.NewGray(from.Rect), from.Rect.Dx()
	var levels []uint8
	for i := range out.Pix {
		near := image.Rect(-reach, -reach, reach+1, reach+1).Add(image.Pt(i%width, i/width)).Intersect(from.Rect)
		levels = levels[:0]
		for y := near.Min.Y; y < near.Max.Y; y++ {
			levels = append(levels, from.Pix[y*width+near.Min.X:y*width+near.Max.X]...)
		}
		out.Pix[i] = summary(levels)
	}
	return out
}

func median(levels []uint8) uint8 {
	slices.Sort(levels)
	return levels[len(levels)/2]
}

func mean(levels []uint8) uint8 {
	sum := 0
	for _, level := range levels {
		sum += int(level)
	}
	return uint8(sum / len(levels))
}

// enlarged scales bilinearly. The library's scalers are slow on anything but RGBA.
func enlarged(small *image.Gray, size image.Point) *image.Gray {
	const one = 256
	out, last := image.NewGray(image.Rectangle{Max: size}), small.Rect.Max.Sub(image.Pt(1, 1))
	row, across := make([]int, last.X+2), make([]int, size.X)
	for x := range across {
		across[x] = x * last.X * one / size.X
	}
	for y := range size.Y {
		down := y * last.Y * one / size.Y
		above, below := small.Pix[down/one*small.Stride:], small.Pix[min(down/one+1, last.Y)*small.Stride:]
		for x := range last.X + 1 {
			row[x] = int(above[x])*(one-down%one) + int(below[x])*(down%one)
		}
		for x, at := range across {
			out.Pix[y*size.X+x] = uint8((row[at/one]*(one-at%one) + row[at/one+1]*(at%one)) / (one * one))
		}
	}
	return out
}
