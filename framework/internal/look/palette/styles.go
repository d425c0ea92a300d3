package palette

import (
	"image/color"

	"example.com/gridgame/framework"
)

// Light returns the palette of the light theme.
func Light() Palette {
	shades := inks{
		framework.Plain: rgb(0x1c2230), framework.Blue: rgb(0x124cc4), framework.Green: rgb(0x0b6420),
		framework.Red: rgb(0xb00f1c), framework.Purple: rgb(0x6527b0), framework.Orange: rgb(0x8c4000),
		framework.Teal: rgb(0x006068), framework.Yellow: rgb(0x6b5400), framework.Pink: rgb(0xa31366),
		framework.Gray: rgb(0x51565f),
	}
	return Palette{
		Window: White(), Panel: White(), Button: rgb(0xeaedf3), Accent: rgb(0x336bc9), OnAccent: White(), Grid: White(),
		Ground: 0xec, Shadow: 0x84, Highlight: 0xfc, Halo: rgb(0xf2f2f2), regions: paleRegions(), Matching: paleMatching(),
		RaisedTop: rgb(0xdbe6f7), RaisedBottom: rgb(0xc3d4ef),
		inks: shades, raisedInks: shades,
	}
}

// Dark returns the palette of the dark theme.
func Dark() Palette {
	window, shades := rgb(0x16181d), inks{
		framework.Plain: rgb(0xf0f2f6), framework.Blue: rgb(0x8abfff), framework.Green: rgb(0x7cdc8c),
		framework.Red: rgb(0xff9d94), framework.Purple: rgb(0xcfaaff), framework.Orange: rgb(0xffb866),
		framework.Teal: rgb(0x5fdcd8), framework.Yellow: rgb(0xf2dd6e), framework.Pink: rgb(0xff9fd2),
		framework.Gray: rgb(0xb6bcc6),
	}
	return Palette{
		Window: window, Panel: rgb(0x1f2229), Button: rgb(0x2d323d), Accent: rgb(0x3a70ca), OnAccent: White(), Grid: window,
		Ground: 0x30, Shadow: 0x26, Highlight: 0xb8, Halo: rgb(0x222222), regions: deepRegions(), Matching: deepMatching(),
		RaisedTop: rgb(0x38455e), RaisedBottom: rgb(0x2b364b),
		inks: shades, raisedInks: shades,
	}
}

// Classic returns gray squares with bevels. The light one has the traditional inks, with
// navy for purple and maroon for orange, darkened where they would not read on silver.
func Classic(dark bool) Palette {
	p := Light()
	p.Button, p.Accent, p.Grid, p.Ground = rgb(0xdcdcdc), rgb(0x000080), rgb(0x808080), 0xc8
	p.Shadow, p.Highlight, p.Halo = 0x98, 0xf8, rgb(0xe8e8e8)
	p.RaisedTop, p.Lit, p.Shaded = rgb(0xc0c0c0), White(), rgb(0x808080)
	p.inks = inks{
		framework.Plain: Black(), framework.Blue: rgb(0x0000ff), framework.Green: rgb(0x007400),
		framework.Red: rgb(0xd00000), framework.Purple: rgb(0x000080), framework.Orange: rgb(0x800000),
		framework.Teal: rgb(0x007074), framework.Yellow: rgb(0x6b6000), framework.Pink: rgb(0xa000a0),
		framework.Gray: rgb(0x606060),
	}
	if dark {
		p = Dark()
		p.Button, p.Grid, p.Ground = rgb(0x3a3a3a), rgb(0x1a1a1a), 0x35
		p.RaisedTop, p.Lit, p.Shaded = rgb(0x525252), rgb(0x858585), rgb(0x242424)
	}
	p.Cut, p.Pieces, p.RaisedBottom, p.raisedInks = Bevelled, "classic", p.RaisedTop, p.inks
	return p
}

// HighContrast returns black and white, in which a closed square is the opposite of an open one.
func HighContrast(dark bool) Palette {
	deep := inks{
		framework.Plain: Black(), framework.Blue: rgb(0x0020c8), framework.Green: rgb(0x004d00),
		framework.Red: rgb(0x8c0000), framework.Purple: rgb(0x5a00a8), framework.Orange: rgb(0x6b3000),
		framework.Teal: rgb(0x004a52), framework.Yellow: rgb(0x4f4000), framework.Pink: rgb(0x860052),
		framework.Gray: rgb(0x404040),
	}
	// Fyne draws pure white text as black, once it has the alpha that a menu needs.
	pale := inks{
		framework.Plain: rgb(0xfcfcfc), framework.Blue: rgb(0x80ccff), framework.Green: rgb(0x55ff55),
		framework.Red: rgb(0xffa0a0), framework.Purple: rgb(0xddb0ff), framework.Orange: rgb(0xffb84d),
		framework.Teal: rgb(0x00ffee), framework.Yellow: rgb(0xffff00), framework.Pink: rgb(0xffa6e0),
		framework.Gray: rgb(0xcccccc),
	}
	p := Palette{
		Window: White(), Button: rgb(0xd6d6d6), Accent: deep[framework.Blue], Ground: 0xff, regions: paleRegions(), Matching: paleMatching(),
		RaisedTop: rgb(0x14234b), inks: deep, raisedInks: pale,
	}
	if dark {
		p = Palette{
			Window: Black(), Button: rgb(0x3a3a3a), Accent: pale[framework.Yellow], regions: deepRegions(), Matching: deepMatching(),
			RaisedTop: rgb(0xd4dcea), inks: pale, raisedInks: deep,
		}
	}
	p.Panel, p.OnAccent, p.Grid, p.RaisedBottom = p.Window, p.Window, p.Window, p.RaisedTop
	p.Cut, p.Pieces = Outlined, "high-contrast"
	return p.Bare()
}

func paleMatching() color.NRGBA { return Faded(rgb(0xffd83d), 0.45) }
func deepMatching() color.NRGBA { return Faded(rgb(0x1d4fb8), 0.6) }

// regionColours is how many regions can be told apart by their colour.
const regionColours = 10

// paleRegions returns the colours of regions in a light theme. The first ones differ most.
func paleRegions() [regionColours]color.NRGBA {
	return [...]color.NRGBA{
		rgb(0x94bfff), rgb(0xffbf80), rgb(0x9fdc8f), rgb(0xc6a4f0), rgb(0xf7ef7a),
		rgb(0xff8585), rgb(0xe2e2e2), rgb(0x7fe0dc), rgb(0xffbde0), rgb(0xb8a88c),
	}
}

// deepRegions returns the same hues for a dark theme.
func deepRegions() [regionColours]color.NRGBA {
	return [...]color.NRGBA{
		rgb(0x2a58a8), rgb(0xa3561a), rgb(0x2b7031), rgb(0x6a3da8), rgb(0x756e0c),
		rgb(0x9c2630), rgb(0x646973), rgb(0x0d7078), rgb(0xa6407f), rgb(0x4a3626),
	}
}

// Bare returns the palette for a board without its background picture.
func (p Palette) Bare() Palette {
	p.Pictureless = true
	return p
}

// Cut is the shape of the squares.
type Cut uint8

// The cuts.
const (
	// Rounded squares have gaps between them.
	Rounded Cut = iota
	// Bevelled squares touch. A closed one has a lit and a shaded edge, and open ones a grid.
	Bevelled
	// Outlined squares are rounded ones with a line around each that is open.
	Outlined
)

// inks holds a shade for each of a plugin's colours.
type inks [framework.Gray + 1]color.NRGBA
