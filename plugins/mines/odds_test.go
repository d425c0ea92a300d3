package mines

import (
	"math"
	"reflect"
	"testing"

	"example.com/gridgame/framework"
)

func TestMustGuessGivesNothingElseAway(t *testing.T) {
	const yes, no = "Yes. No square is certainly safe.", "No. At least one square is certainly safe."
	for name, c := range map[string]struct {
		game *game
		want string
	}{
		"a coin toss":                {inProgress(t, "01*", "01."), yes},
		"only a mine is certain":     {inProgress(t, "1*.*"), yes},
		"safe by the count of mines": {inProgress(t, "1*.", "..."), no},
		"safe under a flag":          {inProgress(t, "1*1!"), no},
		"the start square":           {dealt(t, 1, optionSize, "9x9/10"), no},
		"any first square":           {dealt(t, 1, optionSize, "9x9/10", optionFirstClick, "1"), no},
		"a board with no start":      {inProgress(t, "*..", "..."), yes},
	} {
		if got := advised(t, mustGuess, c.game); !reflect.DeepEqual(got, framework.Advice{Message: c.want}) {
			t.Errorf("%s: got %+v, want only %q", name, got, c.want)
		}
	}
}

func TestProbabilities(t *testing.T) {
	const open, third = -1, 1.0 / 3
	for name, c := range map[string]struct {
		game *game
		want []float64
	}{
		"flags do not count": {inProgress(t, "1F!", "..."), []float64{
			open, third, 0,
			third, third, 0}},
		"around the start square": {dealt(t, 1, optionSize, "4x4/1"), []float64{
			0, 0, 0, 1.0 / 7,
			0, 0, 0, 1.0 / 7,
			0, 0, 0, 1.0 / 7,
			1.0 / 7, 1.0 / 7, 1.0 / 7, 1.0 / 7}},
		"any first square": {dealt(t, 1, optionSize, "4x4/7", optionFirstClick, "1"), make([]float64, 16)},
	} {
		advice := advised(t, probabilities, c.game)
		for square, want := range c.want {
			if got, shown := advice.Odds(c.game.point(square)); shown != (want != open) || shown && math.Abs(got-want) > 1e-12 {
				t.Errorf("%s: %s has odds %v (shown: %v), want %v", name, c.game.place(square), got, shown, want)
			}
		}
	}
}
