// Package palette is the one place where colours are written down: those of the board,
// of the window around it, and of a terminal. It knows no toolkit.
package palette

import (
	"image/color"

	"example.com/gridgame/framework"
)

// Palette holds the colours of one style, light or dark.
type Palette struct {
	// Window is the colour around the board. Fyne clears a frame a shade too bright, which
	// only white and near-black come through unchanged.
	Window color.NRGBA
	// Panel is behind a menu or a dialog. Accent fills the main button, and OnAccent is its ink.
	Panel, Button, Accent, OnAccent color.NRGBA
	// Shadow and Highlight are the grays that black and white in the background become.
	// They lie close together, so that every ink reads well on all of it.
	Shadow, Highlight uint8
	// Pictureless leaves the background picture out.
	Pictureless bool
	// Cut is the shape of the squares, and Grid the colour between them.
	Cut  Cut
	Grid color.NRGBA
	// RaisedTop and RaisedBottom shade a closed square without a picture, and Lit and Shaded
	// are the edges of its bevel.
	RaisedTop, RaisedBottom, Lit, Shaded color.NRGBA
	// Pieces is the subfolder of a game's pieces that has those made for this style, or empty.
	Pieces           string
	inks, raisedInks inks
}

// On returns the palette with the inks that read on a face.
func (p Palette) On(face framework.Face) Palette {
	if face == framework.Closed && p.inks != p.raisedInks {
		p.inks, p.Window = p.raisedInks, p.RaisedTop
	}
	return p
}

// Ink returns the shade of one of a plugin's colours.
func (p Palette) Ink(c framework.Color) color.NRGBA { return p.inks[known(c)] }

// Disabled returns a gray between the window and its text, which reads but does not invite.
func (p Palette) Disabled() color.NRGBA { return Mix(p.Window, p.Ink(framework.Plain), 0.5) }

// Fill returns the colour that a cell's Fill lays over its square, and the ink that reads on it.
func (p Palette) Fill(cell framework.Cell) (paper, written color.NRGBA) {
	strong := [...]uint32{
		framework.Blue: 0x2766d4, framework.Green: 0x1c8040, framework.Red: 0xcf2f3a, framework.Purple: 0x7c45cf, framework.Orange: 0xf0891f,
		framework.Teal: 0x0c7c84, framework.Yellow: 0xf5c211, framework.Pink: 0xc72c82, framework.Gray: 0x666c77,
	}[known(cell.Fill)]
	switch fill := known(cell.Fill); {
	case !cell.Solid && fill == framework.Plain:
		return color.NRGBA{}, p.Ink(cell.Color)
	case !cell.Solid:
		return Faded(rgb(strong), 0.26), p.Ink(cell.Color)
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

// Trail returns the colour of a replay's pointer, which no square has.
func Trail() color.NRGBA { return rgb(0xff2d95) }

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
