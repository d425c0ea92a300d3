package proof

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// followChain supposes the opposite of what the argument proves, and deduces until a rule is
// broken. The chain is the proof of that, and the premises are what it takes from outside.
// If no rule breaks, the argument is left as a search.
func (a *argument) followChain() {
	outer := a.trail
	t := &trail{Puzzle: outer.Puzzle, solver: a.before.Fork(), blank: outer.blank, round: a.round}
	t.notes = make([]*note, len(outer.notes))
	for c := range ladder.Choice(len(t.notes)) {
		if !t.solver.IsOpen(c) {
			t.notes[c] = outer.notes[c]
		}
	}
	t.solver.Set(t.note(a.proves.fact.Opposite()).fact)
	broken := t.deduceUntilBroken(a.top)
	if broken == nil {
		a.method = BySearch
		return
	}
	a.chain = proofOf(broken, t)

	for _, link := range a.chain {
		for _, p := range link.premises {
			isOutside := !slices.ContainsFunc(p.sources(), func(n *note) bool { return n.trail == t })
			isListed := slices.ContainsFunc(a.premises, func(other premise) bool { return other.note == p.note })
			if isOutside && !isListed {
				a.premises = append(a.premises, p)
			}
		}
	}
}

// deduceUntilBroken returns the easiest argument that a rule is broken, in the first round
// that has one. It returns nil if the rungs up to top come to rest without.
func (t *trail) deduceUntilBroken(top ladder.Rung) *argument {
	for {
		rung := t.solver.FindEasiest(min(top, ladder.FewRules))
		if len(t.solver.Broken) > 0 {
			var reasons []reason
			for _, cause := range t.solver.Broken {
				reasons = append(reasons, t.reasonOf(cause, rung))
			}
			return t.bestArgument(reasons, nil, t.round+1)
		}
		// Of two findings that are opposites only one is noted. The other's rule breaks later.
		notes := t.noteFindings(rung)
		if len(notes) == 0 && top == ladder.ShortSupposition {
			notes = t.noteShortSuppositions()
		}
		if len(notes) == 0 {
			return nil
		}
		for _, n := range notes {
			t.solver.Set(n.fact)
		}
	}
}

// noteShortSuppositions notes the facts whose opposites soon fail. Within a supposition the
// solution is no guide, so it tries both truths of each choice.
func (t *trail) noteShortSuppositions() []*note {
	var proved []ladder.Fact
	supposer := t.solver.Suppose(ladder.ShortRounds, ladder.OneRule)
	for _, c := range t.solver.OpenChoices() {
		switch {
		case supposer.Fails(c.Is(true)):
			proved = append(proved, c.Is(false))
		case supposer.Fails(c.Is(false)):
			proved = append(proved, c.Is(true))
		}
	}
	supposer.Done()
	return t.noteSupposed(proved, ladder.ShortSupposition, ladder.OneRule)
}

// noteSupposed starts a round, and notes facts whose opposites fail with the rungs up to top.
func (t *trail) noteSupposed(facts []ladder.Fact, rung, top ladder.Rung) []*note {
	reasons := []reason{{method: BySupposing, rung: rung, before: t.solver.Fork(), top: top}}
	t.round++
	notes := make([]*note, len(facts))
	for i, fact := range facts {
		notes[i] = t.note(fact)
		notes[i].reasons = reasons
	}
	return notes
}
