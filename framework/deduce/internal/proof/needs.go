package proof

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// coverNeeds returns the facts that keep the needing rules of a cover within the others.
func (a *argument) coverNeeds() []*note {
	var needs []*note
	for _, rule := range a.cover.Needing {
		for _, n := range a.trail.knownIn(rule, a.round) {
			isWithin := func(other int32) bool { return a.trail.solver.IsIn(n.fact.Choice(), other) }
			if !slices.ContainsFunc(a.cover.Within, isWithin) {
				needs = append(needs, n)
			}
		}
	}
	return needs
}

// ruleNeeds returns the facts that a rule or an overlap needs. It starts with all that is
// known of their choices, and drops one fact after the other if the rest are enough. They
// are enough if, with the opposite of what is to be proved, they break the rules.
func (a *argument) ruleNeeds() []*note {
	t, rule := a.trail, a.trail.solver.Rule(a.cause.Rule)
	known := t.knownIn(a.cause.Rule, a.round)
	if rule.Kind == ladder.LoopRule {
		return a.loopNeeds(rule, known)
	}
	if a.method == ByOverlap {
		for _, n := range t.knownIn(a.cause.With, a.round) {
			if !slices.Contains(known, n) {
				known = append(known, n)
			}
		}
	}
	for _, n := range known {
		t.blank.Set(n.fact)
	}
	if a.proves != nil {
		t.blank.Set(a.proves.fact.Opposite())
		defer t.blank.Forget(a.proves.fact.Choice())
	}
	for _, n := range slices.SortedStableFunc(slices.Values(known), dearestFirst) {
		if a.isPlainToSee(n) {
			continue
		}
		t.blank.Forget(n.fact.Choice())
		if !t.blank.IsBroken(a.cause) {
			t.blank.Set(n.fact)
		}
	}
	needs := slices.DeleteFunc(known, func(n *note) bool { return t.blank.IsOpen(n.fact.Choice()) })
	for _, n := range needs {
		t.blank.Forget(n.fact.Choice())
	}
	return needs
}

// isPlainToSee reports whether a fact belongs in a step even if the step could do without it.
// A player reads a line of a nonogram whole, with all that is marked in it. And of the three
// squares that a box shares with a row, a player leaves out one that is plainly no candidate.
func (a *argument) isPlainToSee(n *note) bool {
	s, c := a.trail.solver, n.fact.Choice()
	if a.method == ByOverlap {
		isOnBoard := n.isFree() || n.glanced && n.round == 1
		return isOnBoard && n.isFalse() && s.IsIn(c, a.cause.Rule) && s.IsIn(c, a.cause.With)
	}
	return n.isFree() && s.Rule(a.cause.Rule).Kind == ladder.LineRule
}

// dearestFirst orders facts by how much a proof gains if it can do without them. Those that
// take steps come first, and the latest of them first of all. Then come those seen at a
// glance, and last what is on the board.
func dearestFirst(a, b *note) int {
	price := func(n *note) int {
		switch {
		case n.isFree() && n.fact.True():
			return 0
		case n.isFree():
			return 1
		case n.glanced:
			return 2 * n.round
		}
		return 2*n.round + 3
	}
	return cmp.Compare(price(b), price(a))
}
