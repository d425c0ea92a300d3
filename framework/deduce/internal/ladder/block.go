package ladder

import (
	"math/bits"
	"slices"
)

// findBlocks is the part of the third rung that sets one count against the few rules of
// "at most one" that cross it. A choice is false if those would let it block too many of
// the count's choices, as a queen that would attack every square left to a region.
func (s *Solver) findBlocks() {
	if s.room.blocked == nil {
		s.room.blocked = make([]uint64, s.Choices())
	}
	for i, c := range s.changed {
		for rules := c[FewRules-1]; rules != 0; rules &= rules - 1 {
			rule := int32(i<<6 + bits.TrailingZeros64(rules))
			if h := &s.heads[rule]; h.blockable {
				s.findBlocksOf(rule, bits.TrailingZeros64(h.stillAllowed(s.words[h.word])))
			}
		}
	}
}

// findBlocksOf finds the choices that would leave a count fewer open ones than it needs.
func (s *Solver) findBlocksOf(rule int32, needed int) {
	s.room.blockers = s.room.blockers[:0]
	// The count's choices are taken from both ends in turn. Few choices block two that
	// lie far apart, so it soon shows when every blocker leaves enough.
	seen, most := 0, 0
	for rest := s.words[s.heads[rule].word].open; rest != 0 && seen-most < needed; seen++ {
		at := bits.TrailingZeros64(rest)
		if seen%2 == 1 {
			at = bits.Len64(rest) - 1
		}
		rest &^= 1 << at
		most = max(most, s.noteBlockers(rule, at))
	}
	for _, c := range s.room.blockers {
		left := seen - bits.OnesCount64(s.room.blocked[c])
		s.room.blocked[c] = 0
		if left < needed && !s.IsIn(c, rule) {
			s.Found = append(s.Found, Finding{c.Is(false), Cause{Way: AsBlocked, Rule: rule}})
		}
	}
}

// noteBlockers notes all the open choices that block one choice of a rule. It returns the
// most of the rule's choices that any of them is now noted to block.
func (s *Solver) noteBlockers(rule int32, at int) (most int) {
	blocked := s.room.blocked
	for _, p := range s.places[s.rules[rule].Choices[at]] {
		if !s.heads[p.rule].blocking || p.rule == rule {
			continue
		}
		choices := s.rules[p.rule].Choices
		for others := s.words[p.word].open &^ p.bit; others != 0; others &= others - 1 {
			c := choices[bits.TrailingZeros64(others)]
			if blocked[c] == 0 {
				s.room.blockers = append(s.room.blockers, c)
			}
			blocked[c] |= 1 << (at & 63)
			most = max(most, bits.OnesCount64(blocked[c]))
		}
	}
	return most
}

// CanBlock reports whether a choice is in a rule of "at most one" that has a family.
func (n *network) CanBlock(c Choice) bool {
	return slices.ContainsFunc(n.places[c], func(p place) bool { return n.heads[p.rule].blocking })
}
