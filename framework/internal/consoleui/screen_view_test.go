package consoleui

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"example.com/gridgame/framework"
)

func TestALongMessageMovesNothingAndCanBeReadInFull(t *testing.T) {
	config := game(t, "Mines")
	config.Plugin.Buttons = []framework.Button{{Label: "Talk", Key: 'T', Do: func(h *framework.Host) {
		h.Advise(func(context.Context, framework.Game) (framework.Advice, error) {
			return framework.Advice{Message: strings.Repeat("On and on. ", 40) + "The end."}, nil
		})
	}}}
	p := play(t, config)
	before := p.find("[ S ]")
	p.keys("alt+t")
	if p.find("[ S ]") != before {
		t.Errorf("the board moved from %v to %v", before, p.find("[ S ]"))
	}
	p.sees("…", "Tab Read On")
	p.seesNo("end.")
	p.keys("tab")
	p.sees("end.")
}

func TestTheViewFollowsTheCursorAHintAndANewGame(t *testing.T) {
	p := play(t, game(t, "Mines", "board-size", "100x100"))
	p.keys("ctrl+end")
	p.sees("row 100, column 100", "·◂")
	p.keys("alt+h")
	p.sees("S✓")
	p.keys("ctrl+end", "alt+h")
	p.sees("S✓")
	p.keys("ctrl+end", "alt+n")
	p.sees("S◂")
}

func TestOnlyATerminalWithColourGetsAny(t *testing.T) {
	colour := regexp.MustCompile(`[\[;](3\d|4\d|9\d)[;m]`)
	for profile, want := range map[colorprofile.Profile]bool{colorprofile.ASCII: false, colorprofile.ANSI: true, colorprofile.TrueColor: true} {
		p := play(t, game(t, "Collapse"))
		p.send(tea.ColorProfileMsg{Profile: profile})
		if got := colour.MatchString(p.View().Content); got != want {
			t.Errorf("%v has colour: %t", profile, got)
		}
		p.sees("◂")
	}
}

func TestWhateverHappensTheScreenFitsTheTerminal(t *testing.T) {
	keys := rapid.SampledFrom([]string{
		"up", "down", "right", "end", "pgdown", "ctrl+end", " ", "f", "界", "enter", "esc", "tab", "?", ":",
		"alt+h", "alt+o", "alt+g", "alt+s", "alt+e", "alt+n", "ctrl+z", "ctrl+p", "ctrl+e", "ctrl+t", "f4",
	})
	mice := rapid.Custom(func(t *rapid.T) tea.Mouse {
		return tea.Mouse{X: rapid.IntRange(-1, 60).Draw(t, "x"), Y: rapid.IntRange(-1, 25).Draw(t, "y"), Button: tea.MouseButton(rapid.IntRange(0, 7).Draw(t, "button"))}
	})
	messages := rapid.OneOf(
		rapid.Map(keys, func(name string) tea.Msg { return pressOf(name) }),
		rapid.Map(mice, func(m tea.Mouse) tea.Msg { return tea.MouseClickMsg(m) }),
		rapid.Map(mice, func(m tea.Mouse) tea.Msg { return tea.MouseReleaseMsg(m) }),
		rapid.Map(mice, func(m tea.Mouse) tea.Msg { return tea.MouseWheelMsg(m) }),
		rapid.Map(mice, func(m tea.Mouse) tea.Msg { return tea.WindowSizeMsg{Width: m.X + 1, Height: m.Y + 1} }))
	for _, name := range []string{"Mines", "Collapse", "Hangman"} {
		p := play(t, game(t, name))
		p.send(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
		for seed := range 1500 {
			p.send(messages.Example(seed))
			p.wait()
			view := p.View()
			lines := strings.Split(view.Content, "\n")
			for _, line := range lines {
				if ansi.StringWidth(line) > p.width || len(lines) != max(p.height, 1) {
					t.Fatalf("%s, step %d: this does not fit %dx%d:\n%s", name, seed, p.width, p.height, p.text())
				}
			}
		}
	}
}

func TestATinyTerminalStillShowsTheCursorAndAPrompt(t *testing.T) {
	p := play(t, game(t, "Mines"))
	p.send(tea.WindowSizeMsg{Width: 12, Height: 3})
	p.keys("ctrl+end")
	p.sees("·◂")
	p.keys("alt+g", "4", "2")
	p.sees("42")
}

// BenchmarkFrame moves the cursor and draws a terminal of 80 by 24, which both
// boards fill.
func BenchmarkFrame(b *testing.B) {
	for _, side := range []int{50, 1000} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			p := play(b, game(b, "Mines", "board-size", fmt.Sprintf("%dx%[1]d", side)))
			p.send(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
			for down := pressOf("down"); b.Loop(); {
				p.send(down)
				p.View()
			}
		})
	}
}
