// Package widget draws the parts of the full-screen terminal as lines of text: a board, a row of
// buttons, a text field and a page that scrolls. It knows a scene, but no controller and no rule
// of any game.
//
// The field edits its text with Bubbles' textinput. The page does not use Bubbles' viewport, which
// has no scroll bar, no selected row and no wrapping between words. All that the viewport would
// add is a scroll position, and the page shares the code for that with the board.
package widget

import (
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/scene"
)

// Depth is how much colour a terminal shows.
type Depth uint8

// The depths. Only Rich has shades enough to fill the squares.
const (
	Mono Depth = iota
	Basic
	Rich
)

// Theme is the look that suits a terminal. The zero Theme has no colour.
type Theme struct {
	Depth Depth
	// Light is true where the terminal's background is.
	Light bool
}

func (t Theme) palette() palette.Shades { return palette.Terminal(t.Light) }

// ink returns the colour of an ink, or nil for the terminal's own.
func (t Theme) ink(c framework.Color) color.Color {
	switch basic, coloured := palette.Basic(c); {
	case t.Depth == Rich:
		return t.palette().Ink(c)
	case t.Depth == Basic && coloured:
		return basic
	}
	return nil
}

// fill returns the colour of a raised square that has an ink. It is bright on any
// background, and takes dark text.
func fill(c framework.Color) color.Color { return Theme{Depth: Rich}.ink(c) }

// opposite returns the theme for text on a patch that stands out.
func (t Theme) opposite() Theme { return Theme{Depth: t.Depth, Light: !t.Light} }

// Tone is the part that a piece of text plays.
type Tone uint8

// The tones.
const (
	Normal Tone = iota
	Quiet
	Strong
	Heading
	Trouble
	// Picked stands out from everything around it.
	Picked
)

// Say returns text in a tone.
func (t Theme) Say(tone Tone, s string) string {
	p := pen{faint: tone == Quiet, bold: tone >= Strong, reverse: tone == Picked}
	switch {
	case tone == Trouble:
		p.ink = t.ink(framework.Red)
	case tone == Heading && t.Depth == Rich:
		p.ink = t.palette().Accent
	}
	return p.write(s)
}

// Signed returns a run of a message, in the colour of its mark.
func (t Theme) Signed(run scene.Run) string {
	if run.Mark == 0 {
		return run.Text
	}
	return pen{ink: t.ink(palette.SignInk(run.Mark)), bold: true}.write(run.Text)
}

// pen is a way to write. A nil colour is the terminal's own.
type pen struct {
	ink, paper                      color.Color
	bold, faint, underline, reverse bool
}

func (p pen) write(s string) string {
	var style ansi.Style
	if p.ink != nil {
		style = style.ForegroundColor(p.ink)
	}
	if p.paper != nil {
		style = style.BackgroundColor(p.paper)
	}
	if p.bold {
		style = style.Bold()
	}
	if p.faint {
		style = style.Faint()
	}
	if p.underline {
		style = style.Underline(true)
	}
	if p.reverse {
		style = style.Reverse(true)
	}
	return style.Styled(s)
}

// Spaces returns so many spaces, or none for a negative number.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Centre indents a line to the middle of a width.
func Centre(line string, width int) string {
	return Spaces((width-ansi.StringWidth(line))/2) + line
}

// Wrap breaks text into lines of at most a width.
func Wrap(s string, width int) []string {
	return strings.Split(ansi.Wrap(s, max(width, 1), ""), "\n")
}
