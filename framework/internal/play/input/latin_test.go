package input

import "testing"

func TestARussianKeyHasALatinOneInItsPlace(t *testing.T) {
	for key, want := range map[Key]Key{"а": "f", "А": "F", "alt+й": "alt+q", "ctrl+я": "ctrl+z", "ь": "m", "Ж": ":", "é": "é", Enter: Enter} {
		if got := key.Latin(); got != want {
			t.Errorf("%s is %s, want %s", key, got, want)
		}
	}
}
