package proof

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// A trail notes when and why each fact became known, while a solver deduces.
type trail struct {
	*Puzzle
	solver *ladder.Solver
	// blank is a solver that knows nothing, for trying out which facts a step needs.
	blank *ladder.Solver
	// notes has an entry for each choice that is not open.
	notes []*note
	// round is the number of the present round. The position is known in round zero.
	round int
}

// A note tells how one fact became known.
type note struct {
	fact  ladder.Fact
	round int
	// reasons holds each way in which the fact was found in its round. It is empty if the
	// fact is on the board, or is supposed.
	reasons []reason
	// glanced is set if the fact is seen at a glance, and so needs no step.
	glanced bool
	// isMove is set if the fact is a move that the player has yet to make. Nothing may rest on it.
	isMove bool
	// trail is the trail that noted the fact, and best is its best argument once asked for.
	trail *trail
	best  *argument
}

// A reason is one way in which a fact was found, or a rule was found to be broken.
type reason struct {
	method Method
	rung   ladder.Rung
	cause  ladder.Cause
	cover  *ladder.Cover
	// A supposition keeps what was known before it, and the highest rung that its chain uses.
	before *ladder.Solver
	top    ladder.Rung
}

// newTrail starts from the given values and some more facts, which must be right.
func newTrail(p *Puzzle, position []ladder.Fact) *trail {
	t := &trail{Puzzle: p, solver: p.Solver.Fork(), blank: p.Solver.Blank(), notes: make([]*note, len(p.Solution))}
	for _, fact := range position {
		t.solver.Set(fact)
	}
	onBoard := make([]note, len(p.Solution))
	for c := range ladder.Choice(len(p.Solution)) {
		if !t.solver.IsOpen(c) {
			onBoard[c].fact = p.Solution.Fact(c)
			t.notes[c] = &onBoard[c]
		}
	}
	return t
}

// knownBefore returns the note of a choice if it was settled before a round, or else nil.
func (t *trail) knownBefore(c ladder.Choice, round int) *note {
	if n := t.notes[c]; n != nil && n.round < round && !n.isMove {
		return n
	}
	return nil
}

// reasonOf returns the reason for a cause that the solver has just found on a rung.
func (t *trail) reasonOf(cause ladder.Cause, rung ladder.Rung) reason {
	switch cause.Way {
	case ladder.InOverlap:
		return reason{method: ByOverlap, rung: rung, cause: cause}
	case ladder.InCover:
		cover := t.solver.Covers[cause.With]
		return reason{method: ByCover, rung: rung, cause: cause, cover: &cover}
	case ladder.AsBlocked:
		return reason{method: BySupposing, rung: rung, cause: cause, top: ladder.OneRule}
	}
	return reason{method: ByRule, rung: rung, cause: cause}
}

// noteFindings starts a round, and notes what the solver has just found on a rung. It
// returns the new notes, whose facts the solver does not know yet.
func (t *trail) noteFindings(rung ladder.Rung) []*note {
	t.round++
	var fresh []*note
	var before *ladder.Solver
	for _, found := range t.solver.Found {
		why := t.reasonOf(found.Cause, rung)
		if why.method == BySupposing && before == nil {
			before = t.solver.Fork()
		}
		why.before = before
		n := t.notes[found.Fact.Choice()]
		if n == nil {
			n = t.note(found.Fact)
			fresh = append(fresh, n)
		}
		if n.round == t.round && n.fact == found.Fact && !n.glanced {
			n.reasons = append(n.reasons, why)
			n.glanced = !n.fact.True() && why.method == ByRule && t.isFull(found.Rule, t.round)
		}
	}
	return fresh
}

func (t *trail) note(fact ladder.Fact) *note {
	n := &note{fact: fact, round: t.round, trail: t}
	t.notes[fact.Choice()] = n
	return n
}

// isFull reports whether a rule is an obvious one that had all its true choices before a round.
func (t *trail) isFull(rule int32, round int) bool {
	if !t.Obvious[rule] {
		return false
	}
	r := t.solver.Rule(rule)
	missing := slices.Max(r.Numbers)
	for _, c := range r.Choices {
		if n := t.knownBefore(c, round); n != nil && n.fact.True() {
			missing--
		}
	}
	return missing == 0
}

// knownIn returns the notes of a rule's choices that were settled before a round.
func (t *trail) knownIn(rule int32, round int) []*note {
	choices := t.solver.Rule(rule).Choices
	known := make([]*note, 0, len(choices))
	for _, c := range choices {
		if n := t.knownBefore(c, round); n != nil {
			known = append(known, n)
		}
	}
	return known
}

func (n *note) isFalse() bool { return !n.fact.True() }

// isFree reports whether a step can use the fact without another step to prove it.
func (n *note) isFree() bool { return len(n.reasons) == 0 }
