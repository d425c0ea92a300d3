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
	// Gathered: each of many numbers does.
	Gathered
	// Contained: all the squares of one number touch another that needs no more.
	Contained
	// Overflowing: one number needs more mines than it can share with another.
	Overflowing
	// ForcedShare: one number must share as many mines as another needs.
	ForcedShare
	// Wall: a 1-2-1 or a 1-2-2-1 faces a row of closed squares.
	Wall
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
	// others are squares that it shows to be the opposite on the way.
	others []int
	// restsOn holds the mines without a flag that it takes as given, where it is a mine's reason.
	restsOn []int
}

// alone returns what a number proves by itself.
func (n number) alone() (proof, bool) {
	switch {
	case n.need == 0:
		return proof{rule: Satisfied, numbers: []number{n}, squares: n.around, are: Safe}, true
	case n.spare() == 0:
		return proof{rule: Crowded, numbers: []number{n}, squares: n.around, are: Mine}, true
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
	apart := 0 // Counted first, as most pairs prove nothing.
	for _, square := range greater.around {
		if !slices.Contains(lesser.around, square) {
			apart++
		}
	}
	if greater.need-lesser.need != apart {
		return proofs
	}
	mines := greater.apartFrom(lesser)
	pair, safeBy := []number{greater, lesser}, Contained
	if len(mines) > 0 {
		proofs, safeBy = append(proofs, proof{rule: Overflowing, numbers: pair, squares: mines, are: Mine}), ForcedShare
	}
	if safe := lesser.apartFrom(greater); len(safe) > 0 {
		proofs = append(proofs, proof{rule: safeBy, numbers: pair, squares: safe, are: Safe, others: mines})
	}
	return proofs
}

// deduce takes as given all that follows from one or two numbers at a time.
func (v view) deduce() {
	var all []int
	for n := range v.numbers() {
		all = append(all, n.square)
	}
	v.deduceFrom(all, func(square int, is Certainty) { v.given[square] = is })
}

// deduceFrom looks only at the numbers on some squares, and at those that it changes on the way.
// It calls decide, which must take the square as given.
func (v view) deduceFrom(changed []int, decide func(square int, is Certainty)) {
	var stuck []int
	accept := func(p proof) {
		var buf [8]int
		for _, square := range p.squares {
			decide(square, p.are)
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
