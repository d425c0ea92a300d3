package boardimage

import (
	"image"
	"image/color"
	"image/draw"

	"example.com/gridgame/framework/internal/pictures"
)

// newBackdrop returns what lies behind the squares: the background in full colour
// if bright, and else a soft grayscale copy of it. The background may be nil.
func newBackdrop(background pictures.Picture, size image.Point, palette Palette, bright bool) *image.RGBA {
	backdrop := image.NewRGBA(image.Rectangle{Max: size})
	plain := mix(palette.shadow, palette.highlight, 0.6)
	draw.Draw(backdrop, backdrop.Rect, image.NewUniform(plain), image.Point{}, draw.Src)
	if background == nil {
		return backdrop
	}
	draw.Draw(backdrop, backdrop.Rect, background.Fill(size.X, size.Y), image.Point{}, draw.Over)
	if bright {
		return backdrop
	}
	var grays [256]color.NRGBA
	for level := range grays {
		grays[level] = mix(palette.shadow, palette.highlight, float64(level)/255)
	}
	for pixel := backdrop.Pix; len(pixel) >= 4; pixel = pixel[4:] {
		level, _, _ := color.RGBToYCbCr(pixel[0], pixel[1], pixel[2])
		pixel[0], pixel[1], pixel[2] = grays[level].R, grays[level].G, grays[level].B
	}
	return backdrop
}
