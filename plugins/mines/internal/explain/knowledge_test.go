package explain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func TestTheQuickPartAgreesWithTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	proved := 0
	for range 300 {
		p := scattered(random, grid.Grid{Rows: 8, Cols: 8}, 14, 25)
		exact, err := solver.Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		k := Study(p)
		for square, clue := range p.Clues {
			if odds, known := k.Odds(square); known && clue == solver.Closed {
				proved++
				if want := exact.Probability(square); odds != want {
					t.Fatalf("%+v: square %d has odds %v, want %v", p, square, odds, want)
				}
			}
		}
	}
	if proved < 3000 {
		t.Errorf("only %d squares were proved", proved)
	}
}

func TestHoldMineAgreesWithEveryLayout(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 1000 {
		p := scattered(random, grid.Grid{Rows: 3, Cols: 5}, 5, 5)
		k := Study(p)
		closed := slices.DeleteFunc(random.Perm(p.Squares()), func(square int) bool { return p.Clues[square] != solver.Closed })
		squares := closed[:2+random.IntN(3)]
		o := newOracle(p, k, make([]bool, p.Squares()))
		want := !slices.ContainsFunc(o.layouts, func(l oracleLayout) bool {
			return o.fits(l, o.open, true) && l.mined&maskOf(squares) == 0
		})
		if got := k.HoldMine(t.Context(), squares); got != want {
			t.Fatalf("%+v: squares %v hold a mine: %v, want %v", p, squares, got, want)
		}
	}
}

func TestARoughGuessAvoidsTheNeediestNumbers(t *testing.T) {
	p, _ := drawn(5,
		"2...1.",
		"......")
	// Beside the 2 the density is 2/3, beside the 1 it is 1/5, and elsewhere 1/2.
	if got, err := Study(p).Guess(t.Context()); got != 3 || err != nil {
		t.Errorf("got square %d and error %v, want square 3", got, err)
	}
}
