package boardimage

import (
	"image/color"

	"example.com/gridgame/framework"
)

// Palette holds the colours of the light or the dark theme.
type Palette struct {
	// Window is the colour around the board and between its squares. Fyne clears a
	// frame a shade too bright, which only white and near-black come through unchanged.
	Window color.NRGBA
	// shadow and highlight are the grays that black and white in the background
	// become.
	// They lie close together, so that every ink reads well on all of it.
	shadow, highlight uint8
	// raisedTop and raisedBottom shade a closed square without a picture.
	raisedTop, raisedBottom color.NRGBA
	inks                    [framework.Gray + 1]color.NRGBA
}

// Light returns the palette of the light theme.
func Light() Palette {
	return Palette{
		Window: rgb(white), shadow: 0xd0, highlight: 0xf8,
		raisedTop: rgb(0xdbe6f7), raisedBottom: rgb(0xc3d4ef),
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
		Window: rgb(0x16181d), shadow: 0x1f, highlight: 0x47,
		raisedTop: rgb(0x38455e), raisedBottom: rgb(0x2b364b),
		inks: [...]color.NRGBA{
			framework.Plain: rgb(0xf0f2f6), framework.Blue: rgb(0x8abfff), framework.Green: rgb(0x7cdc8c),
			framework.Red: rgb(0xff9d94), framework.Purple: rgb(0xcfaaff), framework.Orange: rgb(0xffb866),
			framework.Teal: rgb(0x5fdcd8), framework.Yellow: rgb(0xf2dd6e), framework.Pink: rgb(0xff9fd2),
			framework.Gray: rgb(0xb6bcc6),
		},
	}
}

// Ink returns the shade of one of a plugin's colours.
func (p Palette) Ink(c framework.Color) color.NRGBA {
	if int(c) >= len(p.inks) {
		c = framework.Plain
	}
	return p.inks[c]
}

const white, black = 0xffffff, 0x000000

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// mix returns the colour a share of the way from a to b.
func mix(a, b color.NRGBA, share float64) color.NRGBA {
	between := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share + 0.5) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: between(a.A, b.A)}
}
