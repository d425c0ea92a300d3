package mouse

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// logOf returns events a second apart on the board "*...*.". Each is a name and a column, with x
// for one just off the board.
func logOf(script string) Log {
	names := strings.Fields("-- mv lc lr rc rr mc mr pf cc l~ r~ m~ sc mt")
	l := Log{Layout: core.Layout{Grid: grid.Grid{Rows: 1, Cols: 6}, Mined: []bool{true, false, false, false, true, false}}, SquareSize: 10}
	for i, word := range strings.Fields(script) {
		x := int32(word[2]-'0')*10 + 5
		if word[2] == 'x' {
			x = -1
		}
		l.Events = append(l.Events, Event{At: time.Duration(i) * time.Second, X: x, Y: 5, Kind: Kind(slices.Index(names, word[:2]))})
	}
	return l
}

func TestEventsBecomeMovesAndClicks(t *testing.T) {
	const ready = "lc1 lr1 pf0 "
	for _, c := range []struct {
		name, script, moves string
		// clicks are left, right, double and effective.
		clicks [4]int
	}{
		{"the release opens", "lc3 lr1", "o1", [4]int{1, 0, 0, 1}},
		{"a release with no press", "lr1", "", [4]int{}},
		{"wasted left clicks", "lc1 lr1 lc1 lr1 lcx lrx", "o1", [4]int{3, 0, 0, 1}},
		{"the press flags", "rc0 rr1", "m0", [4]int{0, 1, 0, 1}},
		{"wasted right clicks", "lc1 lr1 rc1 rr1 rcx rrx", "o1", [4]int{1, 2, 0, 1}},
		{"both, left first", ready + "lc1 rc1 rr1 lr5", "o1 m0 c1", [4]int{1, 1, 1, 3}},
		{"both, right first", ready + "rc1 lc1 lr1 rr1", "o1 m0 c1", [4]int{1, 1, 1, 3}},
		{"a second chord", ready + "lc5 rc5 rr5 rc1 rr1 lr1", "o1 m0 c1", [4]int{1, 1, 2, 3}},
		{"the 1.5 click", "lc1 lr1 rc0 lc1 lr1 rr1", "o1 m0 c1", [4]int{1, 1, 1, 3}},
		{"the middle button", ready + "mc1 mr1 m~1 m~1", "o1 m0 c1", [4]int{1, 1, 2, 3}},
		{"shift", ready + "sc1 lr1", "o1 m0 c1", [4]int{1, 1, 1, 3}},
		{"the second button", ready + "lc1 cc1 lr1 rr1", "o1 m0 c1", [4]int{1, 1, 1, 3}},
		{"changes of state", "l~1 l~1 r~0 r~0", "o1 m0", [4]int{1, 1, 0, 2}},
		{"a flag protects", "pf0 pf0 lc0 lr0", "m0", [4]int{1, 2, 0, 1}},
		{"a question mark does not", "mt0 rc1 rr1 rc1 rr1 lc1 lr1", "m1 m1 o1", [4]int{1, 2, 0, 3}},
		{"question marks turned off", "mt0 mt0 rc1 rr1 rc1 rr1", "m1 m1 m1", [4]int{0, 2, 0, 2}},
		{"nothing after a loss", "lc0 lr0 lc1 lr1", "o0", [4]int{1, 0, 0, 1}},
	} {
		game := logOf(c.script).Play()
		var moves []string
		for _, m := range game.Moves {
			moves = append(moves, fmt.Sprintf("%c%d", "omc"[m.Action], m.Square))
		}
		want := framework.Clicks{Left: c.clicks[0], Right: c.clicks[1], Double: c.clicks[2], Effective: c.clicks[3]}
		if strings.Join(moves, " ") != c.moves || game.Clicks != want {
			t.Errorf("%s: got %v with %+v, want %s with %+v", c.name, moves, game.Clicks, c.moves, want)
		}
	}
}

func TestTheClockStartsAtTheFirstOpenSquareAndNeverStepsBack(t *testing.T) {
	l := logOf("rc0 rr0 lc2 lr2 mv3 lc5 lr5 mv0")
	l.Events[5].At = 0
	game := l.Play()
	got := fmt.Sprint(game.Moves, game.Path, game.Took, len(game.Unplayed))
	if want := "[{1 0 0s} {0 2 0s} {0 5 3s}] [{0s 0.5 2.5} {1s 0.5 3.5} {1s 0.5 5.5} {3s 0.5 5.5}] 3s 1"; got != want || game.State != core.SOLVED {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNothingHappensAfterTheClockIsStopped(t *testing.T) {
	for took, want := range map[time.Duration]string{
		1900 * time.Millisecond: "[{0 2 0s} {0 5 1.9s}] [{0s 0.5 2.5} {1s 0.5 5.5} {1.9s 0.5 5.5}] 1.9s",
		2100 * time.Millisecond: "[{0 2 0s} {0 5 2s}] [{0s 0.5 2.5} {1s 0.5 5.5} {2s 0.5 5.5}] 2.1s",
	} {
		game := logOf("lc2 lr2 lc5 lr5").Play()
		game.StopClockAt(took)
		if got := fmt.Sprint(game.Moves, game.Path, game.Took); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
