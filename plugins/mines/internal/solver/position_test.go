package solver

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestAnImpossiblePositionNamesASquareOrTheMineCount(t *testing.T) {
	short := position(1, "1.")
	short.Clues = short.Clues[:1]
	for _, c := range []struct {
		position Position
		want     string
	}{
		{position(4,
			"...",
			"..4"), "the 4 at row 2, column 3 should be at most 3"},
		{position(1,
			"1.0"), "the 1 at row 1, column 1 cannot be met"},
		{position(2,
			"..",
			"12",
			".."), "the 1 at row 2, column 1 cannot be met"},
		{position(4,
			"1..."), "a mine count of 4 does not fit the board: want 1 to 3"},
		{position(math.MinInt,
			".1."), "does not fit the board: want 1"},
		{position(math.MaxInt,
			".1."), "does not fit the board: want 1"},
		{short, "1 squares do not make a 2x1 board"},
	} {
		_, err := Analyze(t.Context(), c.position)
		if !errors.Is(err, ErrImpossible) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got error %v, want %q", c.position, err, c.want)
		}
	}
}
