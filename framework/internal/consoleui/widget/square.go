package widget

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
	"example.com/gridgame/framework/internal/play/scene"
)

// square is a square of the scene, and where it is.
type square struct {
	scene.Square
	at  framework.Point
	pen pen
	// turn picks one of the shades that alternate, so that squares stand apart without lines.
	turn int
	// echo is true in the ring around a wrapped board, and bare on a board of dots and lines.
	echo, bare bool
}

func (s square) is(touch scene.Touch) bool { return s.Touch&touch != 0 }

// glyph returns the square's one character, which cannot steer the terminal.
func (s square) glyph() string {
	if s.Spokes != 0 && s.Symbol == 0 && s.Text == "" {
		return heavyJoint(s.Spokes)
	}
	if s.bare && s.Symbol == 0 && s.Text == "" && s.Piece == "" {
		return " " // A character for nothing would pass for one of the dots.
	}
	r := cmp.Or(s.Symbol, s.Char, ' ')
	if !unicode.IsGraphic(r) || ansi.StringWidth(string(r)) == 0 {
		r = unicode.ReplacementChar
	}
	return string(r)
}

// signsOf returns the characters before and after what is marked, which are spaces for no mark.
func signsOf(mark framework.Mark) (before, after string) {
	switch mark {
	case framework.Evidence:
		return "»", "«"
	case framework.Safe:
		return "✓", "✓"
	case framework.Danger:
		return "✗", "✗"
	case framework.Guess:
		return "?", "?"
	case framework.Wrong:
		return "!", "!"
	case framework.Shaded:
		return "░", "░"
	case framework.Known:
		return "*", "*"
	}
	return cmp.Or(mark.Sign(), " "), cmp.Or(mark.Sign(), " ")
}

func (s square) marked() bool {
	return s.Mark >= framework.Evidence && s.Mark < framework.Signed+framework.Signs
}

// label returns the columns of a square.
func (s square) label(width int) string {
	switch {
	case s.Length > 0:
		return s.bracketed(strconv.Itoa(int(s.Length)), width)
	case s.Spokes != 0 && !s.HasOdds && !s.marked() && !s.is(scene.Cursor|scene.Selected):
		return s.withSpokes(width)
	case s.Notes != "" && s.Text == "" && !s.HasOdds && !s.marked():
		return s.bracketed(s.smallNotes(width), width)
	case s.Notes != "" && s.Text == "" && !s.HasOdds && width >= largeWidth:
		sign, _ := signsOf(s.Mark)
		return s.bracketed(sign+s.smallNotes(width-1), width)
	case s.Label != "" && !s.HasOdds && !s.marked():
		return s.bracketed(s.Label, width)
	case width >= largeWidth:
		return s.bracketed(s.largeLabel(), width)
	case width >= mediumWidth && !s.HasOdds && !s.marked():
		return s.bracketed(s.glyph(), width)
	}
	return Fit(Centre(s.smallLabel(), width+1), width)
}

// bracketed centres a label, and shows what the hands are doing where there is room for that.
func (s square) bracketed(label string, width int) string {
	before, after := " ", " "
	switch {
	case ansi.StringWidth(label) > width-2:
		return Fit(label, width)
	case s.is(scene.Cursor):
		before, after = "[", "]"
	case s.is(scene.Selected):
		before, after = "<", ">"
	case s.is(scene.Hovered):
		before, after = "(", ")"
	}
	return before + Fit(Centre(label, width-2), width-2) + after
}

// withSpokes returns the glyph, with lines to the left and the right where the square has those.
func (s square) withSpokes(width int) string {
	arm := func(side framework.Side, length int) string {
		if s.Spokes&side == 0 {
			return Spaces(length)
		}
		return strings.Repeat("━", length)
	}
	return Fit(arm(framework.Left, (width-1)/2)+s.glyph()+arm(framework.Right, width/2), width)
}

// Lowered returns a count in small, low digits.
func Lowered(count int) string {
	return strings.Map(func(digit rune) rune { return '₀' + digit - '0' }, strconv.Itoa(count))
}

// smallNotes returns as many notes as fit, raised so that they do not pass for a value.
func (s square) smallNotes(width int) string {
	return ansi.Truncate(strings.Map(func(char rune) rune {
		if char >= '0' && char <= '9' {
			return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[char-'0']
		}
		return unicode.ToLower(char)
	}, s.Notes), width, "⁺")
}

// largeLabel returns the middle three columns of a large square.
func (s square) largeLabel() string {
	before, after := signsOf(s.Mark)
	middle := before + s.glyph() + after
	switch {
	case s.marked() || !s.HasOdds:
	case s.Color != framework.Plain && s.Percent() < 100:
		// An inked square, such as one that the player has flagged, keeps its glyph.
		middle = s.glyph() + strconv.Itoa(s.Percent())
	case s.Color != framework.Plain:
		middle = s.glyph() + "✗"
	default:
		middle = fmt.Sprintf("%2d%%", s.Percent())
	}
	return Fit(middle, 3)
}

// smallLabel returns the two columns of a small square.
func (s square) smallLabel() string {
	_, sign := signsOf(s.Mark)
	switch {
	case s.marked():
	case s.HasOdds && s.Color == framework.Plain:
		return s.smallOdds()
	case s.is(scene.Cursor):
		sign = "◂"
	}
	return Fit(s.glyph()+sign, 2)
}

// smallOdds returns the odds in digits that are raised and lowered by turns, so
// that they neither run together nor pass for the game's own numbers.
func (s square) smallOdds() string {
	switch percent := s.Percent(); percent {
	case 0:
		return "✓ "
	case 100:
		return "✗ "
	default:
		digits := []rune([...]string{"⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"}[s.at.Col%2])
		return string([]rune{digits[percent/10], digits[percent%10]})
	}
}

// Fit cuts or pads a label to a width.
func Fit(label string, width int) string {
	if used := ansi.StringWidth(label); used <= width {
		return label + Spaces(width-used)
	}
	label = ansi.Truncate(label, width, "")
	return label + Spaces(width-ansi.StringWidth(label))
}

// pen returns the way to write a square.
func (t Theme) pen(s square) pen {
	switch {
	case s.echo:
		return pen{ink: t.ink(s.Color), faint: true}
	case t.Depth != Rich:
		return pen{
			ink: t.ink(s.Color), bold: s.Face == framework.Closed || s.marked(), underline: s.is(scene.Matching),
			reverse: s.is(scene.Cursor) != s.is(scene.Pressed|scene.Selected),
		}
	}
	shades := t.palette()
	p := pen{ink: t.ink(s.Color), bold: true}
	switch {
	case s.is(scene.Pressed):
		p.paper = shades.Open[s.turn]
	case s.is(scene.Cursor):
		p.ink, p.paper = t.opposite().ink(s.Color), shades.Cursor
	case s.is(scene.Selected):
		p.ink, p.paper = t.opposite().ink(framework.Plain), shades.Accent
	case s.marked():
		p = t.markPen(s.Mark)
	case s.is(scene.Hovered):
		p.paper = shades.Lit
	case s.Solid && s.Fill == framework.Plain:
		p.ink, p.paper = t.opposite().ink(framework.Plain), shades.Accent
	case s.Solid && s.Fill == framework.Black:
		p.ink, p.paper = Theme{Depth: Rich}.ink(s.Color), palette.BlackShade
	case s.Solid:
		p.ink, p.paper = darkInk(), fill(s.Fill)
	case s.Color == framework.Black:
		p.ink, p.paper = palette.BlackShade, fill(framework.Gray)
	case s.is(scene.Matching):
		p.ink, p.paper, p.underline = t.ink(framework.Plain), shades.Tint(framework.Yellow), true
	case s.is(scene.InLine) && (s.Fill == framework.Plain || s.Fill == framework.Gray):
		p.paper = shades.InLine
	case s.Fill != framework.Plain:
		p.paper = shades.Tint(s.Fill)
	case s.Face == framework.Closed && s.Color != framework.Plain:
		p.ink, p.paper = darkInk(), fill(s.Color)
	case s.HasOdds:
		p.paper, p.bold = shades.Odds(s.Percent()), false
	default:
		p.paper = t.ground(s)
	}
	return p
}

// ground returns the colour of a square on which nothing is happening, or nil for none.
func (t Theme) ground(s square) color.Color {
	switch {
	case t.Depth != Rich || s.Face == framework.Blank:
		return nil
	case s.Tinted:
		return t.palette().Region(s.Region)
	case s.Face == framework.Closed:
		return t.palette().Closed[s.turn]
	case s.bare:
		return nil
	}
	return t.palette().Open[s.turn]
}

// markPen returns the way to write what is marked, in a terminal with many colours.
func (t Theme) markPen(mark framework.Mark) pen {
	if mark.Sign() != "" {
		return pen{ink: darkInk(), paper: fill(palette.SignInk(mark)), bold: true}
	}
	return pen{ink: t.ink(framework.Plain), paper: t.palette().Marks[mark], bold: true}
}

// seam returns the line between two large squares, half of which belongs to each.
// That puts a square's text in its middle, though the square is two lines high.
func seam(above, below pen, width int) string {
	half := strings.Repeat("▀", width)
	switch above.paper {
	case below.paper:
		return pen{paper: above.paper}.write(Spaces(width))
	case nil:
		// In many fonts the lower half block stops short of the next line.
		return pen{ink: below.paper, reverse: true}.write(half)
	}
	return pen{ink: above.paper, paper: below.paper}.write(half)
}
