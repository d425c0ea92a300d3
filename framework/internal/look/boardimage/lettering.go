package boardimage

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"example.com/gridgame/framework/internal/look/palette"
)

// Typeface is the font of the text on squares.
type Typeface struct{ font *opentype.Font }

// ParseTypeface reads a TrueType font.
func ParseTypeface(file []byte) (Typeface, error) {
	parsed, err := opentype.Parse(file)
	return Typeface{parsed}, err
}

// Write centres text on an image, at the given size in pixels or as much smaller
// as it takes to fit.
func (t Typeface) Write(dst *image.RGBA, text string, size float64, ink color.Color) {
	face := t.faceAt(size)
	if face == nil {
		return
	}
	room := float64(dst.Rect.Dx()) - 0.2*float64(dst.Rect.Dy())
	if width := float64(font.MeasureString(face, text)) / 64; width > room {
		face = t.faceAt(size * room / width)
		if face == nil {
			return
		}
	}
	capital, _ := font.BoundString(face, "H")
	// A baseline on a whole pixel keeps the tops and feet of the letters sharp.
	baseline := (fixed.I(dst.Rect.Min.Y+dst.Rect.Max.Y) - capital.Min.Y) / 2
	pen := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Face: face, Dot: fixed.Point26_6{
		X: (fixed.I(dst.Rect.Min.X+dst.Rect.Max.X) - font.MeasureString(face, text)) / 2, Y: fixed.I(baseline.Round()),
	}}
	pen.DrawString(text)
}

// writeWhite writes in white with a dark halo, which reads on any picture.
func (t Typeface) writeWhite(dst *image.RGBA, text string, size float64) {
	shadow := image.NewRGBA(dst.Rect)
	t.Write(shadow, text, size, palette.Faded(palette.Black(), 0.22))
	reach := max(1, int(size/18))
	for y := -1; y <= 2; y++ {
		for x := -1; x <= 1; x++ {
			draw.Draw(dst, dst.Rect, shadow, image.Pt(x, -y).Mul(reach), draw.Over)
		}
	}
	t.Write(dst, text, size, palette.White())
}

func (t Typeface) faceAt(size float64) font.Face {
	const pointsPerInch = 72 // which makes a point a pixel
	face, err := opentype.NewFace(t.font, &opentype.FaceOptions{Size: size, DPI: pointsPerInch})
	if err != nil {
		return nil
	}
	return face
}
