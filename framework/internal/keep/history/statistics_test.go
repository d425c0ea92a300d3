package history

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
)

// wantFigures checks played, won, streak, best streak, best time and median time.
func wantFigures(t *testing.T, h *History, want string) {
	t.Helper()
	var values []string
	for _, statistics := range h.Statistics() {
		for _, figure := range statistics.Figures() {
			values = append(values, figure.Value)
		}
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

func TestAnUnfinishedGameCountsAsGivenUpOnlyOnceAnotherBegins(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(won(1, 5), won(2, 5), begun(3, 1, 0))
	wantFigures(t, h, "2|2 (100%)|2|2|0:05.0|0:05.0")
	h.note(won(4, 5))
	wantFigures(t, h, "4|3 (75%)|1|2|0:05.0|0:05.0")
}
