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
		if last := len(groups) - 1; at < 0 && last >= 0 && a.continues(groups[last]) {
			at = last
		}
		if at < 0 {
			groups = append(groups, []*argument{a})
		} else {
			groups[at] = append(groups[at], a)
		}
	}
	var steps []Step
	for _, group := range groups {
		step := writeStep(group, told)
		steps = append(steps, step)
		if len(step.Sets) == 0 {
			break // A rule is broken, which ends a chain.
		}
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

// continues reports whether an argument uses the same table as the step just before it, and needs
// nothing that this step sets.
func (a *argument) continues(step []*argument) bool {
	isAlike := func(b *argument) bool {
		return b.method == ByRule && b.proves != nil && b.cause == a.cause && b.trail.solver.Rule(b.cause.Rule).Kind == ladder.TableRule
	}
	return isAlike(a) && isAlike(step[0]) && !slices.ContainsFunc(a.premises, func(p premise) bool {
		return slices.ContainsFunc(step, func(b *argument) bool { return slices.Contains(p.sources(), b.proves) })
	})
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
		step.fitTableToView(group[len(group)-1], told)
	}
	return step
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
