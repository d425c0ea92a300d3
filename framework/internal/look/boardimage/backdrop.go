package boardimage

import (
	"image"
	"image/color"
	"image/draw"

	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/look/pictures"
)

// newBackdrop returns what lies behind the squares: the background in full colour
// if bright, and else a soft grayscale copy of it. The background may be nil.
func newBackdrop(background pictures.Picture, size image.Point, colours palette.Palette, bright bool) image.Image {
	const plainLevel = 160
	shade := func(level uint8) uint8 {
		return colours.Shadow + uint8(int(colours.Highlight-colours.Shadow)*int(level)/0xff)
	}
	plain := image.NewUniform(color.Gray{Y: shade(plainLevel)})
	if background == nil {
		return plain
	}
	picture := background.Fill(size.X, size.Y)
	if bright {
		backdrop := image.NewRGBA(picture.Rect)
		draw.Draw(backdrop, backdrop.Rect, plain, image.Point{}, draw.Src)
		draw.Draw(backdrop, backdrop.Rect, picture, image.Point{}, draw.Over)
		return backdrop
	}
	gray := image.NewGray(picture.Rect)
	for i := range gray.Pix {
		pixel := picture.Pix[4*i:]
		level, _, _ := color.RGBToYCbCr(pixel[0], pixel[1], pixel[2])
		gray.Pix[i] = shade(level + uint8(plainLevel*int(0xff-pixel[3])/0xff))
	}
	return gray
}
