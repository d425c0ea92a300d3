package boardimage

import (
	"image"
	"image/color"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Typeface is the fonts of the text on squares. A character comes from the first that has it.
type Typeface struct{ fonts []*opentype.Font }

// ParseTypeface reads one TrueType font or more.
func ParseTypeface(files ...[]byte) (t Typeface, err error) {
	for _, file := range files {
		parsed, err := opentype.Parse(file)
		if err != nil {
			return t, err
		}
		t.fonts = append(t.fonts, parsed)
	}
	return t, nil
}

// Has reports whether any of the fonts has a character.
func (t Typeface) Has(char rune) bool { return t.fontFor(char) >= 0 }

// fontFor returns the place of the first font that has a character, or -1.
func (t Typeface) fontFor(char rune) int {
	return slices.IndexFunc(t.fonts, func(f *opentype.Font) bool {
		glyph, _ := f.GlyphIndex(nil, char)
		return glyph != 0
	})
}

// line is a text at one size, with the face of each of its characters.
type line struct {
	chars []rune
	faces []font.Face
	// width is that of all the text, and rise how far its middle is above the baseline.
	width, rise fixed.Int26_6
}

// set returns a text at a size in pixels, which has no characters if that is too small.
func (t Typeface) set(text string, size float64) (l line) {
	const pointsPerInch = 72 // which makes a point a pixel
	faces := make([]font.Face, len(t.fonts))
	for i, f := range t.fonts {
		face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: pointsPerInch})
		if err != nil {
			return l
		}
		faces[i] = face
	}
	capital, _ := font.BoundString(faces[0], "H")
	l.rise = -capital.Min.Y / 2
	for _, char := range text {
		at := max(t.fontFor(char), 0)
		bounds, advance := font.BoundString(faces[at], string(char))
		l.chars, l.faces, l.width = append(l.chars, char), append(l.faces, faces[at]), l.width+advance
		if at > 0 && text == string(char) {
			l.rise = -(bounds.Min.Y + bounds.Max.Y) / 2 // A symbol has no baseline to share.
		}
	}
	return l
}

// Write centres text on an image, at the given size in pixels or as much smaller
// as it takes to fit.
func (t Typeface) Write(dst *image.RGBA, text string, size float64, ink color.Color) {
	l, room := t.set(text, size), float64(dst.Rect.Dx())-0.2*float64(dst.Rect.Dy())
	if len(l.chars) == 1 && text[0] >= utf8.RuneSelf && !unicode.IsLetter(l.chars[0]) {
		// Fonts draw a symbol as narrow as a letter, and alone on a square it has more room.
		const larger = 1.45
		size *= larger
		l = t.set(text, size)
	}
	if width := float64(l.width) / 64; width > room {
		l = t.set(text, size*room/width)
	}
	l.draw(dst, (fixed.I(dst.Rect.Min.X+dst.Rect.Max.X)-l.width)/2, ink)
}

// writeFromLeft is Write for a text that begins at the left of the image.
func (t Typeface) writeFromLeft(dst *image.RGBA, text string, size float64, ink color.Color) {
	l := t.set(text, size)
	if width, room := float64(l.width)/64, float64(dst.Rect.Dx()); width > room {
		l = t.set(text, size*room/width)
	}
	l.draw(dst, fixed.I(dst.Rect.Min.X), ink)
}

// draw writes a line across the middle of an image.
func (l line) draw(dst *image.RGBA, left fixed.Int26_6, ink color.Color) {
	// A baseline on a whole pixel keeps the tops and feet of the letters sharp.
	baseline := fixed.I(dst.Rect.Min.Y+dst.Rect.Max.Y)/2 + l.rise
	pen := font.Drawer{Dst: dst, Src: image.NewUniform(ink), Dot: fixed.Point26_6{X: left, Y: fixed.I(baseline.Round())}}
	for i, char := range l.chars {
		pen.Face = l.faces[i]
		pen.DrawString(string(char))
	}
}
