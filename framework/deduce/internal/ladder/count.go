package ladder

import "math/bits"

// In this package a set of counts is a number with a bit for each. So 0b101 means
// "none or two", which is how many lines may meet at a point of a loop.

// upTo returns the set of all counts from zero to most.
func upTo(most int) uint64 { return 2<<(most&63) - 1 }

// stillAllowed returns how many more of a small count's choices may become true.
func (h *head) stillAllowed(w word) uint64 {
	return h.allowed >> (bits.OnesCount64(w.on) & 63) & upTo(bits.OnesCount64(w.open))
}

// decides reports whether a set of counts settles some choices, by allowing only
// none of them or only all of them to be true.
func decides(counts, choices uint64) bool {
	return counts == 1 || counts == 1<<(bits.OnesCount64(choices)&63)
}

// findByCount lists what follows when only the given counts of some open choices
// of a rule may be true.
func (s *Solver) findByCount(choices, counts uint64, cause Cause) {
	if decides(counts, choices) {
		s.find(s.rules[cause.Rule].Choices, choices, counts != 1, cause)
	}
}

func (s *Solver) examineSmallCount(rule int32) {
	h := &s.heads[rule]
	w := s.words[h.word]
	more := h.stillAllowed(w)
	if more == 0 {
		s.Broken = append(s.Broken, Cause{Rule: rule})
		return
	}
	s.findByCount(w.open, more, Cause{Rule: rule})
}

func (s *Solver) examineLargeCount(rule int32) {
	r, words := &s.rules[rule], s.wordsOf(rule)
	least, most := 0, 0
	for _, w := range words {
		least += bits.OnesCount64(w.on)
		most += bits.OnesCount64(w.on | w.open)
	}
	canRise, canStayBelow, possible := false, false, false
	for _, count := range r.Numbers {
		if least <= count && count <= most {
			possible = true
			canRise = canRise || count > least
			canStayBelow = canStayBelow || count < most
		}
	}
	switch {
	case !possible:
		s.Broken = append(s.Broken, Cause{Rule: rule})
	case !canRise || !canStayBelow:
		for i, w := range words {
			s.find(r.Choices[i*64:], w.open, canRise, Cause{Rule: rule})
		}
	}
}
