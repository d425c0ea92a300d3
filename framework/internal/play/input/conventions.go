package input

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Conventions are a platform's habits for keys. Every key is written once, as on a PC, with
// "ctrl" for the program's commands and "alt" for a game's buttons.
type Conventions uint8

// The conventions. A terminal has those of a PC everywhere, as Command never reaches it.
const (
	PC Conventions = iota
	Mac
)

// ConventionsOf returns those of a window on a platform, named as by runtime.GOOS.
func ConventionsOf(platform string) Conventions {
	if platform == "darwin" {
		return Mac
	}
	return PC
}

// Key returns what the player presses for a key. On a Mac "ctrl" becomes "cmd", unless the
// system has a use for that, and "alt" stays: it is the Option key.
func (c Conventions) Key(key Key) Key {
	rest, hasControl := strings.CutPrefix(string(key), "ctrl+")
	if command := Key("cmd+" + rest); c == Mac && hasControl && !isMacs(command) {
		return command
	}
	return key
}

// isMacs reports whether macOS, or the menus that it gives every program, answer to a key.
func isMacs(key Key) bool {
	return slices.Contains([]Key{
		"cmd+h", "cmd+alt+h", "cmd+m", "cmd+alt+m", "cmd+q", "cmd+shift+q", "cmd+w", "cmd+alt+d", "cmd+alt+esc",
		"cmd+space", "cmd+tab", "cmd+`", "cmd+shift+/", "cmd+shift+3", "cmd+shift+4", "cmd+shift+5",
	}, key)
}

// Quit returns the keys that quit, the usual one first.
func (c Conventions) Quit() []Key {
	if c == Mac {
		return []Key{"cmd+q", Alt('q')}
	}
	return []Key{Alt('q')}
}

// Name spells a key as the platform does: on a Mac "ctrl+shift+z" is "Shift-Command-Z".
func (c Conventions) Name(key Key, l messages.Language) string {
	if c != Mac {
		return key.Name(l)
	}
	held, bare := c.Key(key).Split()
	var names []string
	for _, modifier := range []struct{ key, name string }{
		{"ctrl", l.Word("key.ctrl")}, {"alt", l.Word("key.option")}, {"shift", l.Word("key.shift")}, {"cmd", l.Word("key.cmd")},
	} {
		if slices.Contains(held, modifier.key) {
			names = append(names, modifier.name)
		}
	}
	return strings.Join(append(names, bare.Name(l)), "-")
}
