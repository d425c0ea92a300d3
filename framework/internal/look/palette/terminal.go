package palette

import (
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
)

// Shade is one of the 256 colours that terminals show alike.
type Shade = ansi.IndexedColor

// BlackShade is black on any background.
const BlackShade Shade = 16

// Shades are the palette of a terminal with 256 colours.
type Shades struct {
	// Open and Closed alternate, so that squares stand apart without lines. Hexagons need three.
	Open, Closed [3]Shade
	// Marks are by framework.Mark.
	Marks [framework.Known + 1]Shade
	// Lit is behind the group that a click would take.
	Lit, Cursor Shade
	// InLine is behind the row and the column that light up.
	InLine         Shade
	regions        [regionColours]Shade
	Button, Accent Shade
	inks, tints    [framework.Gray + 1]Shade
	// odds runs from certainly safe to certainly dangerous.
	odds [6]Shade
}

// Terminal returns the shades for a light or a dark background.
func Terminal(light bool) Shades {
	if light {
		return Shades{
			Open: [...]Shade{255, 254, 231}, Closed: [...]Shade{250, 251, 252}, InLine: 189,
			regions: [...]Shade{111, 215, 114, 183, 228, 210, 253, 116, 218, 144},
			inks:    [...]Shade{233, 26, 28, 160, 91, 130, 30, 94, 162, 241},
			tints:   [...]Shade{255, 189, 194, 224, 183, 223, 159, 230, 225, 252},
			Marks:   [...]Shade{0, 153, 120, 217, 228, 217, 229, 181},
			odds:    [...]Shade{120, 252, 230, 223, 216, 210},
			Lit:     231, Cursor: 236, Button: 253, Accent: 25,
		}
	}
	return Shades{
		Open: [...]Shade{234, 235, 236}, Closed: [...]Shade{240, 239, 241}, InLine: 237,
		regions: [...]Shade{25, 130, 22, 55, 100, 88, 241, 30, 162, 236},
		inks:    [...]Shade{255, 75, 114, 203, 177, 215, 80, 221, 212, 249},
		tints:   [...]Shade{234, 18, 22, 52, 54, 94, 23, 58, 89, 238},
		Marks:   [...]Shade{0, 24, 22, 88, 94, 88, 58, 52},
		odds:    [...]Shade{28, 240, 58, 94, 130, 124},
		Lit:     17, Cursor: 254, Button: 238, Accent: 111,
	}
}

// Ink returns the shade of one of a plugin's colours.
func (s Shades) Ink(c framework.Color) Shade { return s.inks[known(c)] }

// Tint returns the shade behind a square with a fill that is not solid.
func (s Shades) Tint(c framework.Color) Shade { return s.tints[known(c)] }

// Region returns the shade behind a square of a tinted region.
func (s Shades) Region(n uint16) Shade { return s.regions[n%regionColours] }

// Odds returns the shade behind a chance of danger. Only certainty is at an end of the
// scale.
func (s Shades) Odds(percent int) Shade {
	if percent == 100 {
		return s.odds[5]
	}
	return s.odds[(percent+24)/25]
}

// Basic returns an ink among a terminal's 16 colours, or false for its own.
func Basic(c framework.Color) (ansi.BasicColor, bool) {
	return [...]ansi.BasicColor{
		framework.Blue: ansi.BrightBlue, framework.Green: ansi.Green, framework.Red: ansi.Red,
		framework.Purple: ansi.Magenta, framework.Orange: ansi.BrightRed, framework.Teal: ansi.Cyan,
		framework.Yellow: ansi.Yellow, framework.Pink: ansi.BrightMagenta, framework.Gray: ansi.BrightBlack,
	}[known(c)], known(c) != framework.Plain
}
