package guess

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestOfEquallySafeSquaresACornerIsLikeliestToHelp(t *testing.T) {
	wantCrossed(t, 10,
		"x.......x",
		".........",
		".........",
		".........",
		"x.......x")
}

func TestLookAheadPassesOverSquaresThatTellNothing(t *testing.T) {
	p, _ := drawn(1,
		"1.",
		"..")
	if got, err := explored(t, p).lookAhead(nil); got != none || err != nil {
		t.Errorf("got square %d and error %v, want none, as each can only show a 1", got, err)
	}
}

func TestPruningNeverLosesTheBestScore(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for tried := 0; tried < 100; {
		p := scattered(random, grid.Grid{Rows: 7, Cols: 8}, 13, 0.15)
		if !isStuck(p, analysis(t, p)) {
			continue
		}
		tried++
		g := explored(t, p)
		var err error
		scores := make([]float64, p.Squares())
		for square := range scores {
			if g.isUncertain(square) {
				scores[square], err = g.score(candidate{square: square, lift: 1}, 0)
				if err != nil {
					t.Fatal(err)
				}
			}
		}
		if got, err := g.lookAhead(nil); err != nil || scores[got] < slices.Max(scores)-1e-9 {
			t.Fatalf("%v: got square %d and error %v, want the best of %v", p, got, err, scores)
		}
	}
}
