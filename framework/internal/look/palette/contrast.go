package palette

import (
	"image/color"
	"math"
)

// Legible returns an ink if it reads on a ground, and else white or black, whichever does. White
// is preferred, as it is what the pieces are drawn in.
func Legible(ink, ground color.NRGBA) color.NRGBA {
	// What WCAG asks of large text.
	const least = 3
	switch {
	case contrast(ink, ground) >= least:
		return ink
	case contrast(White(), ground) >= least:
		return White()
	}
	return Black()
}

func contrast(a, b color.NRGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x/y, y/x)
}

func luminance(c color.NRGBA) float64 {
	linear := func(level uint8) float64 {
		share := float64(level) / 0xff
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
