package game

import (
	"testing"
	"time"
)

func TestTheNextNumberIsTheFirstWantedOneAndGoesRound(t *testing.T) {
	for _, c := range []struct{ from, wanted, want int }{{3, 3, 3}, {3, 4, 4}, {3, 5, 5}, {3, 1, 1}, {3, 2, 2}, {3, 0, 3}} {
		if got := nextNumber(c.from, 5, func(n int) bool { return n == c.wanted }); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestTheBoardOfTheDayIsFrozenAndComesOnceInEachRound(t *testing.T) {
	const boards = 5000
	christmas := time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("far west", -11*60*60))
	if got := BoardOfTheDay(christmas, boards); got != 2437 {
		t.Errorf("the board of 25 December 2026 is %d", got)
	}
	seen := map[int]bool{}
	for day := range boards {
		seen[BoardOfTheDay(christmas.AddDate(0, 0, day), boards)] = true
	}
	if len(seen) != boards || seen[0] || seen[boards+1] {
		t.Errorf("%d days have %d boards", boards, len(seen))
	}
}
