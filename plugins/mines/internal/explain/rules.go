package explain

import "slices"

// Rule is a way to prove something. They are in order of simplicity.
type Rule uint8

// The rules.
const (
	// Satisfied: a number has all its mines.
	Satisfied Rule = iota
	// Crowded: a number needs a mine on every square.
	Crowded
	// Contained: all the squares of one number touch another that needs no more.
	Contained
	// Overflowing: one number needs more mines than it can share with another.
	Overflowing
	// ForcedShare: one number must share as many mines as another needs.
	ForcedShare
	// NoneLeft: every mine is given.
	NoneLeft
	// Counted: some numbers and the count of mines allow nothing else.
	Counted
	// Chained: some numbers allow nothing else.
	Chained
	// Unshown: the solver is certain, but no proof was found within the budget.
	Unshown
)

// proof shows that some squares are all safe, or all mines.
type proof struct {
	rule    Rule
	numbers []number
	squares []int
	are     Certainty
}

// alone returns what a number proves by itself.
func (n number) alone() (proof, bool) {
	switch {
	case n.need == 0:
		return proof{Satisfied, []number{n}, n.around, Safe}, true
	case n.spare() == 0:
		return proof{Crowded, []number{n}, n.around, Mine}, true
	}
	return proof{}, false
}

// overlaps returns what a number proves with each one that it overlaps.
func (v view) overlaps(n number) []proof {
	var proofs []proof
	for _, square := range v.overlapping(n) {
		other, _ := v.number(square)
		if n.need >= other.need {
			proofs = appendOverlap(proofs, n, other)
		}
		if other.need >= n.need {
			proofs = appendOverlap(proofs, other, n)
		}
	}
	return proofs
}

// appendOverlap appends what follows if the greater number, even with all that
// the lesser can share, needs a mine on each of its other squares.
func appendOverlap(proofs []proof, greater, lesser number) []proof {
	mines := greater.apartFrom(lesser)
	if greater.need-lesser.need != len(mines) {
		return proofs
	}
	pair, safeBy := []number{greater, lesser}, Contained
	if len(mines) > 0 {
		proofs, safeBy = append(proofs, proof{Overflowing, pair, mines, Mine}), ForcedShare
	}
	if safe := lesser.apartFrom(greater); len(safe) > 0 {
		proofs = append(proofs, proof{safeBy, pair, safe, Safe})
	}
	return proofs
}

// deduce takes as given all that follows from one or two numbers at a time.
func (v view) deduce() {
	var changed, stuck []int
	accept := func(p proof) {
		var buf [8]int
		for _, square := range p.squares {
			v.given[square] = p.are
			changed = append(changed, v.Neighbours(square, &buf)...)
		}
	}
	look := func(n number) {
		if p, ok := n.alone(); ok {
			accept(p)
		} else {
			stuck = append(stuck, n.square)
		}
	}
	for n := range v.numbers() {
		look(n)
	}
	for len(changed)+len(stuck) > 0 {
		// Overlaps cost far more, so they wait until no single number helps.
		for len(changed) > 0 {
			square := changed[len(changed)-1]
			changed = changed[:len(changed)-1]
			if n, ok := v.number(square); ok {
				look(n)
			}
		}
		slices.Sort(stuck)
		for _, square := range slices.Compact(stuck) {
			if n, ok := v.number(square); ok {
				for _, p := range v.overlaps(n) {
					accept(p)
				}
			}
		}
		stuck = stuck[:0]
	}
}
