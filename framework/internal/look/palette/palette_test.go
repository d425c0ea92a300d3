package palette

import (
	"image/color"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestEveryInkReadsOnAnyBackground(t *testing.T) {
	for name, p := range map[string]Palette{"light": Light(), "dark": Dark()} {
		for ink := framework.Plain; ink <= framework.Gray; ink++ {
			for _, ground := range []color.Color{color.Gray{Y: p.Shadow}, color.Gray{Y: p.Highlight}, p.RaisedTop, p.RaisedBottom} {
				if ratio := testgame.Contrast(p.Ink(ink), ground); ratio < 4.5 {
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
