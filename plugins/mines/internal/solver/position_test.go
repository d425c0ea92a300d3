package solver

import (
	"errors"
	"testing"
)

func TestAnImpossiblePositionNamesASquareOrTheMineCount(t *testing.T) {
	short := position(1, "1.")
	short.Clues = short.Clues[:1]
	for _, c := range []struct {
		position Position
		want     error
	}{
		{position(4, "...", "..4"), Clash{Square: 5, Clue: 4, Closed: 3}},
		{position(4, "1..."), Miscount{Mines: 4, Fewest: 1, Most: 3}},
		{short, ErrImpossible},
	} {
		if _, err := Analyze(t.Context(), c.position); !errors.Is(err, c.want) || !errors.Is(err, ErrImpossible) {
			t.Errorf("%v: got error %v, want %v", c.position, err, c.want)
		}
	}
}
