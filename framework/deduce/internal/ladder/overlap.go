package ladder

import "math/bits"

// An overlap is two small counts that share at least two choices, such as the 7s of a
// box and the 7s of a row through it. The first was added before the second.
type overlap struct {
	first, second int32
	// inFirst and inSecond have the bits of the shared choices in each rule.
	inFirst, inSecond uint64
}

// FindInOverlaps is the second rung. One rule limits how many of the choices that
// it shares with another are true, and that settles something in the other. If a
// box has its 7 in row 3, the rest of row 3 has none.
//
// It relies on the first rung having seen every change.
func (s *Solver) FindInOverlaps() {
	s.forgetFindings()
	s.linkOverlaps()
	s.examineTables(TwoRules)
	for i := range s.overlaps {
		if o := &s.overlaps[i]; s.isWorthALook(o) {
			s.examineCounts(o)
		}
	}
	for i := range s.changed {
		s.changed[i][TwoRules-1] = 0
	}
}

// isWorthALook reports whether an overlap could tell something new. With fewer
// than two open choices in common, the first rung sees all there is.
func (s *Solver) isWorthALook(o *overlap) bool {
	shared := s.words[s.heads[o.second].word].open & o.inSecond
	return shared&(shared-1) != 0 && (s.isNewTo(TwoRules, o.first) || s.isNewTo(TwoRules, o.second))
}

// A split is the open choices of a small count, parted into those that it shares
// with another rule and the rest.
type split struct {
	shared, rest uint64
	// more is how many of both parts together may become true.
	more uint64
}

func (s *Solver) split(rule int32, shared uint64) split {
	h := &s.heads[rule]
	w := s.words[h.word]
	return split{w.open & shared, w.open &^ shared, h.stillAllowed(w)}
}

// sharedCounts returns how many of the shared choices the rule allows to be true.
func (p split) sharedCounts() uint64 {
	var counts uint64
	inRest := upTo(bits.OnesCount64(p.rest))
	for count := range bits.OnesCount64(p.shared) + 1 {
		if p.more>>(count&63)&inRest != 0 {
			counts |= 1 << (count & 63)
		}
	}
	return counts
}

// restCounts returns how many of the rest may be true, given how many of the shared
// choices are.
func (p split) restCounts(shared uint64) uint64 {
	var counts uint64
	for ; shared != 0; shared &= shared - 1 {
		counts |= p.more >> (bits.TrailingZeros64(shared) & 63)
	}
	return counts & upTo(bits.OnesCount64(p.rest))
}

func (s *Solver) examineCounts(o *overlap) {
	first, second := s.split(o.first, o.inFirst), s.split(o.second, o.inSecond)
	byFirst, bySecond := first.sharedCounts(), second.sharedCounts()
	counts := byFirst & bySecond
	if counts == 0 {
		s.Broken = append(s.Broken, Cause{InOverlap, o.second, o.first})
		return
	}
	if counts != byFirst {
		s.findBySharedCounts(first, counts, Cause{InOverlap, o.first, o.second})
	}
	if counts != bySecond {
		s.findBySharedCounts(second, counts, Cause{InOverlap, o.second, o.first})
	}
}

func (s *Solver) findBySharedCounts(p split, counts uint64, cause Cause) {
	s.findByCount(p.shared, counts, cause)
	s.findByCount(p.rest, p.restCounts(counts), cause)
}
