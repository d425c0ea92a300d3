package solver

import (
	"context"
	"errors"
	"slices"
)

// free stands for the probability of a square that is in no part.
const free = -1

// Explorer answers questions of "what if" about one position, exactly. It counts
// again only the parts that a question touches. All its answers share one budget,
// and once that is spent they are [ErrTooHard].
type Explorer struct {
	squares []square
	census  census
	partAt  []int32 // for each square, its place in the census's parts plus one, or 0
	scratch *workspace

	// These hold the latest question and its answer.
	touched []int32
	rules   []*rule
	parts   []*part
	outcome Outcome
}

// Outcome is the position as it would be if some facts held.
type Outcome struct {
	// Chance is the probability that the facts hold. If it is 0, nothing else in
	// the outcome has a meaning.
	Chance float64
	// Border holds the squares that were uncertain, and that a number or one of the
	// facts speaks of.
	Border []int
	// Free is the count of the other uncertain squares.
	Free int
	// FreeProbability is the chance of a mine in each of those.
	FreeProbability float64

	probabilities []float64
}

// Probability is like [Analysis.Probability].
func (o *Outcome) Probability(square int) float64 {
	if p := o.probabilities[square]; p != free {
		return p
	}
	return o.FreeProbability
}

// NewExplorer returns an explorer of a position, given its analysis, with a budget
// of so many steps. A step takes a few nanoseconds at most.
func NewExplorer(ctx context.Context, p Position, a *Analysis, steps int) (*Explorer, error) {
	t, err := NewTracker(p)
	if err != nil {
		return nil, err
	}
	// Without the certain squares, the parts are smaller and more.
	if err := t.Learn(a); err != nil {
		return nil, err
	}
	w := t.workspace
	w.budget = budget{ctx: ctx, limit: steps}
	e := &Explorer{squares: t.squares, partAt: make([]int32, p.Squares()), scratch: newWorkspace(p.Squares())}
	e.census, err = t.count(w)
	if err != nil {
		return nil, err
	}
	e.scratch.budget = w.budget
	for i, part := range e.census.parts {
		for _, b := range part.boxes {
			for _, at := range b.squares {
				e.partAt[at] = int32(i + 1)
			}
		}
	}
	e.outcome.probabilities = t.probabilities(free)
	return e, nil
}

// IsFree reports whether a square is uncertain and touches no number.
func (e *Explorer) IsFree(square int) bool {
	return e.squares[square].status == undecided && e.partAt[square] == 0
}

// Suppose returns the outcome of some facts, which the next call overwrites.
func (e *Explorer) Suppose(facts ...Fact) (*Outcome, error) {
	o, w := &e.outcome, e.scratch
	for _, at := range o.Border {
		o.probabilities[at] = free
	}
	o.Chance, o.Border = 0, o.Border[:0]
	w.reuse()
	if !e.pose(facts) {
		return o, nil
	}
	z, err := w.countParts(e.untouched(), e.rules)
	if _, unmet := errors.AsType[unmetError](err); unmet {
		return o, nil
	} else if err != nil {
		return nil, err
	}
	e.parts = z.parts
	c, err := w.weigh(z)
	if err != nil || c.total.isZero() {
		return o, err
	}
	if err := w.spread(c.varying, c.weights); err != nil {
		return nil, err
	}
	o.Chance = max(c.total.over(e.census.total), justAboveZero)
	o.Free, o.FreeProbability = c.free, c.freeProbability()
	for _, p := range c.parts {
		for _, b := range p.boxes {
			for _, at := range b.squares {
				o.probabilities[at] = b.probability
				o.Border = append(o.Border, at)
			}
		}
	}
	return o, w.spend(4 * len(o.Border))
}

// pose sets the rules to be counted: those of the facts, and of the parts that
// they touch. It reports false for a fact that plainly cannot hold.
func (e *Explorer) pose(facts []Fact) bool {
	w := e.scratch
	e.touched, e.rules = e.touched[:0], e.rules[:0]
	for _, fact := range facts {
		rest := Fact{w.ints.empty(len(fact.Squares)), fact.Mines}
		for _, at := range fact.Squares {
			switch e.squares[at].status {
			case knownMine:
				rest.Mines--
			case undecided:
				rest.Squares = append(rest.Squares, at)
				e.touch(e.partAt[at])
			}
		}
		if rest.Mines < 0 || rest.Mines > len(rest.Squares) {
			return false
		}
		if len(rest.Squares) > 0 {
			e.rules = append(e.rules, w.newRule(rest, fact.Squares[0]))
		}
	}
	return true
}

func (e *Explorer) touch(place int32) {
	if place == 0 || slices.Contains(e.touched, place) {
		return
	}
	e.touched = append(e.touched, place)
	for _, r := range e.census.parts[place-1].rules {
		e.rules = append(e.rules, e.scratch.newRule(r.Fact, r.clue))
	}
}

// untouched returns the puzzle with the squares of the touched parts set free.
func (e *Explorer) untouched() puzzle {
	z := e.census.puzzle
	z.parts = e.parts[:0]
	for i, p := range e.census.parts {
		if slices.Contains(e.touched, int32(i+1)) {
			z.free += p.size()
		} else {
			z.parts = append(z.parts, p)
		}
	}
	return z
}
