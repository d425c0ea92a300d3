package solver

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func tracker(t *testing.T, p Position) *Tracker {
	t.Helper()
	tr, err := NewTracker(p)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func safeSquares(tr *Tracker) (all []int) {
	for square, ok := tr.NextSafe(); ok; square, ok = tr.NextSafe() {
		all = append(all, square)
	}
	slices.Sort(all)
	return all
}

func TestTrackerTakesEasyStepsAndLearnsTheRest(t *testing.T) {
	p := position(2,
		"11..",
		"....")
	tr := tracker(t, p)
	if got := safeSquares(tr); got != nil {
		t.Errorf("got %v, want nothing from single numbers", got)
	}
	if err := tr.Learn(analysis(t, p)); err != nil || !slices.Equal(safeSquares(tr), []int{2, 6}) {
		t.Errorf("got error %v, want the third column safe", err)
	}
	if err := tr.Reveal(2, 1); err != nil {
		t.Fatal(err)
	}
	if err := tr.Reveal(5, 0); !errors.Is(err, ErrImpossible) {
		t.Errorf("got error %v, want a 0 beside the only place for a mine to be impossible", err)
	}
	if p.Clues[2] != Closed {
		t.Error("the tracker changed its caller's position")
	}
}

func TestTrackerAgreesWithAColdAnalysisAllThroughAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 30 {
		solved, mined := scattered(random, grid.Grid{Rows: 8, Cols: 9}, 0.2, 1)
		tr := tracker(t, Position{solved.Grid, solved.Mines, slices.Repeat([]int8{Closed}, solved.Squares())})
		for _, square := range random.Perm(solved.Squares()) {
			if mined[square] {
				continue
			}
			errReveal := tr.Reveal(square, solved.Clues[square])
			got, err := tr.Analyze(t.Context())
			if err := errors.Join(errReveal, err); err != nil {
				t.Fatal(err)
			}
			want := analysis(t, tr.Position())
			if !slices.EqualFunc(got.probabilities, want.probabilities, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
				t.Fatalf("%v: got %v, want %v", tr.Position(), got, want)
			}
			if err := tr.Learn(got); err != nil {
				t.Fatal(err)
			}
		}
	}
}
