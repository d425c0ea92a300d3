package replayfile

import (
	"strings"
	"testing"
	"time"
)

// wantTime also checks that nothing happens after the end.
func wantTime(t *testing.T, name string, file []byte, millis int) {
	t.Helper()
	r, err := Read("game", file)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	want := time.Duration(millis) * time.Millisecond
	if r.Took != want || r.Moves[len(r.Moves)-1].At > want || r.Path[len(r.Path)-1].At > want {
		t.Errorf("%s took %v with the moves %v, want %v", name, r.Took, r.Moves, want)
	}
}

func TestEveryFormatGivesItsStoredTime(t *testing.T) {
	hundredths := func(ms int) []byte { return join(wide{ms / 1000, 2}, ms%1000/10) }
	text := func(ms int) string { return strings.TrimSuffix((time.Duration(ms) * time.Millisecond).String(), "s") }
	avf := func(ms int) []byte { return join("T", strings.Replace(text(ms+1000), ".", ",", 1), "]") }
	rmv := func(ms int) []byte { return join(rmvWon, wide{ms, 3}) }
	afterBBBV := func(ms int) []byte { return join(wide{3, 2}, wide{ms, 3}) }
	all := editions()
	all["header.RAWVF"], all["event.RAWVF"] = rawWith("Time: 2.34", "1.84 won"), rawWith("", "2.34 won")
	// The events of the test game take 2.34 seconds.
	for edition, written := range map[string]func(ms int) []byte{
		"0.52.AVF": avf, "0.45.AVF": avf, "free.AVF": avf, "1.RMV": rmv, "2.RMV": rmv,
		"0.EVF": afterBBBV, "3.EVF": afterBBBV, "4.EVF": func(ms int) []byte { return join(wide{ms, 4}, "XX") },
		"0.97.MVF": hundredths, "stripped.MVF": hundredths, "0.96.MVF": hundredths,
		"2007.MVF":     func(ms int) []byte { return join(wide{ms, 3}) },
		"header.RAWVF": func(ms int) []byte { return join("Time: ", text(ms)) },
		"event.RAWVF":  func(ms int) []byte { return join(text(ms), " won") },
	} {
		for _, stored := range []int{2310, 2370} {
			wantTime(t, edition, edited(t, all[edition], written(2340), written(stored)), stored)
		}
	}
}

func TestTheEventsGiveTheTimeWhereTheStoredOneIsWrongOrCoarser(t *testing.T) {
	for _, stored := range []string{"", "soon", "-2.34", "0.61", "3.34", "2.3", "2"} {
		wantTime(t, stored, rawWith("Time: "+stored, ""), 2340)
	}
	wantTime(t, "2.30", rawWith("Time: 2.30", ""), 2300)
	wantTime(t, "AVF", edited(t, editions()["0.52.AVF"], join("T3,34"), join("T1.61")), 2340)
}

func TestAnAbandonedGameKeepsItsTimeButACutOffOneDoesNot(t *testing.T) {
	wantTime(t, "abandoned", rawEndedBy(t, "Time: 9.50", "nonstandard"), 9500)
	wantTime(t, "cut off", rawEndedBy(t, "Time: 9.50", ""), 2200)
}
