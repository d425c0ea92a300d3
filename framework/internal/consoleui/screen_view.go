package consoleui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/text"
)

// canvas is the lines of the screen.
type canvas []string

// put writes as many lines into a band as it and the screen hold.
func (c canvas) put(b band, lines ...string) {
	copy(c[min(b.top, len(c)):min(b.end(), len(c))], lines)
}

func (s *screen) View() tea.View {
	view := tea.View{AltScreen: true, ReportFocus: true, MouseMode: tea.MouseModeAllMotion, WindowTitle: s.session.Title()}
	l, c := s.layout(), make(canvas, s.height)
	buttons, _ := s.buttonBar()
	keys, _ := s.keysBar()
	c.put(l.title, s.titleLine())
	c.put(l.buttons, buttons.Draw())
	c.put(l.keys, keys.Draw())
	switch {
	case s.page == nil:
		s.drawGame(c, l)
	case s.page.meter != nil:
		c.put(l.body, "", widget.Centre(progressText("Reviewing", s.page.meter.Done()), s.width))
	default:
		c.put(l.body, s.page.Draw(s.theme)...)
	}
	if s.prompt != nil {
		view.Cursor = s.drawPrompt(c, l)
	}
	for y, line := range c {
		c[y] = ansi.Truncate(line, s.width, "")
	}
	view.Content = strings.Join(c, "\n")
	return view
}

func (s *screen) drawGame(c canvas, l layout) {
	if !s.session.Empty() {
		c.put(l.status, widget.Centre(s.statusLine(), s.width))
		lines := s.board.Draw(s.theme, s.session.Scene(), s.touch())
		for i, line := range lines {
			lines[i] = widget.Spaces(l.left) + line
		}
		c.put(l.board, lines...)
	}
	if s.prompt != nil {
		return
	}
	message := wrapped(s.message(), s.width)
	if last := l.message.height - 1; last >= 0 && len(message) > last+1 {
		message[last].Text = ansi.Truncate(message[last].Text, s.width-1, "") + "…"
	}
	c.put(l.message, centred(s.theme, message, s.width)...)
}

// drawPrompt puts the prompt where the message would be, and over as much of the
// board as it needs. It returns the caret, if there is one.
func (s *screen) drawPrompt(c canvas, l layout) *tea.Cursor {
	lines, caret := s.prompt.draw(s.theme, s.width)
	lines = lines[max(len(lines)-l.keys.top, 0):]
	b := band{min(l.message.top, l.keys.top-len(lines)), len(lines)}
	c.put(b, lines...)
	if s.prompt.field == nil || len(lines) == 0 {
		return nil
	}
	return tea.NewCursor(caret, b.end()-1)
}

func (s *screen) touch() widget.Touch {
	if s.mouse.Pending() != 0 && s.mouse.onBoard {
		return widget.Touch{Pressed: s.session.Reach(s.mouse.Pending(), s.board.Cursor())}
	}
	return widget.Touch{Lit: s.session.Highlight(s.board.Cursor())}
}

// titleLine names the game or the page, and says where the cursor is.
func (s *screen) titleLine() string {
	title := " " + s.theme.Say(widget.Heading, s.session.Title())
	if s.page != nil {
		return title + s.theme.Say(widget.Strong, " · "+s.page.title)
	}
	if standing := s.session.Standing(); standing != record.Clean {
		title += " · " + standing.String()
	}
	if s.session.Empty() {
		return title
	}
	at := s.board.Cursor()
	place := fmt.Sprintf("row %d, column %d ", at.Row+1, at.Col+1)
	if square := s.session.Scene().Square(at); square.HasOdds {
		place = fmt.Sprintf("%d%% at %s", square.Percent(), place)
	}
	if gap := s.width - ansi.StringWidth(title+place); gap > 0 {
		title += widget.Spaces(gap) + s.theme.Say(widget.Quiet, place)
	}
	return title
}

// statusLine shortens the counters' names as far as a narrow terminal demands.
func (s *screen) statusLine() (line string) {
	figures := s.session.Scene().Status()
	for _, form := range []struct{ letters, gap int }{{s.width, 3}, {s.width, 2}, {3, 2}, {3, 1}, {0, 1}} {
		parts := make([]string, len(figures))
		for i, figure := range figures {
			parts[i] = s.theme.Say(widget.Strong, figure.Value)
			if form.letters > 0 {
				parts[i] = ansi.Truncate(figure.Name, form.letters, "") + " " + parts[i]
			}
		}
		line = strings.Join(parts, widget.Spaces(form.gap))
		if ansi.StringWidth(line) <= s.width {
			break
		}
	}
	return line
}

// message returns what belongs under the board.
func (s *screen) message() []widget.Line {
	lines := slices.Clone(s.flash)
	if done, dealing := s.session.Dealing(); dealing {
		return append(lines, widget.Line{Text: progressText("Dealing", done)})
	}
	switch own := s.session.Scene().Message(); {
	case len(lines) > 0:
	case s.session.Empty():
		lines = widget.Lines(widget.Normal, "There is no game yet: start a new one.")
	case own != "" && s.session.State() != framework.Playing:
		lines = widget.Lines(widget.Strong, own)
	case own != "":
		lines = widget.Lines(widget.Normal, own)
	}
	if left, offered := s.session.Left(); offered {
		lines = append(lines, widget.Line{Text: left + " Ctrl-R resumes it, or just play on."})
	}
	return lines
}

func progressText(doing string, done float64) string {
	const length = 20
	full := int(done * length)
	return fmt.Sprintf("%s %s%s %3.0f%%", doing, strings.Repeat("█", full), strings.Repeat("░", length-full), 100*done)
}

// buttonBar returns the bar of the plugin's buttons, and those in it.
func (s *screen) buttonBar() (bar widget.Bar, buttons []framework.Button) {
	bar.Width = s.width
	for _, b := range s.session.Plugin().Buttons {
		if !b.Hidden && !b.MenuOnly {
			pressed := s.mouse.control == control{s.layout().buttons.top, b.Label}
			bar.Items, buttons = append(bar.Items, s.theme.Button(text.Printable(b.Label), b.Key, pressed)), append(buttons, b)
		}
	}
	return bar, buttons
}

// keysBar returns the bottom line, and the actions on it.
func (s *screen) keysBar() (bar widget.Bar, actions []action) {
	bar.Width = s.width
	for _, a := range s.actions() {
		if a.label != "" {
			item := s.theme.Say(widget.Heading, keyName(a.keys[0])) + " " + a.label
			bar.Items, actions = append(bar.Items, item), append(actions, a)
		}
	}
	return bar, actions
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
