package history

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/text"
)

// wantFigures checks played, won, streak, best streak, best time and median time.
func wantFigures(t *testing.T, h *History, want string, inHand ...string) {
	t.Helper()
	var values []string
	h.Refresh()
	for _, s := range h.Statistics(inHand...) {
		best, median := "–", "–"
		if least, middle, ok := s.BestAndMedian(); ok {
			best, median = text.Tenths(least), text.Tenths(middle)
		}
		values = append(values, fmt.Sprintf("%d|%d (%d%%)|%d|%d|%s|%s", s.Played, s.Won, 100*s.Won/s.Played, s.Streak, s.BestStreak, best, median))
	}
	if got := strings.Join(values, "|"); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestAGameCountsOnceByItsFirstEnd(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(begun(1, 1, 0), begun(1, 2, 1), event(1, 3, 1, record.Clean, framework.Failed), event(1, 4, 2, record.Aided, framework.Solved))
	wantFigures(t, h, "1|0 (0%)|0|0|–|–")
}

func TestOnlyCleanWinsHaveTimes(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(won(1, 30), won(2, 10), won(3, 11), event(4, 3, 1, record.Repeat, framework.Solved), begun(5, 0, 0))
	wantFigures(t, h, "4|4 (100%)|4|4|0:10.0|0:11.0")
}

func TestAnUnfinishedGameCountsAsGivenUpOnceItIsOutOfHand(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(won(1, 5), won(2, 5), begun(3, 1, 0))
	wantFigures(t, h, "2|2 (100%)|2|2|0:05.0|0:05.0", begun(3, 1, 0).ID)
	wantFigures(t, h, "3|2 (66%)|0|2|0:05.0|0:05.0")
	h.note(won(4, 5))
	wantFigures(t, h, "4|3 (75%)|1|2|0:05.0|0:05.0")
}
