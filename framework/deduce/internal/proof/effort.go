package proof

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// These numbers say how hard each part of a proof is to follow. They only choose between
// proofs on the same rung, and were set by reading hints.
const (
	effortOfStep = 10
	// effortOfLook is for each choice elsewhere on the board that a step points at.
	effortOfLook = 2
	// effortOfCross makes a hint prefer a move that puts something in.
	effortOfCross = 3

	effortOfOverlap     = 8
	effortOfCoveredRule = 10
	effortOfSupposing   = 10
	effortOfCombination = 2
	mostCombinations    = 15
	effortOfRun         = 1
	// effortOfFitting is for a line whose step is not plain from where each run can reach.
	effortOfFitting = 20
)

// totalEffort adds up a proof. Arguments that become one step count only once.
func totalEffort(proof []*argument) int {
	total := 0
	for i, a := range proof {
		if slices.ContainsFunc(proof[:i], a.isSameStep) {
			total += effortOfLook
		} else {
			total += a.effort
		}
	}
	return total
}

// weigh returns the effort of an argument, whose premises and chain are known.
func (a *argument) weigh() int {
	effort := effortOfStep
	switch a.method {
	case BySupposing:
		return effortOfSupposing + totalEffort(a.chain)
	case BySearch:
		return effort
	case ByOverlap:
		effort += effortOfOverlap
	case ByCover:
		effort += effortOfCoveredRule * len(a.cover.Needing)
	}
	switch rule := a.trail.solver.Rule(a.cause.Rule); rule.Kind {
	case ladder.LineRule:
		return effort + a.weighLine(rule)
	case ladder.TableRule:
		effort += effortOfCombination * min(a.countCombinations(), mostCombinations)
	}
	return effort + effortOfLook*a.looks()
}

// looks counts the different choices that the premises point at. A filled square is not
// among them, since nobody needs to be told that it is no place for another value.
func (a *argument) looks() int {
	var seen []*note
	for _, p := range a.premises {
		source := p.sources()[0]
		if (len(p.from) == 0 || !a.trail.isSquare(p.rule)) && !slices.Contains(seen, source) {
			seen = append(seen, source)
		}
	}
	return len(seen)
}

func (a *argument) countCombinations() (count int) {
	withPremises(a.trail.blank, []*argument{a}, func(s *ladder.Solver) {
		count = s.CountCombinations(a.cause.Rule)
	})
	return count
}

// weighLine prefers a line with few runs, and a square that one run must cover or that no
// run can reach.
func (a *argument) weighLine(rule *ladder.Rule) int {
	effort := effortOfRun * len(rule.Numbers)
	if a.proves == nil {
		return effort
	}
	var reaches []ladder.Reach
	withPremises(a.trail.blank, []*argument{a}, func(s *ladder.Solver) {
		reaches = s.Reaches(a.cause.Rule)
	})
	square := slices.Index(rule.Choices, a.proves.fact.Choice())
	isCovered, isReached := false, false
	for i, reach := range reaches {
		length := rule.Numbers[i]
		isCovered = isCovered || reach.Last-length < square && square < reach.First+length
		isReached = isReached || reach.First <= square && square <= reach.Last
	}
	if isReached && !isCovered {
		effort += effortOfFitting
	}
	return effort
}

// withPremises calls look while a blank solver knows just the premises of some arguments.
func withPremises(blank *ladder.Solver, arguments []*argument, look func(*ladder.Solver)) {
	for _, a := range arguments {
		for _, p := range a.premises {
			blank.Set(p.fact)
		}
	}
	look(blank)
	for _, a := range arguments {
		for _, p := range a.premises {
			blank.Forget(p.fact.Choice())
		}
	}
}
