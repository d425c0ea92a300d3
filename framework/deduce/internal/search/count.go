package search

import (
	"context"
	"errors"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// quickPatience is how many dead ends the plain walk may meet before the slower and
// wiser search takes over.
const quickPatience = 500

// mostTrials bounds the wiser search. Whether a puzzle has one solution can take years to tell.
const mostTrials = 1_500_000

// ErrTooHard says that the search gave up.
var ErrTooHard = errors.New("it takes too long to tell whether the puzzle has one solution")

// Solutions returns no solution, the only one, or two of several. The solver is
// left as it was.
func Solutions(ctx context.Context, s *ladder.Solver) ([]ladder.Solution, error) {
	var solutions []ladder.Solution
	found := func() bool {
		solutions = append(solutions, s.Solution())
		return len(solutions) < 2
	}
	s.Save()
	defer s.Restore()
	if !s.Settle(ladder.FewRules) {
		return nil, nil
	}

	var wishes []ladder.Fact
	for _, c := range s.OpenChoices() {
		wishes = append(wishes, c.Is(true))
	}
	quick := walk{solver: s, patience: quickPatience, found: found}
	s.Save()
	quick.follow(wishes)
	s.Restore()
	if quick.patience >= 0 {
		return solutions, nil
	}

	solutions = nil
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	trials := 0
	tried := func() {
		trials++
		if trials > mostTrials {
			giveUp(ErrTooHard)
		}
	}
	lookAhead(ctx, s, found, tried)
	return solutions, context.Cause(ctx)
}

// lookAhead is a walk that tries out every open choice before it picks one. It
// returns false if it was ended before it had seen all the solutions.
func lookAhead(ctx context.Context, s *ladder.Solver, found func() bool, tried func()) bool {
	for ctx.Err() == nil {
		best, ok := bestChoice(ctx, s, tried)
		if !ok {
			return true
		}
		if s.Unknown() == 0 {
			return found()
		}
		s.Save()
		s.Set(best)
		goOn := lookAhead(ctx, s, found, tried)
		s.Restore()
		if !goOn {
			return false
		}
		s.Set(best.Opposite())
	}
	return false
}

// bestChoice settles every choice of which one truth leads to a dead end. Of the
// rest it returns the one whose two truths settle the most, with the truth that
// settles more. It returns false if the known facts are themselves a dead end. It calls tried for each
// choice that it tries out.
func bestChoice(ctx context.Context, s *ladder.Solver, tried func()) (best ladder.Fact, ok bool) {
	if !s.Settle(ladder.FewRules) {
		return 0, false
	}
	for before := -1; before != s.Unknown(); {
		before = s.Unknown()
		most := 0
		for _, c := range s.OpenChoices() {
			if !s.IsOpen(c) || ctx.Err() != nil {
				continue
			}
			tried()
			ifTrue, ifFalse := gain(s, c.Is(true)), gain(s, c.Is(false))
			if ifTrue*ifFalse > most {
				most, best = ifTrue*ifFalse, c.Is(ifTrue >= ifFalse)
			}
			if ifTrue > 0 && ifFalse > 0 {
				continue
			}
			s.Set(c.Is(ifTrue > 0))
			if !s.Settle(ladder.FewRules) {
				return 0, false
			}
		}
	}
	return best, true
}

// gain returns how many choices a fact would settle, or zero if it is a dead end.
func gain(s *ladder.Solver, f ladder.Fact) int {
	before := s.Unknown()
	s.Save()
	defer s.Restore()
	s.Set(f)
	if !s.Settle(ladder.FewRules) {
		return 0
	}
	return before - s.Unknown()
}
