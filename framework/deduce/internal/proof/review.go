package proof

import (
	"context"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// RungOf returns the lowest rung that proves a move in a position. Both must be right.
//
// The proof may rule choices out, as a player does in the head. It may not rest on a move
// that makes a choice true, or else every right move would count as proved in the end.
func (p *Puzzle) RungOf(ctx context.Context, position []ladder.Fact, move ladder.Fact, isMove func(ladder.Fact) bool) ladder.Rung {
	r := review{Puzzle: p, solver: p.Solver.Fork(), move: move, isMove: isMove}
	for _, fact := range position {
		r.solver.Set(fact)
	}
	r.proved = r.solver.Knows(move)
	for top := ladder.OneRule; top <= ladder.FewRules; top++ {
		r.settle(top)
		if r.proved {
			return top
		}
	}
	for !r.proved && !r.hasOtherMove && ctx.Err() == nil && r.suppose(r.solver.OpenChoices()) {
		r.settle(ladder.FewRules)
	}
	// Suppositions could do the work of the other moves, one after the other. So once there is
	// such a move, they may only be about the choices that bear on this one directly.
	if !r.proved && r.hasOtherMove && r.suppose(r.nearMove()) {
		r.settle(ladder.OneRule)
	}
	if r.proved {
		return ladder.ShortSupposition
	}
	return ladder.LongSupposition
}

// A review deduces from a position, to see whether one move follows.
type review struct {
	*Puzzle
	solver       *ladder.Solver
	move         ladder.Fact
	isMove       func(ladder.Fact) bool
	proved       bool
	hasOtherMove bool
}

func (r *review) learn(fact ladder.Fact) {
	switch {
	case fact == r.move:
		r.proved = true
	case fact.True() && r.isMove(fact):
		r.hasOtherMove = true
	default:
		r.solver.Set(fact)
	}
}

func (r *review) settle(top ladder.Rung) {
	for !r.proved {
		r.solver.FindEasiest(top)
		if len(r.solver.Found) == 0 {
			return
		}
		for _, found := range r.solver.Found {
			r.learn(found.Fact)
		}
	}
}

// nearMove returns the open choices that are the move's, or share a count with it.
func (r *review) nearMove() []ladder.Choice {
	return slices.DeleteFunc(r.solver.OpenChoices(), func(c ladder.Choice) bool {
		for rule := range r.solver.RulesOf(r.move.Choice()) {
			if r.solver.Rule(rule).Kind == ladder.CountRule && r.solver.IsIn(c, rule) {
				return false
			}
		}
		return c != r.move.Choice()
	})
}

// suppose learns from each short supposition about some open choices that fails, and reports
// whether any did.
func (r *review) suppose(choices []ladder.Choice) bool {
	var proved []ladder.Fact
	supposer := r.solver.Suppose(ladder.ShortRounds, ladder.OneRule)
	for _, c := range choices {
		if fact := r.Solution.Fact(c); supposer.Fails(fact.Opposite()) {
			proved = append(proved, fact)
		}
	}
	supposer.Done()
	for _, fact := range proved {
		r.learn(fact)
	}
	return len(proved) > 0
}
