package explain

import (
	"context"
	"slices"
)

// lesson is the search for a step.
type lesson struct {
	// view takes as given the flags that are proved right.
	view
	knowledge *Knowledge
	flagged   []bool
	// correcting is true if the step must show that a flag is wrong.
	correcting bool
}

// Next returns the simplest step, given the squares that carry a flag. A flag
// that is provably wrong comes before all else. It reports false if it knows
// of nothing certain that the player has yet to play, having called Complete.
func (k *Knowledge) Next(ctx context.Context, flagged []bool) (Proof, bool, error) {
	l, err := k.newLesson(ctx, flagged)
	if err != nil {
		return Proof{}, false, err
	}
	if p, ok := l.shortProof(); ok {
		return l.show(p), true, nil
	}
	if err := k.Complete(ctx); err != nil {
		return Proof{}, false, err
	}
	targets := l.targets()
	if len(targets) == 0 {
		return Proof{}, false, nil
	}
	p := newSearch(ctx, l, targets).longProof()
	return l.show(p), true, ctx.Err()
}

func (k *Knowledge) newLesson(ctx context.Context, flagged []bool) (*lesson, error) {
	l := &lesson{view: newView(k.proved.Position), knowledge: k, flagged: flagged}
	for square, flag := range flagged {
		if !flag {
			continue
		}
		certainty, err := k.Decide(ctx, square)
		if err != nil {
			return nil, err
		}
		switch certainty {
		case Mine:
			l.given[square] = Mine
		case Safe:
			l.correcting = true
		}
	}
	return l, nil
}

// wanted reports whether deciding a square would make a step.
func (l *lesson) wanted(square int) bool {
	if l.correcting {
		return l.flagged[square] && l.knowledge.Certainty(square) == Safe
	}
	return l.given[square] == Unknown
}

// targets returns the wanted squares that are certain.
func (l *lesson) targets() []int {
	var targets []int
	for square := range l.Clues {
		if l.wanted(square) && l.knowledge.Certainty(square) != Unknown {
			targets = append(targets, square)
		}
	}
	return targets
}

// shortProof returns the simplest proof that needs no search.
func (l *lesson) shortProof() (proof, bool) {
	if p, ok := l.singleProof(); ok {
		return p, true
	}
	best := proof{rule: Unshown}
	for n := range l.numbers() {
		for _, p := range l.overlaps(n) {
			if p.rule < best.rule && slices.ContainsFunc(p.squares, l.wanted) {
				best = p
			}
		}
	}
	if best.rule != Unshown {
		return best, true
	}
	if mines, _ := l.left(); mines > 0 {
		return proof{}, false
	}
	rest := proof{rule: NoneLeft, are: Safe}
	for square := range l.Clues {
		if l.wanted(square) {
			rest.squares = append(rest.squares, square)
		}
	}
	return rest, len(rest.squares) > 0
}

// singleProof prefers a safe square, and then a mine whose flag leads to one.
func (l *lesson) singleProof() (best proof, found bool) {
	leading := false
	for n := range l.numbers() {
		switch p, ok := n.alone(); {
		case !ok || !slices.ContainsFunc(p.squares, l.wanted):
		case p.are == Safe:
			return p, true
		case leading:
		case l.frees(n):
			best, found, leading = p, true, true
		case !found:
			best, found = p, true
		}
	}
	return best, found
}

// frees reports whether flags all around a number would satisfy another that
// has squares to spare.
func (l *lesson) frees(n number) bool {
	return slices.ContainsFunc(l.overlapping(n), func(square int) bool {
		other, _ := l.number(square)
		return other.spare() > 0 && len(other.apartFrom(n)) == other.spare()
	})
}
