package explain

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// scattered returns a position in which random safe squares are open.
func scattered(random *rand.Rand, g grid.Grid, mines, open int) solver.Position {
	order := random.Perm(g.Squares())
	mined := make([]bool, g.Squares())
	for _, square := range order[:mines] {
		mined[square] = true
	}
	p := solver.Position{Grid: g, Mines: mines, Clues: slices.Repeat([]int8{solver.Closed}, g.Squares())}
	for _, square := range order[mines : mines+open] {
		p.Clues[square] = 0
		for _, n := range g.Neighbours(square, new([8]int)) {
			if mined[n] {
				p.Clues[square]++
			}
		}
	}
	return p
}

// oracle tries every layout of a small position. Its sets are bit masks of squares.
type oracle struct {
	solver.Position
	open    uint
	layouts []oracleLayout
}

type oracleLayout struct{ mined, met uint }

// newOracle takes as given the flags that the knowledge proves right.
func newOracle(p solver.Position, k *Knowledge, flagged []bool) oracle {
	o := oracle{Position: p}
	var given uint
	around := make([]uint, p.Squares())
	for square, clue := range p.Clues {
		around[square] = maskOf(p.Neighbours(square, new([8]int)))
		if clue != solver.Closed {
			o.open |= 1 << square
		} else if flagged[square] && k.Certainty(square) == Mine {
			given |= 1 << square
		}
	}
	free := (1<<p.Squares() - 1) &^ o.open &^ given
	for subset := range subsets(free) {
		layout := oracleLayout{mined: subset | given}
		for square, clue := range p.Clues {
			if bits.OnesCount(layout.mined&around[square]) == int(clue) {
				layout.met |= 1 << square
			}
		}
		o.layouts = append(o.layouts, layout)
	}
	return o
}

func subsets(set uint) iter.Seq[uint] {
	return func(yield func(uint) bool) {
		for subset := set; yield(subset) && subset != 0; {
			subset = (subset - 1) & set
		}
	}
}

func maskOf(squares []int) (mask uint) {
	for _, square := range squares {
		mask |= 1 << square
	}
	return mask
}

func (o oracle) fits(layout oracleLayout, numbers uint, counting bool) bool {
	return layout.met&numbers == numbers && (!counting || bits.OnesCount(layout.mined) == o.Mines)
}

// proves returns the squares that some numbers prove to be safe, and mines.
func (o oracle) proves(numbers uint, counting bool) (safe, mines uint) {
	mines = 1<<o.Squares() - 1
	safe = mines &^ o.open
	for _, layout := range o.layouts {
		if o.fits(layout, numbers, counting) {
			safe, mines = safe&^layout.mined, mines&layout.mined
		}
	}
	return safe, mines
}

func TestAPrunedProofHasNoNumberToSpare(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		p := scattered(random, grid.Grid{Rows: 4, Cols: 4}, 4, 7)
		k, flagged := Study(p), make([]bool, p.Squares())
		if err := k.Complete(t.Context()); err != nil {
			t.Fatal(err)
		}
		v := newView(p)
		targets := slices.DeleteFunc(v.unknown(), func(square int) bool { return k.Certainty(square) == Unknown })
		s, o := newSearch(t.Context(), v, k, targets), newOracle(p, k, flagged)
		for _, target := range s.targets {
			s.budget = pruneBudget
			got, ok := s.pruned(target)
			if !ok {
				t.Fatalf("%+v: no proof of square %d", p, target)
			}
			proves := func(numbers uint) bool {
				safe, mines := o.proves(numbers, got.rule == Counted)
				return (safe|mines)>>target&1 == 1
			}
			var evidence []int
			for _, n := range got.numbers {
				evidence = append(evidence, n.square)
			}
			spare := func(square int) bool { return proves(maskOf(evidence) &^ (1 << square)) }
			if !proves(maskOf(evidence)) || slices.ContainsFunc(evidence, spare) {
				t.Fatalf("%+v: the numbers %v are not just enough for square %d", p, evidence, target)
			}
		}
	}
}

func TestASpentBudgetProvesNothing(t *testing.T) {
	p, _ := drawn(2,
		"11..",
		"....")
	v := newView(p)
	for budget, want := range map[int]bool{0: false, 1000: true} {
		prover := newProver(t.Context(), v)
		prover.budget = budget
		if got := prover.refutes(slices.Collect(v.numbers()), false, 2, true); got != want {
			t.Errorf("with a budget of %d, refutes a mine at the third square: %v, want %v", budget, got, want)
		}
	}
}

func evidenceOf(p Proof) (squares []int) {
	for _, n := range p.Numbers {
		squares = append(squares, n.Square)
	}
	return squares
}
