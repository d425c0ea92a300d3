package solver

import (
	"context"
	"errors"
)

// Analysis holds the exact probabilities of a position. It never changes, so
// goroutines may share it.
type Analysis struct{ probabilities []float64 }

// Probability returns the chance that a square holds a mine, when every layout
// that fits the position is as likely as any other. It is 0 or 1 if and only if
// that is certain. It is 0 for an open square.
func (a *Analysis) Probability(square int) float64 { return a.probabilities[square] }

// Analyze finds the probabilities of a position. Its error is that of the
// context, or [ErrTooHard], or wraps [ErrImpossible].
func Analyze(ctx context.Context, p Position) (*Analysis, error) {
	t, err := NewTracker(p)
	if err != nil {
		return nil, err
	}
	return t.Analyze(ctx)
}

// Analyze is like the function [Analyze], for the position so far.
func (t *Tracker) Analyze(ctx context.Context) (*Analysis, error) {
	w := t.workspace
	w.reuse()
	w.budget = budget{ctx: ctx, limit: maxSteps}
	c, err := t.count(w)
	if err != nil {
		return nil, err
	}
	if err := w.spread(c.varying, c.weights); err != nil {
		return nil, err
	}
	a := &Analysis{t.probabilities(c.freeProbability())}
	for _, p := range c.parts {
		for _, b := range p.boxes {
			for _, at := range b.squares {
				a.probabilities[at] = b.probability
			}
		}
	}
	return a, nil
}

// probabilities returns those of the decided squares, and one value for the rest.
func (t *Tracker) probabilities(rest float64) []float64 {
	byStatus := [opened + 1]float64{undecided: rest, knownMine: 1}
	all := make([]float64, len(t.squares))
	for at, s := range t.squares {
		all[at] = byStatus[s.status]
	}
	return all
}

// count counts the layouts of the undecided squares, and fails if there are none.
func (t *Tracker) count(w *workspace) (census, error) {
	z, err := w.countParts(t.undecided(w))
	if unmet, ok := errors.AsType[unmetError](err); ok {
		return census{}, t.position.clash(unmet.clue)
	} else if err != nil {
		return census{}, err
	}
	// Ruling out a wild total here keeps it out of the arithmetic.
	known := t.position.Mines - z.mines
	fewest, most := known, known+z.free
	for _, p := range z.parts {
		fewest, most = fewest+p.tally.low, most+p.tally.high()
	}
	if t.position.Mines < fewest || t.position.Mines > most {
		return census{}, t.position.miscount(fewest, most)
	}
	c, err := w.weigh(z)
	if err == nil && c.total.isZero() {
		err = t.position.miscount(fewest, most)
	}
	return c, err
}

// undecided returns the undecided squares as a puzzle with no parts yet, and the
// rules that the numbers set for them.
func (t *Tracker) undecided(w *workspace) (z puzzle, rules []*rule) {
	z.mines = t.position.Mines
	var buf [8]int
	for at, s := range t.squares {
		switch {
		case s.status == undecided:
			z.free++
		case s.status == knownMine:
			z.mines--
		case s.room > 0:
			fact := Fact{w.ints.empty(int(s.room)), int(s.need)}
			for _, n := range t.position.Neighbours(at, &buf) {
				if t.squares[n].status == undecided {
					fact.Squares = append(fact.Squares, n)
				}
			}
			rules = append(rules, w.newRule(fact, at))
		}
	}
	return z, rules
}
