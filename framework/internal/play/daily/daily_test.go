package daily

import (
	"testing"
	"time"
)

func TestTheBoardOfTheDayIsFrozenAndComesOnceInEachRound(t *testing.T) {
	const boards = 5000
	christmas := time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("far west", -11*60*60))
	if got := Number(christmas, boards); got != 2437 {
		t.Errorf("the board of 25 December 2026 is %d", got)
	}
	seen := map[int]bool{}
	for day := range boards {
		seen[Number(christmas.AddDate(0, 0, day), boards)] = true
	}
	if len(seen) != boards || seen[0] || seen[boards+1] {
		t.Errorf("%d days have %d boards", boards, len(seen))
	}
}
