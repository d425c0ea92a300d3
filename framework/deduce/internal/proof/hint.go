package proof

import (
	"context"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// Hint returns the steps that lead from a position to a move, which the last of them sets.
// The position must be right. It returns nil if no move is left, or if the context ends.
func (p *Puzzle) Hint(ctx context.Context, position []ladder.Fact, isMove func(ladder.Fact) bool) []Step {
	t := newTrail(p, position)
	left := slices.DeleteFunc(t.solver.OpenChoices(), func(c ladder.Choice) bool { return !isMove(p.Solution.Fact(c)) })
	if len(left) == 0 {
		return nil
	}
	h := hunt{trail: t, ctx: ctx, isMove: isMove}
	h.findMoves()
	if ctx.Err() != nil {
		return nil
	}
	if len(h.moves) == 0 {
		h.takeLastResort(left)
	}
	return steps(easiest(h.moves))
}

// A hunt deduces from a position until it has found some moves. It never makes a move
// itself, so that no proof rests on a move that the player has yet to make.
type hunt struct {
	*trail
	ctx    context.Context
	isMove func(ladder.Fact) bool
	moves  []*note
}

// findMoves finds all the moves of the lowest rung that has any.
func (h *hunt) findMoves() {
	for top := ladder.OneRule; top <= ladder.FewRules && len(h.moves) == 0; top++ {
		h.settle(top)
	}
	for len(h.moves) == 0 && h.ctx.Err() == nil && (h.suppose() || h.supposeTwice()) {
		h.settle(ladder.FewRules)
	}
}

// settle deduces all that the rungs up to top can. Once it has a move it keeps to the first
// rung, since a further hard step would hardly give a shorter proof.
func (h *hunt) settle(top ladder.Rung) {
	for {
		if len(h.moves) > 0 {
			top = ladder.OneRule
		}
		rung := h.solver.FindEasiest(top)
		if len(h.solver.Found) == 0 {
			return
		}
		h.learn(h.noteFindings(rung))
	}
}

// learn sets the moves aside, and tells the solver the other facts. A cross that is seen at
// a glance is no move worth a hint.
func (h *hunt) learn(notes []*note) {
	for _, n := range notes {
		n.isMove = h.isMove(n.fact) && !n.glanced
		if n.isMove {
			h.moves = append(h.moves, n)
		} else {
			h.solver.Set(n.fact)
		}
	}
}

// takeLastResort picks one of the moves that are left when the ladder has found none. Either
// they are all seen at a glance, or only a search can prove one.
func (h *hunt) takeLastResort(left []ladder.Choice) {
	h.round++
	for _, c := range left {
		if h.solver.IsOpen(c) {
			n := h.note(h.Solution.Fact(c))
			n.reasons = []reason{{method: BySearch, rung: ladder.LongSupposition}}
			h.moves = []*note{n}
			return
		}
	}
	h.moves = []*note{h.notes[left[0]]}
}

// easiest returns the move whose proof takes the least effort.
func easiest(moves []*note) *note {
	// The moves that were found first nearly always have the shortest proofs.
	const mostToCompare = 200
	var best *note
	least := 0
	for _, move := range moves[:min(len(moves), mostToCompare)] {
		effort := totalEffort(proofOf(move.argument(), nil))
		if !move.fact.True() {
			effort += effortOfCross
		}
		if best == nil || effort < least {
			best, least = move, effort
		}
	}
	return best
}
