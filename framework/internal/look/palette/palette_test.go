package palette

import (
	"image/color"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

type promise struct {
	Palette
	least float64
}

// styles returns each palette with the contrast that its inks keep on a square. WCAG asks 3 of
// large bold text, which is all that the traditional colours allow, 4.5 of any text, and 7 at its
// highest level.
func styles() map[string]promise {
	return map[string]promise{
		"light": {Light(), 4.5}, "dark": {Dark(), 4.5}, "classic": {Classic(false), 3}, "dark classic": {Classic(true), 3},
		"high contrast": {HighContrast(false), 7}, "dark high contrast": {HighContrast(true), 7},
	}
}

func wantContrast(t *testing.T, what string, least float64, ink color.Color, grounds ...color.Color) {
	t.Helper()
	for _, ground := range grounds {
		if ratio := testgame.Contrast(ink, ground); ratio < least {
			t.Errorf("%s: %v on %v has contrast %.2f, want %v", what, ink, ground, ratio, least)
		}
	}
}

func TestEveryInkReadsOnAnySquare(t *testing.T) {
	for name, p := range styles() {
		for ink := framework.Plain; ink <= framework.Gray; ink++ {
			wantContrast(t, name, p.least, p.On(framework.Open).Ink(ink), color.Gray{Y: p.Shadow}, color.Gray{Y: p.Highlight})
			wantContrast(t, name, p.least, p.On(framework.Closed).Ink(ink), p.RaisedTop, p.RaisedBottom)
			for _, face := range []framework.Face{framework.Open, framework.Closed} {
				paper, written := p.On(face).Fill(framework.Cell{Fill: ink, Solid: true, Color: ink})
				wantContrast(t, name+", filled", 4.5, written, paper)
			}
		}
	}
}

func TestTheWindowReadsInEveryStyle(t *testing.T) {
	for name, p := range styles() {
		least := max(p.least, 4.5)
		for ink := framework.Plain; ink <= framework.Gray; ink++ {
			wantContrast(t, name, least, p.Ink(ink), p.Window, p.Panel)
		}
		wantContrast(t, name, least, p.Ink(framework.Plain), p.Button)
		wantContrast(t, name, 3, p.Disabled(), p.Window, p.Panel)
		wantContrast(t, name, least, p.OnAccent, p.Accent)
	}
}

func TestHighContrastTellsClosedFromOpenByLightAlone(t *testing.T) {
	for _, p := range []Palette{HighContrast(false), HighContrast(true)} {
		wantContrast(t, "closed", 7, p.RaisedTop, color.Gray{Y: p.Shadow}, color.Gray{Y: p.Highlight})
	}
}

func TestSomeInkIsLegibleOnAnyGround(t *testing.T) {
	for hex := uint32(0); hex <= 0xffffff; hex += 0x010307 {
		wantContrast(t, "legible", 3, Legible(Light().Ink(framework.Blue), rgb(hex)), rgb(hex))
	}
}

func TestAnUnknownInkIsPlain(t *testing.T) {
	if got := Light().Ink(200); got != Light().Ink(framework.Plain) {
		t.Errorf("ink 200 is %v", got)
	}
}
