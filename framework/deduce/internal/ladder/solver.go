package ladder

import "math/bits"

// A Solver holds some rules and what is known of their choices. It is for one
// goroutine at a time.
type Solver struct {
	*network
	state

	// Found lists the findings of the last Find. A fact that follows in several
	// ways is listed once for each.
	Found []Finding
	// Broken lists the causes that the last Find showed cannot be satisfied.
	Broken []Cause
	// Covers lists the covers that the last FindCovers used.
	Covers []Cover

	saved []saved
	depth int
	room  room
}

// saved is a moment to which the solver can return.
type saved struct {
	state
	rules int
}

// room is memory that the solver uses again and again, to save allocating it.
type room struct {
	fitting  []uint64
	having   []uint64
	runs     []runPlaces
	meetings []overlap
	met      []int32
	blocked  []uint64
	blockers []Choice
	implied  []Fact
	harmless []bool
}

// New returns a solver without rules for a number of choices, all of them open.
func New(choices int) *Solver {
	return &Solver{
		network: newNetwork(choices),
		state:   state{truth: make([]uint8, choices), unknown: choices},
	}
}

// Finish works out all that the solver would otherwise work out about its rules
// when it is first needed. Call it after the last Add and before the first Fork.
func (s *Solver) Finish() {
	s.linkOverlaps()
	s.linkGrids()
}

// Fork returns a solver that knows the same facts and shares the rules. Forks may
// work at the same time, but none of them may add a rule.
func (s *Solver) Fork() *Solver {
	fork := &Solver{network: s.network}
	fork.copyFrom(&s.state)
	return fork
}

// Save remembers the facts and rules of this moment, for Restore.
func (s *Solver) Save() {
	if s.depth == len(s.saved) {
		s.saved = append(s.saved, saved{})
	}
	s.saved[s.depth].copyFrom(&s.state)
	s.saved[s.depth].rules = len(s.rules)
	s.depth++
}

// Rewind returns to the last moment that was saved, and still remembers it.
func (s *Solver) Rewind() {
	last := &s.saved[s.depth-1]
	s.copyFrom(&last.state)
	s.truncate(last.rules)
}

// Restore returns to the last moment that was saved, and forgets it.
func (s *Solver) Restore() {
	s.depth--
	last := &s.saved[s.depth]
	s.state, last.state = last.state, s.state
	s.truncate(last.rules)
}

// Set makes a fact known. It returns false if the opposite is known already.
func (s *Solver) Set(f Fact) bool {
	c := f.Choice()
	truth := isFalse + uint8(f&1)
	if s.truth[c] != open {
		return s.truth[c] == truth
	}
	s.truth[c] = truth
	s.unknown--
	on := -uint64(f & 1)
	words, changed := s.words, s.changed
	for _, p := range s.places[c] {
		w := &words[p.word]
		w.open &^= p.bit
		w.on |= p.bit & on
		changed[p.rule>>6][OneRule-1] |= 1 << (p.rule & 63)
	}
	return true
}

// Apply makes all the findings of the last Find known. It returns false if a rule
// was broken, or if two findings are opposites.
func (s *Solver) Apply() bool {
	if len(s.Broken) > 0 {
		return false
	}
	for i := range s.Found {
		if !s.Set(s.Found[i].Fact) {
			return false
		}
	}
	return true
}

// FindInOneRule is the first rung. It finds all that follows from any one rule,
// such as "row 3 has only one place left for its 7".
func (s *Solver) FindInOneRule() {
	s.forgetFindings()
	for i := range s.changed {
		c := &s.changed[i]
		rules := c[OneRule-1]
		c[OneRule-1] = 0
		c[TwoRules-1] |= rules
		c[FewRules-1] |= rules
		for ; rules != 0; rules &= rules - 1 {
			rule := int32(i<<6 + bits.TrailingZeros64(rules))
			h := &s.heads[rule]
			if !h.small {
				s.examine(rule)
				continue
			}
			// Most small counts have nothing to say, and this saves the call.
			w := s.words[h.word]
			if more := h.stillAllowed(w); more == 0 || w.open != 0 && decides(more, w.open) {
				s.examineSmallCount(rule)
			}
		}
	}
}

// examine adds all that follows from one rule to the findings.
func (s *Solver) examine(rule int32) {
	switch r := &s.rules[rule]; {
	case r.isSmallCount():
		s.examineSmallCount(rule)
	case r.Kind == CountRule:
		s.examineLargeCount(rule)
	case r.Kind == TableRule:
		s.examineTable(rule)
	case r.Kind == LineRule:
		s.examineLine(rule)
	default:
		s.examineLoop(rule)
	}
}

func (s *Solver) forgetFindings() {
	s.Found = s.Found[:0]
	s.Broken = s.Broken[:0]
}

// find lists a finding for each of the choices that has its bit in the mask.
func (s *Solver) find(choices []Choice, mask uint64, truth bool, cause Cause) {
	for ; mask != 0; mask &= mask - 1 {
		fact := choices[bits.TrailingZeros64(mask)].Is(truth)
		s.Found = append(s.Found, Finding{fact, cause})
	}
}

// wordsOf returns the words of the state that belong to a rule.
func (s *Solver) wordsOf(rule int32) []word {
	if int(rule)+1 == len(s.heads) {
		return s.words[s.heads[rule].word:]
	}
	return s.words[s.heads[rule].word:s.heads[rule+1].word]
}
