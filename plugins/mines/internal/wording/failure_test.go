package wording

import (
	"math"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/solver"
)

func position(mines int, rows ...string) solver.Position {
	p, _ := drawn(mines, rows...)
	return p
}

func TestAnImpossiblePositionNamesASquareOrTheMineCount(t *testing.T) {
	for _, c := range []struct {
		position solver.Position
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
	} {
		_, err := solver.Analyze(t.Context(), c.position)
		if why, ok := Impossible(c.position.Grid, err); !ok || !strings.Contains(why.Error(), c.want) {
			t.Errorf("%v: got error %v, want %q", c.position, why, c.want)
		}
	}
}
