package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
)

// Bar is a centred row of things to click. It leaves out those that do not fit.
type Bar struct {
	// Items are ready to show.
	Items []string
	Width int
}

const barGap = 2

// shown returns the items that fit, and the column of the first.
func (b Bar) shown() (items []string, left int) {
	used := -barGap
	for _, item := range b.Items {
		next := used + barGap + ansi.StringWidth(item)
		if next > b.Width {
			break
		}
		items, used = append(items, item), next
	}
	return items, (b.Width - used) / 2
}

// Draw returns the bar's line.
func (b Bar) Draw() string {
	items, left := b.shown()
	return Spaces(left) + strings.Join(items, Spaces(barGap))
}

// At returns the index of the item in a column, or false.
func (b Bar) At(x int) (int, bool) {
	items, left := b.shown()
	for i, item := range items {
		right := left + ansi.StringWidth(item)
		if x >= left && x < right {
			return i, true
		}
		left = right + barGap
	}
	return 0, false
}

// Button returns a label as a button, with the letter of its key underlined.
func (t Theme) Button(label string, key rune, pressed bool) string {
	p, before, after := pen{reverse: pressed}, "[", "]"
	if t.Depth == Rich {
		p.ink, p.paper, before, after = t.palette().Ink(framework.Plain), t.palette().Button, " ", " "
	}
	at := strings.IndexRune(label, unicode.ToUpper(key))
	if at < 0 {
		at = strings.IndexRune(label, unicode.ToLower(key))
	}
	if at < 0 {
		return p.write(before + label + after)
	}
	_, size := utf8.DecodeRuneInString(label[at:])
	letter := p
	letter.underline = true
	return p.write(before+label[:at]) + letter.write(label[at:at+size]) + p.write(label[at+size:]+after)
}
