package proof

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// steps writes out the proof of a move.
func steps(move *note) []Step { return write(proofOf(move.argument(), nil)) }

// write turns a proof into steps. Arguments that say the same about several facts become one
// step, as a naked pair that rules out three candidates.
func write(proof []*argument) []Step {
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
		steps[i] = writeStep(group)
	}
	return steps
}

func (a *argument) isSameStep(b *argument) bool {
	if a.round != b.round || a.method != b.method || a.method >= BySupposing {
		return false
	}
	return a.cause == b.cause || a.method == ByCover && a.cause.With == b.cause.With
}

func writeStep(group []*argument) Step {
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
		step.Chain = write(first.chain)
	}
	if first.method <= ByOverlap {
		withPremises(first.trail.blank, group, step.addDetails)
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
