package proof

import "slices"

// An argument is a reason together with the facts that it needs. It is a step that has yet
// to be written out.
type argument struct {
	reason
	trail *trail
	round int
	// proves is nil if the argument shows that a rule is broken.
	proves   *note
	premises []premise
	// chain holds the arguments that follow from a supposition.
	chain []*argument
	// effort is how hard the argument is to follow, without those that it rests on.
	effort int
}

// A premise is a fact that an argument needs.
type premise struct {
	*note
	// from is empty unless the fact is seen at a glance, in which case these fill the rule.
	from []*note
	rule int32
}

// sources returns the facts that must be known before the premise can be used.
func (p premise) sources() []*note {
	if len(p.from) > 0 {
		return p.from
	}
	return []*note{p.note}
}

// argument returns the easiest argument for a fact that has reasons.
func (n *note) argument() *argument {
	if n.best == nil {
		n.best = n.trail.bestArgument(n.reasons, n, n.round)
	}
	return n.best
}

func (t *trail) bestArgument(reasons []reason, proves *note, round int) *argument {
	var best *argument
	least := 0
	for _, why := range reasons {
		a := t.argue(why, proves, round)
		if len(reasons) == 1 {
			return a
		}
		if effort := totalEffort(proofOf(a, nil)); best == nil || effort < least {
			best, least = a, effort
		}
	}
	return best
}

// argue works out which of the facts that were known before a round a reason needs.
func (t *trail) argue(why reason, proves *note, round int) *argument {
	a := &argument{reason: why, trail: t, round: round, proves: proves}
	switch why.method {
	case BySupposing:
		a.followChain()
	case ByCover:
		a.premises = t.withGlances(a.coverNeeds(), round)
	case ByRule, ByOverlap:
		a.premises = t.withGlances(a.ruleNeeds(), round)
	}
	a.effort = a.weigh()
	return a
}

// proofOf returns an argument and all that it rests on, each after those that it needs. If
// only is not nil, it leaves out the arguments of other trails.
func proofOf(last *argument, only *trail) []*argument {
	var proof []*argument
	var add func(*argument)
	add = func(a *argument) {
		for _, p := range a.premises {
			for _, n := range p.sources() {
				if n.isFree() || only != nil && n.trail != only {
					continue
				}
				if earlier := n.argument(); !slices.Contains(proof, earlier) {
					add(earlier)
				}
			}
		}
		proof = append(proof, a)
	}
	add(last)
	return proof
}
