package ladder

import (
	"context"
	"math"
	"slices"
)

// A Rung is one way of deducing. The higher it is, the harder a person finds it.
type Rung int

// These are the rungs, from the lowest to the highest.
const (
	OneRule Rung = iota + 1
	TwoRules
	FewRules
	ShortSupposition
	LongSupposition
)

// ShortRounds is the number of rounds within which a short supposition fails.
const ShortRounds = 4

// AnyRounds stands for as many rounds as it takes.
const AnyRounds = math.MaxInt

// Find lists what follows on one of the first three rungs.
func (s *Solver) Find(rung Rung) {
	switch rung {
	case OneRule:
		s.FindInOneRule()
	case TwoRules:
		s.FindInOverlaps()
	default:
		s.FindInCovers()
	}
}

// Settle deduces all that the rungs up to top can, but supposes nothing. It returns
// false if the facts turn out to break a rule.
func (s *Solver) Settle(top Rung) bool {
	for rung := OneRule; rung <= min(top, FewRules); {
		s.Find(rung)
		switch {
		case !s.Apply():
			return false
		case len(s.Found) > 0:
			rung = OneRule
		case s.unknown == 0:
			return true
		default:
			rung++
		}
	}
	return true
}

// Climb deduces all that the rungs up to top can, which is the fourth at most, and
// reports whether that settles every choice. The rules must allow the solution. It
// serves to save time, since only a supposition that contradicts it can fail.
//
// If the context ends, Climb stops early.
func (s *Solver) Climb(ctx context.Context, top Rung, solution Solution) bool {
	s.Settle(top)
	if top >= ShortSupposition {
		s.supposeUntil(ctx, solution, nil)
	}
	return s.unknown == 0
}

// ClimbTo is like Climb, but only asks whether some choices get settled, and stops
// as soon as they are. A goal of nil stands for all choices.
func (s *Solver) ClimbTo(ctx context.Context, top Rung, solution Solution, goal []Choice) bool {
	for rung := OneRule; rung <= min(top, FewRules) && !s.hasSettled(goal); rung++ {
		s.Settle(rung)
	}
	if top >= ShortSupposition {
		s.supposeUntil(ctx, solution, goal)
	}
	return s.hasSettled(goal)
}

func (s *Solver) hasSettled(goal []Choice) bool {
	return s.unknown == 0 || goal != nil && !slices.ContainsFunc(goal, s.IsOpen)
}

// Rate returns the lowest rung up to top that settles every choice. If there is
// none it returns false, and the solver is left where the top rung stalled.
func (s *Solver) Rate(ctx context.Context, top Rung, solution Solution) (Rung, bool) {
	for rung := OneRule; rung <= min(top, ShortSupposition); rung++ {
		if s.Climb(ctx, rung, solution) {
			return rung, true
		}
	}
	return 0, false
}
