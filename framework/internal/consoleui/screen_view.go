package consoleui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/view"
)

// picture is all that the full screen shows. It knows no controller.
type picture struct {
	view     view.View
	language messages.Language
	buttons  []view.Command
	keys     []barItem
	// form is the open sheet or the command line, or nil.
	form *form

	theme         widget.Theme
	width, height int
	board         widget.Board
}

// barItem is a key on the bottom line, which can be clicked there.
type barItem struct {
	key   input.Key
	label string
	do    func()
}

// canvas is the lines of the screen.
type canvas []string

// put writes as many lines into a band as it and the screen hold.
func (c canvas) put(b band, lines ...string) {
	copy(c[min(b.top, len(c)):min(b.end(), len(c))], lines)
}

// page returns the page that is in the board's place, or nil.
func (p *picture) page() *widget.Page {
	if p.form == nil {
		return nil
	}
	return p.form.page
}

func (p *picture) draw(pressed spot) (content string, caret *tea.Cursor) {
	l, c := p.layout(), make(canvas, p.height)
	c.put(l.title, p.titleLine())
	c.put(l.buttons, p.buttonBar(pressed).Draw())
	c.put(l.keys, p.keysBar().Draw())
	if replay := p.view.Replay; replay != nil {
		c.put(l.buttons, widget.Centre(meter(float64(replay.Played)/float64(max(replay.Len, 1)))+"  "+replay.Speed+"  "+replay.Summary, p.width))
	}
	if page := p.page(); page != nil {
		c.put(l.body, page.Draw(p.theme)...)
	} else {
		caret = p.drawGame(c, l)
	}
	for y, line := range c {
		c[y] = ansi.Truncate(line, p.width, "")
	}
	return strings.Join(c, "\n"), caret
}

func (p *picture) drawGame(c canvas, l layout) (caret *tea.Cursor) {
	lines := p.board.Draw(p.theme, p.view.Scene)
	for i, line := range lines {
		lines[i] = widget.Spaces(l.left) + line
	}
	c.put(l.status, widget.Centre(p.statusLine(), p.width))
	c.put(l.board, lines...)
	c.put(l.pad, p.padBar().Draw())
	if p.form != nil {
		return p.drawQuestion(c, l)
	}
	message := p.message()
	if last := l.message.height - 1; last >= 0 && p.messageIsCut() {
		message[last].Text = ansi.Truncate(message[last].Text, p.width-1, "") + "…"
	}
	for i, line := range message {
		message[i].Text = ""
		for _, run := range p.view.Scene.Runs(line.Text) {
			message[i].Text += p.theme.Signed(run)
		}
	}
	c.put(l.message, centred(p.theme, message, p.width)...)
	return nil
}

// drawQuestion puts a question where the message would be, and over as much of the board
// as it needs. It returns the caret, if there is one.
func (p *picture) drawQuestion(c canvas, l layout) *tea.Cursor {
	lines, x, y := p.form.draw(p.theme, p.width)
	cut := max(len(lines)-l.keys.top, 0)
	if y >= 0 {
		cut = min(cut, y)
	}
	lines = lines[cut:min(len(lines), cut+l.keys.top)]
	b := band{min(l.message.top, l.keys.top-len(lines)), len(lines)}
	c.put(b, lines...)
	if y < 0 || len(lines) == 0 {
		return nil
	}
	return tea.NewCursor(x, b.top+y-cut)
}

// titleLine names the game or the page, and says where the cursor is.
func (p *picture) titleLine() string {
	const placeRoom = 22
	v := p.view
	title := " " + strings.Join(append([]string{p.theme.Say(widget.Heading, v.Title)}, v.Notes...), " · ")
	if p.page() != nil {
		return title + p.theme.Say(widget.Strong, " · "+p.form.Title)
	}
	if v.Figures == nil && !v.Exercise && v.Caption != "" && ansi.StringWidth(title+v.Caption) < p.width-placeRoom {
		title += p.theme.Say(widget.Quiet, " · "+v.Caption)
	}
	if v.Replay != nil || !v.Aims || !v.Scene.Game.Contains(v.Cursor) {
		return title
	}
	place := move.Place(v.Cursor)
	if square := v.Scene.Square(v.Cursor); square.HasOdds {
		place = messages.New("screen.odds-at").Int("Percent", square.Percent()).Part("Place", place)
	} else if square.Notes != "" {
		place = messages.New("screen.notes-at").With("Notes", square.Notes).Part("Place", place)
	}
	said := p.language.Say(place) + " "
	if gap := p.width - ansi.StringWidth(title+said); gap > 0 {
		title += widget.Spaces(gap) + p.theme.Say(widget.Quiet, said)
	}
	return title
}

// statusLine shortens the counters' names as far as a narrow terminal demands.
func (p *picture) statusLine() (line string) {
	for _, form := range []struct{ letters, gap int }{{p.width, 3}, {p.width, 2}, {3, 2}, {3, 1}, {0, 1}} {
		parts := make([]string, len(p.view.Status))
		for i, figure := range p.view.Status {
			parts[i] = p.theme.Say(widget.Strong, figure.Value)
			if form.letters > 0 {
				parts[i] = ansi.Truncate(figure.Name, form.letters, "") + " " + parts[i]
			}
		}
		line = strings.Join(parts, widget.Spaces(form.gap))
		if ansi.StringWidth(line) <= p.width {
			break
		}
	}
	return line
}

// message returns what belongs under the board.
func (p *picture) message() []widget.Line {
	v, tone := p.view, widget.Normal
	if v.Banner.Trouble {
		tone = widget.Trouble
	}
	lines := widget.Lines(tone, v.Banner.Text)
	if v.Work != nil && v.Work.Done > 0 {
		lines = append(lines, widget.Line{Text: meter(v.Work.Done)})
	}
	if v.Figures != nil && v.Replay == nil {
		lines = append(lines, widget.Line{Text: v.Caption, Tone: widget.Quiet})
	}
	if v.Warning != "" {
		lines = append(widget.Lines(widget.Trouble, v.Warning), lines...)
	}
	return wrapped(lines, p.width)
}

func (p *picture) messageIsCut() bool { return len(p.message()) > p.layout().message.height }

func meter(done float64) string {
	const length = 20
	full := int(done * length)
	return strings.Repeat("█", full) + strings.Repeat("░", length-full)
}

func (p *picture) buttonBar(pressed spot) widget.Bar {
	bar := widget.Bar{Width: p.width}
	for _, b := range p.buttons {
		_, key := b.Key.Split()
		letter, _ := key.Char()
		bar.Items = append(bar.Items, p.theme.Button(b.Label, letter, b.Checked || pressed == spot{p.layout().buttons.top, b.Label}))
	}
	return bar
}

func (p *picture) padBar() widget.Bar {
	bar := widget.Bar{Width: p.width}
	remaining := p.view.Scene.Remaining()
	for _, key := range p.view.Pad {
		letter, _ := key.Key.Char()
		if left, counted := remaining[letter]; counted {
			key.Label += widget.Lowered(max(left, 0))
		}
		bar.Items = append(bar.Items, p.theme.Button(key.Label, letter, key.On))
	}
	return bar
}

func (p *picture) keysBar() widget.Bar {
	bar := widget.Bar{Width: p.width}
	for _, item := range p.keys {
		bar.Items = append(bar.Items, p.theme.Say(widget.Heading, item.key.Name(p.language))+" "+item.label)
	}
	return bar
}

// wrapped breaks lines to a width, or to less where that is too long to read.
func wrapped(lines []widget.Line, width int) (parts []widget.Line) {
	const longest = 100
	for _, line := range lines {
		for _, part := range widget.Wrap(line.Text, min(width, longest)) {
			parts = append(parts, widget.Line{Text: part, Tone: line.Tone})
		}
	}
	return parts
}

func centred(theme widget.Theme, lines []widget.Line, width int) []string {
	drawn := make([]string, len(lines))
	for i, line := range lines {
		drawn[i] = widget.Centre(theme.Say(line.Tone, line.Text), width)
	}
	return drawn
}
