package positionfile

import (
	"testing"

	"example.com/gridgame/plugins/mines/internal/solver"
)

func TestOnlyACertainSquareReadsAsCertain(t *testing.T) {
	for probability, want := range map[float64]string{
		0: "safe", 1e-300: "<1%", 0.004: "<1%", 0.01: "1%", 1.0 / 3: "33%", 0.99: "99%", 0.996: ">99%", 1: "mine",
	} {
		if got := cell(t.Context(), solver.Closed, probability); got != want {
			t.Errorf("%v: got %q, want %q", probability, got, want)
		}
	}
}
