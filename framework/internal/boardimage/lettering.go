package boardimage

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// write centres text on an image, at the given size in pixels or as much smaller
// as it takes to fit, and then shifts it down by drop pixels.
func write(dst *image.RGBA, typeface *opentype.Font, text string, size, drop float64, ink color.NRGBA) {
	face := faceAt(typeface, size)
	if face == nil {
		return
	}
	room := 0.8 * float64(dst.Rect.Dx())
	if width := float64(font.MeasureString(face, text)) / 64; width > room {
		if face = faceAt(typeface, size*room/width); face == nil {
			return
		}
	}
	bounds, _ := font.BoundString(face, text)
	capital, _ := font.BoundString(face, "H")
	// A baseline on a whole pixel keeps the tops and feet of the letters sharp.
	baseline := (fixed.I(dst.Rect.Dy())-capital.Min.Y)/2 + fixed.Int26_6(drop*64)
	pen := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Face: face, Dot: fixed.Point26_6{
		X: (fixed.I(dst.Rect.Dx()) - bounds.Min.X - bounds.Max.X) / 2, Y: fixed.I(baseline.Round()),
	}}
	pen.DrawString(text)
}

// writeWhite writes in white with a dark halo, which reads on any picture.
func writeWhite(dst *image.RGBA, typeface *opentype.Font, text string, size float64) {
	shadow := image.NewRGBA(dst.Rect)
	write(shadow, typeface, text, size, 0, faded(rgb(black), 0.22))
	reach := max(1, int(size/18))
	for y := -1; y <= 2; y++ {
		for x := -1; x <= 1; x++ {
			draw.Draw(dst, dst.Rect, shadow, image.Pt(x, -y).Mul(reach), draw.Over)
		}
	}
	write(dst, typeface, text, size, 0, rgb(white))
}

func faceAt(typeface *opentype.Font, size float64) font.Face {
	const pointsPerInch = 72 // which makes a point a pixel
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: pointsPerInch})
	if err != nil {
		return nil
	}
	return face
}
