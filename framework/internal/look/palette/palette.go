// Package palette is the one place where colours are written down: those of the board,
// of the window around it, and of a terminal. It knows no toolkit.
package palette

import (
	"image/color"

	"example.com/gridgame/framework"
)

// Palette holds the colours of the light or the dark theme.
type Palette struct {
	// Window is the colour around the board and between its squares. Fyne clears a
	// frame a shade too bright, which only white and near-black come through unchanged.
	Window color.NRGBA
	// Panel is behind a menu or a dialog, and Accent fills the main button.
	Panel, Button, Accent color.NRGBA
	// Shadow and Highlight are the grays that black and white in the background become.
	// They lie close together, so that every ink reads well on all of it.
	Shadow, Highlight uint8
	// RaisedTop and RaisedBottom shade a closed square without a picture.
	RaisedTop, RaisedBottom color.NRGBA
	inks                    [framework.Gray + 1]color.NRGBA
}

// Light returns the palette of the light theme.
func Light() Palette {
	return Palette{
		Window: White(), Panel: White(), Button: rgb(0xeaedf3), Accent: rgb(0x336bc9),
		Shadow: 0xd0, Highlight: 0xf8, RaisedTop: rgb(0xdbe6f7), RaisedBottom: rgb(0xc3d4ef),
		inks: [...]color.NRGBA{
			framework.Plain: rgb(0x1c2230), framework.Blue: rgb(0x124cc4), framework.Green: rgb(0x0b6420),
			framework.Red: rgb(0xb00f1c), framework.Purple: rgb(0x6527b0), framework.Orange: rgb(0x8c4000),
			framework.Teal: rgb(0x006068), framework.Yellow: rgb(0x6b5400), framework.Pink: rgb(0xa31366),
			framework.Gray: rgb(0x51565f),
		},
	}
}

// Dark returns the palette of the dark theme.
func Dark() Palette {
	return Palette{
		Window: rgb(0x16181d), Panel: rgb(0x1f2229), Button: rgb(0x2d323d), Accent: rgb(0x3f76d0),
		Shadow: 0x1f, Highlight: 0x47, RaisedTop: rgb(0x38455e), RaisedBottom: rgb(0x2b364b),
		inks: [...]color.NRGBA{
			framework.Plain: rgb(0xf0f2f6), framework.Blue: rgb(0x8abfff), framework.Green: rgb(0x7cdc8c),
			framework.Red: rgb(0xff9d94), framework.Purple: rgb(0xcfaaff), framework.Orange: rgb(0xffb866),
			framework.Teal: rgb(0x5fdcd8), framework.Yellow: rgb(0xf2dd6e), framework.Pink: rgb(0xff9fd2),
			framework.Gray: rgb(0xb6bcc6),
		},
	}
}

// Ink returns the shade of one of a plugin's colours.
func (p Palette) Ink(c framework.Color) color.NRGBA { return p.inks[known(c)] }

// Fill returns what a decor lays over a square, and the ink that reads on it.
func (p Palette) Fill(decor framework.Decor, ink framework.Color) (paper, written color.NRGBA) {
	strong := [...]uint32{
		framework.Blue: 0x2766d4, framework.Green: 0x1c8040, framework.Red: 0xcf2f3a, framework.Purple: 0x7c45cf, framework.Orange: 0xf0891f,
		framework.Teal: 0x0c7c84, framework.Yellow: 0xf5c211, framework.Pink: 0xc72c82, framework.Gray: 0x666c77,
	}[known(decor.Fill)]
	switch fill := known(decor.Fill); {
	case !decor.Solid && fill == framework.Plain:
		return color.NRGBA{}, p.Ink(ink)
	case !decor.Solid:
		return Faded(rgb(strong), 0.26), p.Ink(ink)
	case fill == framework.Plain:
		return Mix(p.Ink(fill), p.Accent, 0.2), p.Window
	case fill == framework.Orange || fill == framework.Yellow:
		return rgb(strong), Light().Ink(framework.Plain)
	}
	return rgb(strong), White()
}

func known(c framework.Color) framework.Color {
	if c > framework.Gray {
		return framework.Plain
	}
	return c
}

// White lightens a square, and is the ink on a strong colour.
func White() color.NRGBA { return rgb(0xffffff) }

// Black darkens a square.
func Black() color.NRGBA { return rgb(0x000000) }

// Thumb returns the colour of a scrollbar, which suits both themes.
func Thumb() color.NRGBA { return rgb(0x808692) }

// Mark returns the colour of a mark, which is the same in both themes.
func Mark(m framework.Mark) color.NRGBA {
	switch m {
	case framework.Safe:
		return rgb(0x178a41)
	case framework.Danger, framework.Wrong, framework.Known:
		return rgb(0xd02336)
	case framework.Guess:
		return rgb(0x8145d9)
	default:
		return rgb(0xf59f00)
	}
}

// SignInk returns the colour of a mark that has a sign. None is the green of safety or the red
// of danger.
func SignInk(m framework.Mark) framework.Color {
	return [framework.Signs]framework.Color{framework.Orange, framework.Purple, framework.Teal, framework.Pink, framework.Blue, framework.Gray}[m-framework.Signed]
}

// Odds returns the tint of a square with a chance of danger, and the ink on it. Only
// certainty is green or red, so that it stands out from a near miss.
func Odds(percent int) (tint, ink color.NRGBA) {
	switch percent {
	case 0:
		return Mark(framework.Safe), White()
	case 100:
		return Mark(framework.Danger), White()
	}
	// Most odds in a game are low, so the scale ends a little past even.
	return Mix(rgb(0xf1f9c9), rgb(0xff8f4d), min(float64(percent)/60, 1)), Light().Ink(framework.Plain)
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Faded returns a colour with a share of its opacity.
func Faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// Mix returns the colour a share of the way from a to b.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	between := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: between(a.A, b.A)}
}
