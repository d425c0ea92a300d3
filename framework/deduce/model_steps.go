package deduce

import (
	"math/bits"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/proof"
)

// steps returns the steps of a proof in the caller's terms.
func (m *model) steps(steps []proof.Step) []Step {
	var result []Step
	for _, step := range steps {
		result = append(result, m.step(step))
	}
	return result
}

func (m *model) step(from proof.Step) Step {
	s := Step{
		Shape:  m.shapeOf(from),
		Rung:   Rung(from.Rung),
		Rules:  m.describeAll(from.Rules),
		Within: m.describeAll(from.Within),
		Chain:  m.steps(from.Chain),
		Shared: m.choicesOf(from.Shared),
	}
	for _, fact := range from.Sets {
		s.Sets = append(s.Sets, m.fact(fact))
	}
	for _, e := range from.Because {
		s.Because = append(s.Because, m.evidence(e))
	}
	for counts := from.Counts; counts != 0; counts &= counts - 1 {
		s.Counts = append(s.Counts, bits.TrailingZeros64(counts))
	}
	for _, combination := range from.Combinations {
		values := make([]int, len(combination))
		for i, value := range combination {
			values[i] = int(value) + 1
		}
		s.Combinations = append(s.Combinations, values)
	}
	for i, reach := range from.Reaches {
		s.Runs = append(s.Runs, Run{s.Rules[0].Numbers[i], reach.First, reach.Last})
	}
	return s
}

func (m *model) shapeOf(step proof.Step) Shape {
	if step.Method != proof.ByRule {
		return [...]Shape{proof.ByOverlap: Overlap, proof.ByCover: Cover, proof.BySupposing: Supposition, proof.BySearch: Search}[step.Method]
	}
	switch rule := m.solver.Rule(step.Rules[0]); {
	case rule.Kind == ladder.TableRule:
		return Table
	case rule.Kind == ladder.LineRule:
		return Line
	case rule.Kind == ladder.LoopRule:
		return EarlyLoop
	case len(step.Sets) > 0 && step.Sets[0].True():
		return Needed
	case len(step.Sets) > 0 || trues(step.Because) > slices.Max(rule.Numbers):
		return Full
	}
	return Needed
}

func trues(evidence []proof.Evidence) int {
	count := 0
	for _, e := range evidence {
		if e.Fact.True() {
			count++
		}
	}
	return count
}

func (m *model) evidence(from proof.Evidence) Evidence {
	if len(from.From) == 0 {
		return Evidence{Fact: m.fact(from.Fact)}
	}
	return Evidence{m.fact(from.Fact), m.choicesOf(from.From), m.describe(from.Rule)}
}

// describe returns one of the ladder's rules in the caller's terms.
func (m *model) describe(number int32) Rule {
	from, inLadder := m.origins[number], m.solver.Rule(number)
	rule := *from.Rule
	rule.Value = from.value
	rule.Choices = m.choicesOf(inLadder.Choices)
	if inLadder.Kind == ladder.CountRule {
		rule.Numbers = slices.Clone(inLadder.Numbers)
	}
	return rule
}

func (m *model) describeAll(numbers []int32) []Rule {
	var rules []Rule
	for _, number := range numbers {
		rules = append(rules, m.describe(number))
	}
	return rules
}
