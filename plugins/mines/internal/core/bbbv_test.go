package core

import "testing"

func TestBBBVCountsRegionsAndTheNumbersThatTouchNone(t *testing.T) {
	for want, f := range map[int]*Field{
		1: field(
			"*..",
			"...",
			"..."),
		2: field(
			"*...",
			"....",
			"...*"),
		3: field("..*.*.."),
		8: field(
			"...",
			".*.",
			"..."),
	} {
		if got := f.BBBV(); got != want {
			t.Errorf("3BV is %d, want %d", got, want)
		}
	}
}

func TestBBBVNeitherHeedsNorChangesThePlay(t *testing.T) {
	f := field("..*.*..")
	f.Open(0)
	f.Mark(6, false)
	if got := f.BBBV(); got != 3 {
		t.Errorf("3BV is %d, want 3", got)
	}
	want(t, f, PLAYING, "01....F")
}

func TestARegionIsSolvedOnlyWithEveryNumberAroundIt(t *testing.T) {
	f := field("..*.*..")
	f.Mark(1, false)
	for step, square := range []int{0, 3, 6} {
		f.Open(square)
		if solved, total := f.SolvedBBBV(); solved != step || total != 3 {
			t.Errorf("after square %d, %d of %d are solved, want %d of 3", square, solved, total, step)
		}
	}
}
