package collapse

import "testing"

func TestSurplusIsZeroAtTheRateOfChance(t *testing.T) {
	// One pair in three matches across, and none of the four upward.
	got := drawn(
		"AABC",
		"BCAA").board.surplus(3)
	if want := (surplus{across: 0, upward: -4}); got != want {
		t.Errorf("surplus = %+v, want %+v", got, want)
	}
}
