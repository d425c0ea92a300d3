package proof

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// fitTableToView holds a step's table against all that the player can see: the board, what earlier
// steps have told, and what those rule out at a glance. A step keeps only the evidence that it needs,
// and that alone would leave combinations which the board contradicts.
//
// Within a supposition, what was told may leave no combination at all. The step then shows that instead.
func (step *Step) fitTableToView(a *argument, told []*note) {
	t := a.trail
	rules := slices.Concat(step.Rules, step.Within)
	at := slices.IndexFunc(rules, func(rule int32) bool { return t.solver.Rule(rule).Kind == ladder.TableRule })
	if at < 0 || len(step.Combinations) == 0 {
		return
	}
	table := rules[at]
	inView := t.inView(t.solver.Rule(table).Choices, told, a.round)
	for _, e := range step.Because {
		if t.solver.IsIn(e.Fact.Choice(), table) && !slices.ContainsFunc(inView, func(seen Evidence) bool { return seen.Fact.Choice() == e.Fact.Choice() }) {
			inView = append(inView, e)
		}
	}
	for _, e := range inView {
		t.blank.Set(e.Fact)
	}
	step.Combinations = t.blank.Combinations(table)
	for _, e := range inView {
		t.blank.Forget(e.Fact.Choice())
	}
	if len(step.Combinations) == 0 {
		*step = Step{Method: ByRule, Rung: step.Rung, Rules: []int32{table}, Because: inView}
	}
}

// inView returns what the player can see of some choices.
func (t *trail) inView(choices []ladder.Choice, told []*note, round int) (seen []Evidence) {
	shown := func(c ladder.Choice) *note {
		if n := t.knownBefore(c, round); n != nil && n.isFree() {
			return n
		}
		if at := slices.IndexFunc(told, func(n *note) bool { return n.fact.Choice() == c }); at >= 0 {
			return told[at]
		}
		return nil
	}
	for _, c := range choices {
		if n := shown(c); n != nil {
			seen = append(seen, Evidence{Fact: n.fact})
			continue
		}
		for rule := range t.solver.RulesOf(c) {
			r := t.solver.Rule(rule)
			if !t.Obvious[rule] {
				continue
			}
			from := slices.DeleteFunc(slices.Clone(r.Choices), func(other ladder.Choice) bool {
				n := shown(other)
				return n == nil || n.isFalse()
			})
			if len(from) > 0 && len(from) == slices.Max(r.Numbers) {
				seen = append(seen, Evidence{c.Is(false), from, rule})
				break
			}
		}
	}
	return seen
}
