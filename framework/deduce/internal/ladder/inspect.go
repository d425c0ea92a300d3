package ladder

import "math/bits"

// The methods in this file help to explain a finding. They take no part in dealing.

// Forget makes a choice open again. A loop rule does not notice.
func (s *Solver) Forget(c Choice) {
	if s.truth[c] == open {
		return
	}
	s.truth[c] = open
	s.unknown++
	for _, p := range s.places[c] {
		s.words[p.word].open |= p.bit
		s.words[p.word].on &^= p.bit
	}
}

// Blank returns a fork of the solver that knows no facts.
func (s *Solver) Blank() *Solver {
	blank := s.Fork()
	for c := range Choice(s.Choices()) {
		blank.Forget(c)
	}
	return blank
}

// IsBroken reports whether the known facts leave no way to satisfy a rule other than a
// loop, or two rules that overlap.
func (s *Solver) IsBroken(cause Cause) bool {
	if cause.Way == InOverlap {
		return s.SharedCounts(cause.Rule, cause.With)&s.SharedCounts(cause.With, cause.Rule) == 0
	}
	if s.rules[cause.Rule].Kind == TableRule {
		return s.CountCombinations(cause.Rule) == 0
	}
	s.forgetFindings()
	s.examine(cause.Rule)
	return len(s.Broken) > 0
}

// Shared returns the choices that are in both of two rules.
func (n *network) Shared(rule, other int32) []Choice {
	var shared []Choice
	for _, c := range n.rules[rule].Choices {
		if n.IsIn(c, other) {
			shared = append(shared, c)
		}
	}
	return shared
}

// SharedCounts returns how many of the choices that two overlapping rules share may be
// true, as far as the first of them is concerned. It has a bit for each count.
func (s *Solver) SharedCounts(rule, other int32) uint64 {
	r := &s.rules[rule]
	if r.Kind == TableRule {
		return s.crossingCounts(rule, other)
	}
	var shared uint64
	for i, c := range r.Choices {
		if s.IsIn(c, other) {
			shared |= 1 << i
		}
	}
	return s.split(rule, shared).sharedCounts() << bits.OnesCount64(s.words[s.heads[rule].word].on&shared)
}

// crossingCounts is SharedCounts for a table and the count of one value that it crosses.
func (s *Solver) crossingCounts(table, count int32) uint64 {
	var counts uint64
	r, fitting := &s.rules[table], s.fitting(table, true)
	for _, crossing := range r.Crossings {
		value := int(count - crossing.FirstRule)
		if value < 0 || value >= r.Table.values {
			continue
		}
		having := countBits(s.having(r.Table, crossing, value, fitting))
		if having > 0 {
			counts |= 1 << 1
		}
		if having < countBits(fitting) {
			counts |= 1 << 0
		}
	}
	return counts
}

// Combinations returns those combinations of a table rule that fit what is known.
func (s *Solver) Combinations(rule int32) [][]uint8 {
	var found [][]uint8
	for block, fitting := range s.fitting(rule, true) {
		for ; fitting != 0; fitting &= fitting - 1 {
			n := block*64 + bits.TrailingZeros64(fitting)
			found = append(found, s.rules[rule].Table.combination(n))
		}
	}
	return found
}

// CountCombinations returns how many combinations of a table rule fit what is known.
func (s *Solver) CountCombinations(rule int32) int { return countBits(s.fitting(rule, true)) }

// A Reach is the first and the last square of its line that a run can cover.
type Reach struct {
	First, Last int
}

// Reaches returns the reach of each run of a line rule that is not broken.
func (s *Solver) Reaches(rule int32) []Reach {
	s.fitRuns(rule)
	reaches := make([]Reach, len(s.rules[rule].Numbers))
	for i, length := range s.rules[rule].Numbers {
		starts := s.room.runs[i].starts
		reaches[i] = Reach{starts.first(), starts.last() + length - 1}
	}
	return reaches
}
