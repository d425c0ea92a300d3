package widget

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

func TestEditingASelectedName(t *testing.T) {
	keys := map[string]tea.KeyPressMsg{
		"home": {Code: tea.KeyHome}, "end": {Code: tea.KeyEnd}, "left": {Code: tea.KeyLeft}, "right": {Code: tea.KeyRight},
		"backspace": {Code: tea.KeyBackspace}, "delete": {Code: tea.KeyDelete}, "f1": {Code: tea.KeyF1},
		"ctrl+w": {Code: 'w', Mod: tea.ModCtrl}, "ctrl+u": {Code: 'u', Mod: tea.ModCtrl}, "alt+b": {Code: 'b', Mod: tea.ModAlt},
		"ctrl+left": {Code: tea.KeyLeft, Mod: tea.ModCtrl},
	}
	// A step is a key, or text to type after a +.
	for steps, want := range map[string]string{
		"+Grace":                      "Grace",
		"backspace":                   "",
		"ctrl+left +B.":               "Ada B.King",
		"alt+b +Bo":                   "Bo",
		"end +!":                      "Ada King!",
		"home delete left backspace":  "da King",
		"right ctrl+w +B":             "Ada B",
		"end left left ctrl+u +ri f1": "ring",
	} {
		f := NewField("Ada King", true)
		for step := range strings.FieldsSeq(steps) {
			if typed, ok := strings.CutPrefix(step, "+"); ok {
				f.Insert(typed)
			} else {
				f.Edit(keys[step])
			}
		}
		if f.Text() != want {
			t.Errorf("%s gives %q, want %q", steps, f.Text(), want)
		}
	}
}

func TestALongTextScrollsToKeepTheCaretInView(t *testing.T) {
	f := NewField("世界世界世界 end", true)
	for width := 1; width < 20; width++ {
		line, caret := f.Draw(width, true)
		if ansi.StringWidth(line) != width || caret >= width || width > 3 && !strings.Contains(line, "end") {
			t.Errorf("in %d columns it is %q, with the caret at %d", width, line, caret)
		}
	}
}
