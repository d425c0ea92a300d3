package guess

import "testing"

func TestAForcedTossCostsNothing(t *testing.T) {
	forced := 0
	smallEndgames(t, 1000, func(g *guesser, regret func(int) int) {
		square, _, err := g.weighTosses()
		if err != nil {
			t.Fatal(err)
		}
		if square != none {
			if forced++; regret(square) != 0 {
				t.Fatalf("%v: square %d wins %d layouts too few", g.Position, square, regret(square))
			}
		}
	})
	if forced < 50 {
		t.Errorf("there were only %d forced tosses: want enough to test them", forced)
	}
}
