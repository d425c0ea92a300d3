// Package search finds solutions by trial and error, where package ladder deduces.
// It knows choices and rules by their numbers alone.
package search

import "example.com/gridgame/framework/deduce/internal/ladder"

// First returns the solution that best follows a list of wishes. It grants the first
// wish if any solution does, then the second if any of those does, and so on. The
// list must have a fact about every choice. First gives up, and returns nil, when
// it has met more dead ends than its patience allows. The solver is left as it was.
//
// Frozen: the dealer's solutions come from here.
func First(s *ladder.Solver, wishes []ladder.Fact, patience int) ladder.Solution {
	var first ladder.Solution
	w := walk{solver: s, patience: patience}
	w.found = func() bool {
		first = s.Solution()
		return false
	}
	s.Save()
	defer s.Restore()
	w.follow(wishes)
	return first
}

// A walk tries both truths of one choice after another.
type walk struct {
	solver *ladder.Solver
	// patience is how many more dead ends the walk may meet.
	patience int
	// found is called at each solution, and returns whether to go on.
	found func() bool
}

// follow visits the solutions that fit the known facts, in the order of the wishes.
// It returns false if the walk was ended before it had seen them all.
func (w *walk) follow(wishes []ladder.Fact) bool {
	s := w.solver
	for s.Settle(ladder.OneRule) {
		if s.Unknown() == 0 {
			return w.found()
		}
		for !s.IsOpen(wishes[0].Choice()) {
			wishes = wishes[1:]
		}
		s.Save()
		s.Set(wishes[0])
		goOn := w.follow(wishes[1:])
		s.Restore()
		if !goOn {
			return false
		}
		s.Set(wishes[0].Opposite())
	}
	w.patience--
	return w.patience >= 0
}
