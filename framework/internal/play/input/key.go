// Package input turns what the player's hands do into moves, the same way in every
// front end: mouse gestures, the cursor, and keys. It knows no toolkit.
package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// Key is a key as no toolkit spells it: a typed character, such as "f" or "?", or a name
// in lower case after its modifiers, such as "esc", "f1", "ctrl+shift+z" or "alt+n".
type Key string

// The named keys that more than one package speaks of.
const (
	Enter  Key = "enter"
	Escape Key = "esc"
	Space  Key = "space"
)

// Alt returns a letter or digit pressed with Alt.
func Alt(char rune) Key { return Key("alt+" + string(unicode.ToLower(char))) }

// Typed returns the key that types a character.
func Typed(char rune) Key {
	if char == ' ' {
		return Space
	}
	return Key(char)
}

// Char returns the character that a key types, or false.
func (k Key) Char() (rune, bool) {
	char, size := utf8.DecodeRuneInString(string(k))
	return char, size > 0 && size == len(k)
}

// Folded returns the key in lower case, as a table holds it.
func (k Key) Folded() Key { return Key(strings.ToLower(string(k))) }

// Split returns the modifiers of a key, and the key without them.
func (k Key) Split() (modifiers []string, bare Key) {
	for {
		modifier, rest, found := strings.Cut(string(k), "+")
		if !found || modifier == "" {
			return modifiers, k
		}
		modifiers, k = append(modifiers, modifier), Key(rest)
	}
}

// Chord reports whether a key is one that no text field takes: a function key, or one
// with a modifier.
func (k Key) Chord() bool {
	modifiers, bare := k.Split()
	return len(modifiers) > 0 || len(bare) > 1 && bare[0] == 'f' && unicode.IsDigit(rune(bare[1]))
}

// Name spells a key for the player: "ctrl+z" is "Ctrl+Z".
func (k Key) Name(l messages.Language) string {
	modifiers, bare := k.Split()
	var names []string
	for _, part := range append(modifiers, string(bare)) {
		if _, isChar := Key(part).Char(); isChar || Key(part).Chord() {
			names = append(names, text.Printable(strings.ToUpper(part)))
		} else {
			names = append(names, l.Word("key."+part))
		}
	}
	return strings.Join(names, "+")
}
