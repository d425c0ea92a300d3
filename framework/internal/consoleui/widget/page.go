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
	// Row is the line's row of a table, from 1, or 0.
	Row int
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
	// selected is the row of a table that stands out, from 1, or 0.
	selected int
	// width is that of the space, and widest that of the text.
	width, widest int
	view          axis
}

// NewPage returns a page of lines, which shows nothing until it is made to Fit.
func NewPage(lines []Line) *Page { return &Page{lines: lines} }

// Fit wraps the page for a space.
func (p *Page) Fit(width, height int) {
	rewrap := width != p.width
	if rewrap {
		p.wrap(width)
	}
	p.view.resize(height, len(p.wrapped))
	if rewrap {
		p.Select(p.Selected())
	}
}

func (p *Page) wrap(width int) {
	p.width, p.widest, p.wrapped = width, 0, nil
	for _, line := range p.lines {
		// Two columns are kept for the scroll bar.
		for _, part := range Wrap(line.Text, min(width-2, maxPageWidth)) {
			p.wrapped = append(p.wrapped, Line{Text: part, Tone: line.Tone, Row: line.Row})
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

// Selected returns the row of a table that stands out, from 0, or -1.
func (p *Page) Selected() int { return p.selected - 1 }

// Select picks out a row of a table and scrolls it to the middle, or none for -1.
func (p *Page) Select(row int) {
	p.selected = row + 1
	if at := slices.IndexFunc(p.wrapped, func(l Line) bool { return l.Row == p.selected }); row >= 0 && at >= 0 {
		p.view.reveal(at, p.view.shown)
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
		if line.Row > 0 && line.Row == p.selected {
			line.Tone = Picked
		}
		lines[i] = indent + theme.Say(line.Tone, Fit(line.Text, p.widest)) + " " + bar[i]
	}
	return lines
}
