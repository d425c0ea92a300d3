package game

import (
	"testing"
)

func TestTheNextNumberIsTheFirstWantedOneAndGoesRound(t *testing.T) {
	for _, c := range []struct{ from, wanted, want int }{{3, 3, 3}, {3, 4, 4}, {3, 5, 5}, {3, 1, 1}, {3, 2, 2}, {3, 0, 3}} {
		if got := nextNumber(c.from, 5, func(n int) bool { return n == c.wanted }); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
