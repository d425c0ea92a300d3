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
