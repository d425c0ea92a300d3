package explain

import (
	"context"
	"slices"
)

// The budgets of a search, in steps of the prover.
const (
	fewestBudget = 4 << 20
	pruneBudget  = 16 << 20
	// prunedTargets is how many squares get a pruned proof, of which the
	// shortest is shown.
	prunedTargets = 8
)

// search looks for the fewest numbers that prove one of some certain squares.
type search struct {
	*prover
	knowledge *Knowledge
	targets   []int
	numbers   []number
	// links lists, for each of numbers, those that overlap it.
	links [][]int
}

func newSearch(ctx context.Context, l view, k *Knowledge, targets []int) *search {
	s := &search{prover: newProver(ctx, l), knowledge: k, targets: targets, numbers: slices.Collect(l.numbers())}
	index := make(map[int]int, len(s.numbers))
	for i, n := range s.numbers {
		index[n.square] = i
	}
	for _, n := range s.numbers {
		links := l.overlapping(n)
		for i, square := range links {
			links[i] = index[square]
		}
		s.links = append(s.links, links)
	}
	return s
}

// longProof tries every set of numbers, smallest first. Where there are too
// many, it settles for a set that has no number to spare.
func (s *search) longProof() proof {
	s.budget = fewestBudget
	// The count of mines weighs as much as one number.
	for size := 1; size <= len(s.numbers) && !s.spent(); size++ {
		if p, ok := s.countWith(nil, s.numbers, size); ok {
			return p
		}
		if p, ok := s.chainOf(size + 1); ok {
			return p
		}
	}
	s.budget = pruneBudget
	first := s.targets[0]
	best := proof{rule: Unshown, squares: []int{first}, are: s.knowledge.Certainty(first)}
	for _, target := range s.targets[:min(len(s.targets), prunedTargets)] {
		if p, ok := s.pruned(target); ok && (best.rule == Unshown || len(p.numbers) < len(best.numbers)) {
			best = p
		}
	}
	return best
}

// countWith looks for a proof by the count of mines, from the chosen numbers and
// so many more of the rest.
func (s *search) countWith(chosen, rest []number, more int) (proof, bool) {
	if !s.countMayTell(chosen, rest, more) {
		return proof{}, false
	}
	if more == 0 {
		return s.conclude(Counted, chosen)
	}
	for i := 0; i+more <= len(rest) && !s.spent(); i++ {
		if p, ok := s.countWith(append(chosen, rest[i]), rest[i+1:], more-1); ok {
			return p, true
		}
	}
	return proof{}, false
}

// countMayTell reports whether the numbers could take every mine that is left,
// or every safe square. If not, the other squares make up any total.
func (s *search) countMayTell(chosen, rest []number, more int) bool {
	s.budget -= 1 + (len(chosen)+len(rest))/8
	mines, safe := 0, 0
	for _, n := range rest {
		mines, safe = max(mines, more*n.need), max(safe, more*n.spare())
	}
	for _, n := range chosen {
		mines, safe = mines+n.need, safe+n.spare()
	}
	return mines >= s.minesLeft || safe >= s.squaresLeft-s.minesLeft
}

// chainOf looks for a proof among the linked sets of a size that touch a target.
func (s *search) chainOf(size int) (proof, bool) {
	offered := make([]bool, len(s.numbers))
	for i, n := range s.numbers {
		if !slices.ContainsFunc(n.around, s.isTarget) {
			continue
		}
		// It stays offered, as every set that holds it is about to be tried.
		offered[i] = true
		if p, ok := s.extend(nil, []int{i}, offered, size); ok {
			return p, true
		}
	}
	return proof{}, false
}

// extend tries each way to add so many more linked numbers to a chain. No number
// joins the candidates twice, so no set is tried twice.
func (s *search) extend(chain []number, candidates []int, offered []bool, more int) (proof, bool) {
	if more == 0 {
		return s.conclude(Chained, chain)
	}
	for i, next := range candidates {
		s.budget--
		if s.spent() {
			break
		}
		fresh := slices.DeleteFunc(slices.Clone(s.links[next]), func(link int) bool { return offered[link] })
		setAll(offered, fresh, true)
		p, ok := s.extend(append(chain, s.numbers[next]), slices.Concat(candidates[i+1:], fresh), offered, more-1)
		setAll(offered, fresh, false)
		if ok {
			return p, true
		}
	}
	return proof{}, false
}

func setAll(set []bool, members []int, to bool) {
	for _, member := range members {
		set[member] = to
	}
}

func (s *search) isTarget(square int) bool {
	_, found := slices.BinarySearch(s.targets, square)
	return found
}

// conclude returns the targets that some numbers decide.
func (s *search) conclude(by Rule, numbers []number) (proof, bool) {
	var touched []int
	for _, n := range numbers {
		touched = append(touched, n.around...)
	}
	slices.Sort(touched)
	touched = slices.Compact(touched)
	s.budget -= len(touched)

	var decided [Mine + 1][]int
	if by == Counted {
		// The squares that no number touches are all alike.
		apart := slices.DeleteFunc(slices.Clone(s.targets), func(square int) bool { return slices.Contains(touched, square) })
		s.budget -= len(s.targets)
		if len(apart) > 0 && s.decides(by, numbers, apart[0]) {
			decided[s.knowledge.Certainty(apart[0])] = apart
		}
	}
	for _, square := range touched {
		if s.isTarget(square) && s.decides(by, numbers, square) {
			are := s.knowledge.Certainty(square)
			decided[are] = append(decided[are], square)
		}
	}
	for _, are := range []Certainty{Mine, Safe} {
		if len(decided[are]) > 0 {
			return proof{rule: by, numbers: slices.Clone(numbers), squares: decided[are], are: are}, true
		}
	}
	return proof{}, false
}

// decides reports whether some numbers rule out the opposite of a target.
func (s *search) decides(by Rule, numbers []number, target int) bool {
	return s.refutes(numbers, by == Counted, target, s.knowledge.Certainty(target) == Safe)
}
