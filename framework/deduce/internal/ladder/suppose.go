package ladder

import (
	"context"
	"slices"
)

// A Supposer tries out one fact after another, each from the same known facts.
// The solver must not be used for anything else until Done is called.
type Supposer struct {
	solver *Solver
	rounds int
	top    Rung
}

// Suppose returns a Supposer that follows each fact for a number of rounds, with
// the rungs up to top.
func (s *Solver) Suppose(rounds int, top Rung) Supposer {
	s.room.harmless = slices.Grow(s.room.harmless[:0], 2*s.Choices())[:2*s.Choices()]
	clear(s.room.harmless)
	s.Save()
	return Supposer{s, rounds, top}
}

// Done gives the solver back, as it was.
func (p Supposer) Done() { p.solver.depth-- }

// Fails reports whether supposing a fact about an open choice breaks a rule in time.
func (p Supposer) Fails(f Fact) bool {
	s := p.solver
	if s.room.harmless[f] {
		return false
	}
	defer s.Rewind()
	s.Set(f)
	implied := s.room.implied[:0]
	for range p.rounds {
		s.FindEasiest(p.top)
		if !s.Apply() {
			return true
		}
		if len(s.Found) == 0 {
			// The supposition came to rest. Whatever it led to would lead no
			// further if it were supposed itself, so it need not be tried.
			for _, fact := range implied {
				s.room.harmless[fact] = true
			}
			break
		}
		for i := range s.Found {
			implied = append(implied, s.Found[i].Fact)
		}
	}
	s.room.implied = implied
	return false
}

// FindEasiest lists what follows on the lowest rung up to top that finds anything,
// and returns that rung.
func (s *Solver) FindEasiest(top Rung) Rung {
	for rung := OneRule; ; rung++ {
		s.Find(rung)
		if rung == top || len(s.Found)+len(s.Broken) > 0 {
			return rung
		}
	}
}

// supposeUntil is the fourth rung. It goes round and round the open choices, and
// supposes of each what the solution denies. When that fails within a few rounds of
// the first rung, the choice is settled. It ends when a whole turn settles nothing,
// or when the goal is settled.
func (s *Solver) supposeUntil(ctx context.Context, solution Solution, goal []Choice) {
	next := Choice(0)
	if len(goal) > 0 {
		next = goal[0]
	}
	for !s.hasSettled(goal) && ctx.Err() == nil {
		c, ok := s.firstFailure(solution, next)
		if ok {
			s.Set(solution.Fact(c))
			s.Settle(OneRule)
			next = c
			continue
		}
		// The second and third rungs seldom add anything by now, so they come last.
		before := s.unknown
		s.Settle(FewRules)
		if s.unknown == before {
			return
		}
	}
}

// firstFailure returns the first open choice, going round from start, for which a
// short supposition fails.
func (s *Solver) firstFailure(solution Solution, start Choice) (Choice, bool) {
	supposer := s.Suppose(ShortRounds, OneRule)
	defer supposer.Done()
	c := start
	for range solution {
		if s.IsOpen(c) && supposer.Fails(solution.Fact(c).Opposite()) {
			return c, true
		}
		c++
		if int(c) == len(solution) {
			c = 0
		}
	}
	return 0, false
}
