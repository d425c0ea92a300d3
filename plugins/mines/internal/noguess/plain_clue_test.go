package noguess

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

func TestThreeCluesDecideWhatEveryLayoutAgreesOn(t *testing.T) {
	const all = 1<<9 - 1
	rapid.Check(t, func(t *rapid.T) {
		mines := rapid.Uint64Range(0, all).Draw(t, "mines")
		var clues [3]clue
		for i := range clues {
			around := rapid.Uint64Range(0, all).Draw(t, "around")
			clues[i] = clue{around, bits.OnesCount64(around & mines)}
		}
		want := uint64(all)
		for layout := range uint64(all + 1) {
			fits := true
			for _, c := range clues {
				fits = fits && bits.OnesCount64(layout&c.around) == c.need
			}
			if fits {
				want &^= layout ^ mines
			}
		}
		if got := decidedBy(clues[0], clues[1], clues[2]); got != want {
			t.Fatalf("got %09b, want %09b", got, want)
		}
	})
}
