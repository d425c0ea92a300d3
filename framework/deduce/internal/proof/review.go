package proof

import (
	"context"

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
	// Suppositions could do the work of any move, so they stop once a move is to be had.
	for ctx.Err() == nil && r.suppose() {
		r.settle(ladder.FewRules)
		if r.proved {
			return ladder.ShortSupposition
		}
		if r.hasOtherMove {
			break
		}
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

// suppose learns from every short supposition that fails, and reports whether any did.
func (r *review) suppose() bool {
	var proved []ladder.Fact
	supposer := r.solver.Suppose(ladder.ShortRounds, ladder.OneRule)
	for _, c := range r.solver.OpenChoices() {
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
