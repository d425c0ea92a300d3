package widget

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Line is a line of printable text in a tone.
type Line struct {
	Text string
	Tone Tone
}

// Lines splits printable text into lines of one tone.
func Lines(tone Tone, s string) []Line {
	var lines []Line
	for line := range strings.SplitSeq(s, "\n") {
		lines = append(lines, Line{Text: line, Tone: tone})
	}
	return lines
}

// maxPageWidth keeps lines short enough to read.
const maxPageWidth = 100

// Page is text that wraps and scrolls.
type Page struct {
	lines, wrapped []Line
	// picked holds where each Picked line begins in wrapped, and found is the one
	// of those last gone to, from 1.
	picked []int
	found  int
	// width is that of the space, and widest that of the text.
	width, widest int
	view          axis
}

// NewPage returns a page of lines, which shows nothing until it is made to Fit.
func NewPage(lines []Line) *Page { return &Page{lines: lines} }

// Fit wraps the page for a space.
func (p *Page) Fit(width, height int) {
	if width != p.width {
		p.wrap(width)
	}
	p.view.resize(height, len(p.wrapped))
}

func (p *Page) wrap(width int) {
	p.width, p.widest, p.wrapped, p.picked = width, 0, nil, nil
	for _, line := range p.lines {
		if line.Tone == Picked {
			p.picked = append(p.picked, len(p.wrapped))
		}
		// Two columns are kept for the scroll bar.
		for _, part := range Wrap(line.Text, min(width-2, maxPageWidth)) {
			p.wrapped = append(p.wrapped, Line{Text: part, Tone: line.Tone})
			p.widest = max(p.widest, ansi.StringWidth(part))
		}
	}
}

// Scroll moves the view by so many lines.
func (p *Page) Scroll(lines int) { p.view.scroll(lines) }

// Key does what a named key does on a page, if anything.
func (p *Page) Key(key string) {
	leaf := max(p.view.shown-1, 1)
	p.Scroll(map[string]int{
		"up": -1, "down": 1, "pgup": -leaf, "pgdown": leaf, "space": leaf, "home": -p.view.total, "end": p.view.total,
	}[key])
}

// Picks returns how many lines are Picked.
func (p *Page) Picks() int { return len(p.picked) }

// NextPick scrolls the next Picked line to the middle. After the last comes the
// first.
func (p *Page) NextPick() {
	if len(p.picked) > 0 {
		p.found = p.found%len(p.picked) + 1
		p.view.reveal(p.picked[p.found-1], p.view.shown)
	}
}

// Draw returns the lines in view.
func (p *Page) Draw(theme Theme) []string {
	bar := slices.Repeat([]string{""}, p.view.shown)
	if p.view.cut() {
		bar = p.view.bar(theme, p.view.shown, upright())
	}
	indent, lines := Spaces((p.width-p.widest-2)/2), make([]string, p.view.shown)
	for i := range lines {
		line := p.wrapped[p.view.first+i]
		lines[i] = indent + theme.Say(line.Tone, fit(line.Text, p.widest)) + " " + bar[i]
	}
	return lines
}
