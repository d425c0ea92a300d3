package explain

import "slices"

// rule is a way to prove something. They are in order of simplicity.
type rule uint8

const (
	// satisfied: a number has all its mines.
	satisfied rule = iota
	// crowded: a number needs a mine on every square.
	crowded
	// contained: all the squares of one number touch another that needs no more.
	contained
	// overflowing: one number needs more mines than it can share with another.
	overflowing
	// forcedShare: one number must share as many mines as another needs.
	forcedShare
	// noneLeft: every mine is given.
	noneLeft
	// counted: some numbers and the count of mines allow nothing else.
	counted
	// chained: some numbers allow nothing else.
	chained
	// unshown: the solver is certain, but no proof was found within the budget.
	unshown
)

// proof shows that some squares are all safe, or all mines.
type proof struct {
	rule    rule
	numbers []number
	squares []int
	are     Certainty
}

// alone returns what a number proves by itself.
func (n number) alone() (proof, bool) {
	switch {
	case n.need == 0:
		return proof{satisfied, []number{n}, n.around, Safe}, true
	case n.spare() == 0:
		return proof{crowded, []number{n}, n.around, Mine}, true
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
	pair, safeBy := []number{greater, lesser}, contained
	if len(mines) > 0 {
		proofs, safeBy = append(proofs, proof{overflowing, pair, mines, Mine}), forcedShare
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
