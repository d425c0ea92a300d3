package proof

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// steps writes out the proof of a move.
func steps(move *note) []Step { return write(proofOf(move.argument(), nil), nil) }

// write turns a proof into steps. Arguments that say the same about several facts become one
// step, as a naked pair that rules out three candidates. Told holds what earlier steps have set.
func write(proof []*argument, told []*note) []Step {
	told = slices.Clip(told)
	// An argument rests only on earlier rounds, so this order is sound however they are joined.
	proof = slices.SortedStableFunc(slices.Values(proof), func(a, b *argument) int { return cmp.Compare(a.round, b.round) })
	var groups [][]*argument
	for _, a := range proof {
		at := slices.IndexFunc(groups, func(group []*argument) bool { return a.isSameStep(group[0]) })
		if at < 0 {
			groups = append(groups, []*argument{a})
		} else {
			groups[at] = append(groups[at], a)
		}
	}
	steps := make([]Step, len(groups))
	for i, group := range groups {
		steps[i] = writeStep(group, told)
		for _, a := range group {
			told = append(told, a.proves)
		}
	}
	return steps
}

func (a *argument) isSameStep(b *argument) bool {
	if a.round != b.round || a.method != b.method || a.method >= BySupposing {
		return false
	}
	return a.cause == b.cause || a.method == ByCover && a.cause.With == b.cause.With
}

func writeStep(group []*argument, told []*note) Step {
	first := group[0]
	step := Step{Method: first.method, Rung: first.rung}
	for _, a := range group {
		if a.proves != nil {
			step.Sets = append(step.Sets, a.proves.fact)
		}
		for _, p := range a.premises {
			if !slices.ContainsFunc(step.Because, func(e Evidence) bool { return e.Fact == p.fact }) {
				step.Because = append(step.Because, p.evidence())
			}
		}
	}
	slices.Sort(step.Sets)
	switch first.method {
	case ByRule:
		step.Rules = []int32{first.cause.Rule}
	case ByOverlap:
		step.Rules, step.Within = []int32{first.cause.With}, []int32{first.cause.Rule}
	case ByCover:
		step.Rules, step.Within = first.cover.Needing, first.cover.Within
	case BySupposing:
		step.Chain = write(first.chain, told)
	}
	if first.method <= ByOverlap {
		withPremises(first.trail.blank, group, step.addDetails)
		step.dropWhatIsInView(first, told)
	}
	return step
}

// dropWhatIsInView drops the combinations that the player can see to be impossible. A step keeps
// only the evidence that it needs, so that alone would leave some that the board contradicts.
func (step *Step) dropWhatIsInView(a *argument, told []*note) {
	t := a.trail
	isShown := func(n *note) bool { return n.isFree() || slices.Contains(told, n) }
	isGlanced := func(p premise) bool { return !slices.ContainsFunc(p.from, func(n *note) bool { return !isShown(n) }) }
	for _, rule := range slices.Concat(step.Rules, step.Within) {
		if t.solver.Rule(rule).Kind != ladder.TableRule || len(step.Combinations) == 0 {
			continue
		}
		for _, c := range t.solver.Rule(rule).Choices {
			// The table may have been used before the ladder noted what a player sees at a glance.
			n := t.knownBefore(c, a.round)
			if n != nil && isShown(n) {
				t.blank.Set(n.fact)
			} else if (n == nil || n.isFalse()) && slices.ContainsFunc(t.fullRulesOf(c, nil, a.round), isGlanced) {
				t.blank.Set(c.Is(false))
			}
		}
		if left := t.blank.Combinations(rule); len(left) > 0 {
			step.Combinations = left
		}
		for _, c := range t.solver.Rule(rule).Choices {
			t.blank.Forget(c)
		}
	}
}

func (p premise) evidence() Evidence {
	e := Evidence{Fact: p.fact, Rule: p.rule}
	for _, n := range p.from {
		e.From = append(e.From, n.fact.Choice())
	}
	return e
}

// addDetails adds what a solver that knows just the evidence can tell of the step's rules.
func (step *Step) addDetails(s *ladder.Solver) {
	for _, rule := range slices.Concat(step.Rules, step.Within) {
		switch kind := s.Rule(rule).Kind; {
		case kind == ladder.TableRule:
			step.Combinations = s.Combinations(rule)
		case kind == ladder.LineRule && len(step.Sets) > 0:
			step.Reaches = s.Reaches(rule)
		}
	}
	if step.Method == ByOverlap {
		step.Shared = slices.DeleteFunc(s.Shared(step.Rules[0], step.Within[0]), func(c ladder.Choice) bool {
			return s.Knows(c.Is(false))
		})
		step.Counts = s.SharedCounts(step.Rules[0], step.Within[0])
	}
}
