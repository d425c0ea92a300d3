package input

import (
	"testing"

	"example.com/gridgame/framework/internal/messages"
)

func TestKeysOnAMac(t *testing.T) {
	var l messages.Language
	for key, want := range map[Key]struct {
		pressed Key
		name    string
	}{
		"ctrl+o":       {"cmd+o", "Command-O"},
		"ctrl+shift+z": {"cmd+shift+z", "Shift-Command-Z"},
		"ctrl++":       {"cmd++", "Command-+"},
		"ctrl+h":       {"ctrl+h", "Ctrl-H"},
		"ctrl+m":       {"ctrl+m", "Ctrl-M"},
		"alt+h":        {"alt+h", "Option-H"},
		"f1":           {"f1", "F1"},
		Mac.Quit()[0]:  {"cmd+q", "Command-Q"},
	} {
		if pressed, name := Mac.Key(key), Mac.Name(key, l); pressed != want.pressed || name != want.name {
			t.Errorf("%s is %s, named %s, want %+v", key, pressed, name, want)
		}
		if PC.Key(key) != key || PC.Name(key, l) != key.Name(l) {
			t.Errorf("%s changes on a PC", key)
		}
	}
}
