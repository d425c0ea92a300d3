package search

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// HasRival looks briefly for a solution other than the known one, which differs from it
// in one of some choices. To find one is much quicker than to see the higher rungs fail.
// False only means that it found none.
func HasRival(s *ladder.Solver, known ladder.Solution, choices []ladder.Choice) bool {
	const patience = 8
	s.Settle(ladder.OneRule)
	wishes := make([]ladder.Fact, 0, len(choices)+s.Unknown())
	for _, c := range choices {
		if s.IsOpen(c) {
			wishes = append(wishes, known.Fact(c).Opposite())
		}
	}
	if len(wishes) == 0 {
		return false
	}
	open := s.OpenChoices()
	for _, truth := range []bool{true, false} {
		for _, c := range open {
			if known[c] == truth {
				wishes = append(wishes, c.Is(truth))
			}
		}
	}
	first := First(s, wishes, patience)
	return first != nil && !slices.Equal(first, known)
}
