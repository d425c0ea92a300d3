package guess

import (
	"math"
	"testing"
)

func TestAForcedTossCostsNothing(t *testing.T) {
	forced := 0
	smallEndgames(t, 1000, func(g *guesser, regret func(int) int) {
		square, _, err := g.weighTosses()
		if err != nil {
			t.Fatal(err)
		}
		if square != none {
			forced++
			if regret(square) != 0 {
				t.Fatalf("%v: square %d wins %d layouts too few", g.Position, square, regret(square))
			}
		}
	})
	if forced < 50 {
		t.Errorf("there were only %d forced tosses: want enough to test them", forced)
	}
}

func TestALikely5050LiftsItsSquares(t *testing.T) {
	// One of the two mines is beside the 1. If it is on the left and the other is in
	// the first two squares, nothing can tell which of them that is.
	p, _ := drawn(2, "...1..")
	forced, lifts, err := explored(t, p).weighTosses()
	const doomed = 1.0 / 6 // one of the 6 layouts
	if want := 1/(1-doomed) - 1; forced != none || err != nil || math.Abs(lifts[0]-want) > 1e-12 {
		t.Errorf("got square %d, lifts %v and error %v, want a lift of %v for the first square", forced, lifts, err, want)
	}
}
