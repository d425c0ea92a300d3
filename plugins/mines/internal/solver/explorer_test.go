package solver

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"
)

func explorer(t *testing.T, p Position, steps int) *Explorer {
	t.Helper()
	e, err := NewExplorer(t.Context(), p, analysis(t, p), steps)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestSupposeAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var buf [8]int
	for range 1000 {
		p := small(random)
		e, all := explorer(t, p, maxSteps), bruteForce(p)
		for range 10 {
			square, clue := random.IntN(p.Squares()), random.IntN(4)
			var layouts []uint64
			for _, layout := range all {
				if layout>>square&1 == 0 && minesAround(p.Grid, layout, square) == clue {
					layouts = append(layouts, layout)
				}
			}
			o, err := e.Suppose(Fact{[]int{square}, 0}, Fact{p.Neighbours(square, &buf), clue})
			if err != nil {
				t.Fatal(err)
			}
			if want := float64(len(layouts)) / float64(len(all)); !(math.Abs(o.Chance-want) < 1e-12) {
				t.Fatalf("%v: a %d at square %d has chance %v, want %v", p, clue, square, o.Chance, want)
			}
			for at := 0; at < p.Squares() && o.Chance > 0; at++ {
				wantShare(t, p, layouts, at, o.Probability(at))
			}
		}
	}
}

func TestQuestionsShareOneBudget(t *testing.T) {
	e := explorer(t, position(3,
		"1....",
		".....",
		"....."), 100_000)
	for asked := range 1000 {
		if _, err := e.Suppose(Fact{[]int{1, 2}, 1}); errors.Is(err, ErrTooHard) && asked > 0 {
			return
		}
	}
	t.Error("want some answers, then ErrTooHard")
}
