package proof

import "slices"

// withGlances turns the facts that an argument needs into its premises. Where a fact is seen
// at a glance, the premise says from where. A player follows that most easily if the fewest
// choices are pointed at, so it takes first the one that rules out the most.
func (t *trail) withGlances(needs []*note, round int) []premise {
	premises := make([]premise, len(needs))
	options := make([][]premise, len(needs))
	for i, n := range needs {
		premises[i] = premise{note: n}
		options[i] = t.glancesAt(n, round)
	}
	for {
		source := mostUseful(options)
		if source == nil {
			return premises
		}
		for i := range options {
			if at := indexOfSource(options[i], source); at >= 0 {
				premises[i], options[i] = options[i][at], nil
			}
		}
	}
}

// glancesAt returns the ways to see at a glance, in a round, that a choice is false. If some
// rest on the board alone it returns only those, and of a filled square only that it is filled.
func (t *trail) glancesAt(n *note, round int) []premise {
	if n.fact.True() || n.isFree() {
		return nil
	}
	var glances []premise
	for rule := range t.solver.RulesOf(n.fact.Choice()) {
		if t.isFull(rule, round) {
			from := slices.DeleteFunc(t.knownIn(rule, round), (*note).isFalse)
			glances = append(glances, premise{n, from, rule})
		}
	}
	takesSteps := func(p premise) bool { return slices.ContainsFunc(p.from, func(n *note) bool { return !n.isFree() }) }
	if slices.ContainsFunc(glances, func(p premise) bool { return !takesSteps(p) }) {
		glances = slices.DeleteFunc(glances, takesSteps)
	}
	if len(glances) > 0 && t.isSquare(glances[0].rule) {
		return glances[:1]
	}
	return glances
}

func (p *Puzzle) isSquare(rule int32) bool { return int(rule) < p.Squares }

// mostUseful returns the true choice that rules out the most of the facts that have options.
func mostUseful(options [][]premise) *note {
	var best *note
	most := 0
	for _, glances := range options {
		for _, glance := range glances {
			uses := 0
			for _, others := range options {
				if indexOfSource(others, glance.from[0]) >= 0 {
					uses++
				}
			}
			if uses > most {
				best, most = glance.from[0], uses
			}
		}
	}
	return best
}

func indexOfSource(glances []premise, source *note) int {
	return slices.IndexFunc(glances, func(p premise) bool { return p.from[0] == source })
}
