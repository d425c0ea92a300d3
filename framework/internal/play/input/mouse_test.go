package input

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func TestEachStepMakesItsClick(t *testing.T) {
	buttons := map[byte]framework.Click{'L': framework.LeftClick, 'R': framework.RightClick, 'M': framework.MiddleClick, '.': 0}
	// +L presses the left button and -L lets it go; -. lets go of one unnamed.
	for steps, want := range map[string]string{
		"+L -L":             ".L",
		"+R -R":             "R.",
		"+M -M":             ".M",
		"+L +R -L -R":       "..M.",
		"+R +L -L +L -R -L": "R.M.M.",
		"+L +R -. +L -.":    "..M.L",
		"-L +. -.":          "...",
		// On a Mac, Control is let go, or pressed, in the middle of a click.
		"+R -L +L -L": "R..L",
		"+L -R +R -R": ".LR.",
	} {
		var m mouse
		for i, step := range strings.Fields(steps) {
			act := m.up
			if step[0] == '+' {
				act = m.down
			}
			if got := act(buttons[step[1]]); got != buttons[want[i]] {
				t.Errorf("step %d of %s makes click %d, want %c", i+1, steps, got, want[i])
			}
		}
	}
}
