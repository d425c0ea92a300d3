package proof

import "example.com/gridgame/framework/deduce/internal/ladder"

// A depth is how far a supposition is followed, and with which rungs.
type depth struct {
	rounds int
	top    ladder.Rung
}

// suppose learns from the shortest suppositions that fail, and reports whether any did.
func (h *hunt) suppose() bool {
	depths := []depth{
		{2, ladder.OneRule}, {ladder.ShortRounds, ladder.OneRule},
		{6, ladder.OneRule}, {10, ladder.OneRule}, {ladder.AnyRounds, ladder.OneRule},
		{ladder.AnyRounds, ladder.FewRules},
	}
	for _, d := range depths {
		proved := h.supposeEach(d)
		if len(proved) == 0 {
			continue
		}
		rung := ladder.ShortSupposition
		if d.rounds > ladder.ShortRounds {
			rung = ladder.LongSupposition
		}
		h.learn(h.noteSupposed(proved, rung, d.top))
		return true
	}
	return false
}

// supposeEach returns the facts whose opposites fail within a depth. It stops when it has
// enough moves to pick a good one from.
func (h *hunt) supposeEach(d depth) []ladder.Fact {
	const enoughMoves = 16
	var proved []ladder.Fact
	moves := 0
	supposer := h.solver.Suppose(d.rounds, d.top)
	defer supposer.Done()
	for _, c := range h.solver.OpenChoices() {
		if moves == enoughMoves || h.ctx.Err() != nil {
			break
		}
		if fact := h.Solution.Fact(c); supposer.Fails(fact.Opposite()) {
			proved = append(proved, fact)
			if h.isMove(fact) {
				moves++
			}
		}
	}
	return proved
}

// supposeTwice learns from a supposition that fails once short suppositions are allowed within
// it, and reports whether it found one. That is slow, so it tries only a few, and none where
// much is open.
func (h *hunt) supposeTwice() bool {
	const mostOpen, mostTries = 400, 60
	open := h.solver.OpenChoices()
	if len(open) > mostOpen {
		return false
	}
	h.round++
	why := reason{method: BySupposing, rung: ladder.LongSupposition, before: h.solver.Fork(), top: ladder.ShortSupposition}
	for _, c := range open[:min(len(open), mostTries)] {
		n := &note{fact: h.Solution.Fact(c), round: h.round, trail: h.trail, reasons: []reason{why}}
		if h.ctx.Err() == nil && n.argument().method == BySupposing {
			h.notes[c] = n
			h.learn([]*note{n})
			return true
		}
	}
	return false
}
