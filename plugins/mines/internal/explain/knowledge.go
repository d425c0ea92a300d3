// Package explain finds the shortest way to a safe square, with its proof.
// It sees only what the player sees, and relies on a flag only where it can
// prove the mine. It knows the solver, and no framework.
package explain

import (
	"context"
	"errors"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// Certainty is what can be proved of a square.
type Certainty uint8

// The certainties. An open square is Safe.
const (
	Unknown Certainty = iota
	Safe
	Mine
)

// Knowledge is what follows from a position. It begins with what one or two
// numbers at a time can prove, which is quick on any board.
type Knowledge struct {
	proved   view
	analysis *solver.Analysis
	tooHard  bool
}

// Study returns the quick part of what follows from a position.
func Study(p solver.Position) *Knowledge {
	k := &Knowledge{proved: newView(p)}
	k.proved.deduce()
	return k
}

// Complete adds the exact analysis, after which an Unknown square may truly be
// either, unless the position turns out to be [Knowledge.TooHard].
func (k *Knowledge) Complete(ctx context.Context) (err error) {
	if k.analysis == nil && !k.tooHard {
		k.analysis, err = solver.Analyze(ctx, k.proved.Position)
		if errors.Is(err, solver.ErrTooHard) {
			k.tooHard, err = true, nil
		}
	}
	return err
}

// TooHard reports whether Complete has tried for the exact analysis in vain.
func (k *Knowledge) TooHard() bool { return k.tooHard }

// Certainty returns what has been proved of a square.
func (k *Knowledge) Certainty(square int) Certainty {
	switch odds, known := k.Odds(square); {
	case known && odds == 0:
		return Safe
	case known && odds == 1:
		return Mine
	}
	return Unknown
}

// Decide is Certainty, after a call of Complete if the square is not yet proved.
func (k *Knowledge) Decide(ctx context.Context, square int) (Certainty, error) {
	if k.Certainty(square) == Unknown {
		if err := k.Complete(ctx); err != nil {
			return Unknown, err
		}
	}
	return k.Certainty(square), nil
}

// Odds returns the exact chance of a mine on a square, or false if that is not
// known.
func (k *Knowledge) Odds(square int) (float64, bool) {
	switch given := k.proved.given[square]; {
	case k.analysis != nil:
		return k.analysis.Probability(square), true
	case given == Mine:
		return 1, true
	default:
		return 0, given == Safe
	}
}

// Risk returns the chance that any of some squares is a mine, after Complete. Where that is too
// hard to count it takes them as unrelated.
func (k *Knowledge) Risk(ctx context.Context, squares []int) float64 {
	const steps = 1 << 24
	if len(squares) == 1 {
		odds, _ := k.Odds(squares[0])
		return odds
	}
	if explorer, err := solver.NewExplorer(ctx, k.proved.Position, k.analysis, steps); err == nil {
		if allSafe, err := explorer.Suppose(solver.Fact{Squares: squares}); err == nil {
			return 1 - allSafe.Chance
		}
	}
	survival := 1.0
	for _, square := range squares {
		survival *= 1 - k.analysis.Probability(square)
	}
	return 1 - survival
}

// HoldMine reports whether it can prove that some squares are not all safe. That
// may be so even though each of them could be.
func (k *Knowledge) HoldMine(ctx context.Context, squares []int) bool {
	unknown := slices.DeleteFunc(slices.Clone(squares), func(square int) bool { return k.proved.given[square] == Safe })
	switch {
	case len(unknown) == 0:
		return false
	case slices.ContainsFunc(unknown, func(square int) bool { return k.Certainty(square) == Mine }):
		return true
	}
	s := newSearch(ctx, k.proved, k, nil)
	s.budget = pruneBudget
	allSafe := []number{{around: unknown, need: 0}}
	_, _, refuted := s.ample(unknown[0], func(by Rule, numbers []number) bool {
		return s.refutes(slices.Concat(allSafe, numbers), by == Counted, unknown[0], false)
	})
	return refuted
}

// NearestSafe returns the closed square nearest to another that has been proved
// safe, or false if there is none.
func (k *Knowledge) NearestSafe(to int) (nearest int, found bool) {
	least := 0
	for square, clue := range k.proved.Clues {
		if clue != solver.Closed || k.Certainty(square) != Safe {
			continue
		}
		if distance := k.proved.Distance(square, to); !found || distance < least {
			nearest, least, found = square, distance, true
		}
	}
	return nearest, found
}
