package consoleui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/settings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
	_ "example.com/gridgame/plugins/collapse"
	_ "example.com/gridgame/plugins/hangman"
	_ "example.com/gridgame/plugins/mines"
)

// game returns game 1 of a registered plugin, in a folder of its own. Each pair of
// choices is an option's name and its value.
func game(t testing.TB, name string, choices ...string) control.Config {
	t.Helper()
	plugins := framework.Plugins()
	plugin := plugins[slices.IndexFunc(plugins, func(p framework.Plugin) bool { return p.Name == name })]
	folder := resources.Folder(t.TempDir())
	catalog, problems := options.Load(plugin, folder)
	values := catalog.Defaults()
	for pair := range slices.Chunk(choices, 2) {
		values[pair[0]] = pair[1]
	}
	return control.Config{
		Plugin: plugin, Folder: folder, Catalog: catalog, Options: values, Number: 1, Problems: problems,
		Settings: settings.Defaults(resources.Folder(t.TempDir()), plugin.Verbs),
		Now:      time.Now, After: func(wait time.Duration, f func()) func() bool { return time.AfterFunc(wait, f).Stop },
		Pick: func(int) int { return 0 },
	}
}

// twoMines returns Mines on this board, and winTwoMines has the moves that win it.
//
//	*100
//	1211
//	01*1
//	0111
func twoMines(t testing.TB) control.Config {
	config := game(t, "Mines")
	config.Number, config.Load = 0, testgame.WriteFile(t, t.TempDir(), "board.txt", "*...\n....\n..*.\n....\n")
	return config
}

func winTwoMines(p *player) {
	for _, at := range [][2]int{{1, 4}, {4, 1}, {3, 4}, {4, 3}, {4, 4}} {
		p.click(at[0], at[1])
	}
	p.pause()
}

// pause lets a second pass, so that the next click or key is meant for the sheet that has opened.
func (p *player) pause() {
	p.clock = p.clock.Add(time.Second)

	p.send(tea.FocusMsg{})
}

// player sits at a full screen, with a clock that moves only when told to. Rows
// and columns count from 1, as on the screen.
type player struct {
	*screen
	t      testing.TB
	clock  time.Time
	posted chan func()
	// next is the command that the latest message led to.
	next tea.Cmd
}

// sit starts a screen of 80 by 24, and does not wait for slow work.
func sit(t testing.TB, config control.Config) *player {
	testgame.Deadline(t)
	p := &player{t: t, clock: time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC), posted: make(chan func(), 64)}
	config.Now = func() time.Time { return p.clock }
	p.screen = newScreen(config, func(do func()) { p.posted <- do })
	t.Cleanup(p.close)
	_ = p.game.Start() // Close returns the error again.
	p.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return p
}

// play starts a screen of 80 by 24, with its first game dealt.
func play(t testing.TB, config control.Config) *player {
	p := sit(t, config)
	p.wait()
	return p
}

func (p *player) close() { _ = p.game.Close() }

func (p *player) send(msg tea.Msg) { _, p.next = p.Update(msg) }

// wait takes the results of slow work, until there is none.
func (p *player) wait() {
	for p.game.Busy() {
		p.send(posted(<-p.posted))
	}
}

// pressOf returns the message for a key such as "x", "enter" or "ctrl+z".
func pressOf(name string) (key tea.KeyPressMsg) {
	for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "alt+": tea.ModAlt} {
		if rest, held := strings.CutPrefix(name, prefix); held {
			name, key.Mod = rest, mod
		}
	}
	key.Code = map[string]rune{
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "home": tea.KeyHome,
		"end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown, "enter": tea.KeyEnter, "esc": tea.KeyEscape,
		"tab": tea.KeyTab, "backspace": tea.KeyBackspace, "f1": tea.KeyF1, "f4": tea.KeyF4, "f8": tea.KeyF8,
	}[name]
	if key.Code == 0 {
		key.Code = []rune(name)[0]
		if key.Mod == 0 {
			key.Text = name
		}
	}
	return key
}

func (p *player) keys(names ...string) {
	for _, name := range names {
		p.send(pressOf(name))
		p.wait()
	}
}

// enter types a line, and then Enter.
func (p *player) enter(line string) { p.keys(append(strings.Split(line, ""), "enter")...) }

// over returns the mouse over a square of a board that is large and not scrolled.
func (p *player) over(row, col int, button tea.MouseButton) tea.Mouse {
	l := p.layout()
	return tea.Mouse{X: l.left + 5*col - 3, Y: l.board.top + 2*row - 1, Button: button}
}

func (p *player) down(m tea.Mouse) { p.send(tea.MouseClickMsg(m)) }
func (p *player) up(m tea.Mouse)   { p.send(tea.MouseReleaseMsg(m)); p.wait() }

func (p *player) click(row, col int) {
	p.down(p.over(row, col, tea.MouseLeft))
	p.up(p.over(row, col, tea.MouseLeft))
}

// find returns the mouse over the first place where the screen shows a text.
func (p *player) find(text string) tea.Mouse {
	p.t.Helper()
	for y, line := range strings.Split(p.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return tea.Mouse{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft}
		}
	}
	p.t.Fatalf("the screen lacks %q:\n%s", text, p.text())
	return tea.Mouse{}
}

func (p *player) clickOn(text string) {
	p.t.Helper()
	m := p.find(text)
	p.down(m)
	p.up(m)
}

func (p *player) text() string { return ansi.Strip(p.View().Content) }

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.find(text)
	}
}

func (p *player) seesNo(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.text(), text) {
			p.t.Fatalf("the screen shows %q:\n%s", text, p.text())
		}
	}
}

// seesBoard checks the lines of the board that are not blank.
func (p *player) seesBoard(rows ...string) {
	p.t.Helper()
	l := p.layout()
	var got []string
	for _, line := range strings.Split(p.text(), "\n")[l.board.top:l.board.end()] {
		if strings.TrimSpace(line) != "" {
			got = append(got, line[l.left:])
		}
	}
	if !slices.Equal(got, rows) {
		p.t.Fatalf("the board is\n%s\nwant\n%s", strings.Join(got, "|\n"), strings.Join(rows, "|\n"))
	}
}

// quits reports whether the latest message ended the program.
func (p *player) quits() bool { return p.next != nil && p.next() == tea.Quit() }
