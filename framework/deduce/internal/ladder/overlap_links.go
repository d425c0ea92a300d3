package ladder

import "math/bits"

// linkOverlaps lists the overlaps of the rules that were added since its last call.
func (s *Solver) linkOverlaps() {
	for ; s.linked < len(s.rules); s.linked++ {
		rule := int32(s.linked)
		if !s.heads[rule].small || len(s.rules[rule].Choices) < 2 {
			continue
		}
		for _, earlier := range s.meetEarlierRules(rule) {
			o := s.room.meetings[earlier]
			s.room.meetings[earlier] = overlap{}
			if bits.OnesCount64(o.inFirst) > 1 && !s.leanAlike(earlier, rule) {
				s.overlaps = append(s.overlaps, overlap{earlier, rule, o.inFirst, o.inSecond})
			}
		}
	}
}

// meetEarlierRules returns the earlier small counts that share a choice with a small
// count. It notes the shared choices in the meeting of each.
func (s *Solver) meetEarlierRules(rule int32) []int32 {
	if missing := len(s.rules) - len(s.room.meetings); missing > 0 {
		s.room.meetings = append(s.room.meetings, make([]overlap, missing)...)
	}
	met := s.room.met[:0]
	for i, c := range s.rules[rule].Choices {
		for _, p := range s.places[c] {
			if p.rule >= rule || !s.heads[p.rule].small {
				continue
			}
			meeting := &s.room.meetings[p.rule]
			if meeting.inFirst == 0 {
				met = append(met, p.rule)
			}
			meeting.inFirst |= p.bit
			meeting.inSecond |= 1 << i
		}
	}
	s.room.met = met
	return met
}

// leanAlike reports whether two small counts both say "at most", or both "at least". What
// suits one then suits the other, so together they tell no more than each does alone.
func (s *Solver) leanAlike(a, b int32) bool {
	isAtMost := func(counts uint64) bool { return counts&(counts+1) == 0 }
	forbidden := func(rule int32) uint64 { return upTo(len(s.rules[rule].Choices)) &^ s.heads[rule].allowed }
	return isAtMost(s.heads[a].allowed) && isAtMost(s.heads[b].allowed) ||
		isAtMost(forbidden(a)) && isAtMost(forbidden(b))
}
