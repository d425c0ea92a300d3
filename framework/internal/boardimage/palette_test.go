package boardimage

import (
	"image/color"
	"math"
	"testing"

	"example.com/gridgame/framework"
)

// contrast is the ratio that WCAG defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) (sum float64) {
		r, g, b, _ := c.RGBA()
		for i, channel := range []uint32{r, g, b} {
			v := float64(channel) / 0xffff
			if v > 0.04045 {
				v = math.Pow((v+0.055)/1.055, 2.4)
			} else {
				v /= 12.92
			}
			sum += v * []float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryInkReadsOnAnyBackground(t *testing.T) {
	for name, p := range map[string]Palette{"light": Light(), "dark": Dark()} {
		for ink := framework.Plain; ink <= framework.Gray; ink++ {
			for _, ground := range []color.Color{color.Gray{Y: p.shadow}, color.Gray{Y: p.highlight}, p.raisedTop, p.raisedBottom} {
				if ratio := contrast(p.Ink(ink), ground); ratio < 4.5 {
					t.Errorf("%s ink %d on %v has contrast %.2f, want 4.5", name, ink, ground, ratio)
				}
			}
		}
	}
}

func TestAnUnknownInkIsPlain(t *testing.T) {
	if got := Light().Ink(200); got != Light().Ink(framework.Plain) {
		t.Errorf("ink 200 is %v", got)
	}
}
