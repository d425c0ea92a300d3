package input

import (
	"fmt"
	"testing"

	"example.com/gridgame/framework/internal/messages"
)

func TestKeysAreNamedAndSortedIntoChords(t *testing.T) {
	for key, want := range map[Key]string{
		"ctrl+z": "Ctrl+Z true", "ctrl++": "Ctrl++ true", "f1": "F1 true", Escape: "Esc false", "+": "+ false", "f": "F false", Alt('Ж'): "Alt+Ж true",
	} {
		if got := fmt.Sprint(key.Name(messages.Language{}), " ", key.Chord()); got != want {
			t.Errorf("%s is %s, want %s", key, got, want)
		}
	}
}
