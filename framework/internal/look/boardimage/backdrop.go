package boardimage

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/disintegration/imaging"

	"example.com/gridgame/framework/internal/look/pictures"
)

// newBackdrop returns what lies behind the squares: the background in gray, or in full colour
// after a win. The background may be nil.
func newBackdrop(background pictures.Picture, size image.Point, st style) image.Image {
	ground := image.NewUniform(color.Gray{Y: st.colours.Ground})
	if background == nil {
		return ground
	}
	if !st.bright {
		background = pictures.ForGray(background)
	}
	picture := background.Fill(size.X, size.Y)
	if !picture.Opaque() {
		backed := image.NewRGBA(picture.Rect)
		draw.Draw(backed, backed.Rect, ground, image.Point{}, draw.Src)
		draw.Draw(backed, backed.Rect, picture, image.Point{}, draw.Over)
		picture = backed
	}
	if st.bright {
		return picture
	}
	if isBusy(picture) {
		const share = 6 // of a square's side, which leaves the picture's larger shapes
		draw.Draw(picture, picture.Rect, imaging.Blur(picture, float64(st.width)/share), image.Point{}, draw.Src)
	}
	return inGray(picture, st.colours.Shadow, st.colours.Highlight)
}

// isBusy reports whether a picture is so full of fine detail that numbers would be hard to find
// on it. That is where the green of one pixel differs much from the next, on average.
func isBusy(picture *image.RGBA) bool {
	const calmest, every = 12, 7
	change, pairs := 0, 0
	for i := 1; i+4 < len(picture.Pix); i += 4 * every {
		step := int(picture.Pix[i]) - int(picture.Pix[i+4])
		change, pairs = change+max(step, -step), pairs+1
	}
	return change > calmest*pairs
}

// inGray returns a picture in the grays between two levels. A picture that is dull, very dark or
// very bright is first given more contrast, so that it can be made out.
func inGray(picture *image.RGBA, shadow, highlight uint8) *image.Gray {
	gray := image.NewGray(picture.Rect)
	var counts [256]int
	for i := range gray.Pix {
		pixel := picture.Pix[4*i : 4*i+3]
		gray.Pix[i] = uint8((77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2])) >> 8)
		counts[gray.Pix[i]]++
	}
	darkest, brightest := usedLevels(counts, len(gray.Pix))
	var shades [256]uint8
	for level := range shades {
		stretched := min(max(level, darkest), brightest) - darkest
		shades[level] = shadow + uint8(int(highlight-shadow)*stretched/(brightest-darkest))
	}
	for i, level := range gray.Pix {
		gray.Pix[i] = shades[level]
	}
	return gray
}

// usedLevels returns the range that holds nearly all of a picture's pixels. It is never so narrow
// that stretching it would turn noise into a pattern.
func usedLevels(counts [256]int, pixels int) (darkest, brightest int) {
	const narrowest = 96
	outliers := pixels / 200
	for passed := counts[0]; passed <= outliers && darkest < 0xff; passed += counts[darkest] {
		darkest++
	}
	brightest = 0xff
	for passed := counts[0xff]; passed <= outliers && brightest > darkest; passed += counts[brightest] {
		brightest--
	}
	if lack := narrowest - (brightest - darkest); lack > 0 {
		darkest = min(max(darkest-lack/2, 0), 0xff-narrowest)
		brightest = darkest + narrowest
	}
	return darkest, brightest
}
