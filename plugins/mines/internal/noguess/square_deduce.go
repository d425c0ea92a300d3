package noguess

import (
	"math/bits"
	"slices"
)

func (b *squareBoard) play() bool {
	copy(b.cells, b.closed)
	b.unknownLeft, b.minesLeft = b.Squares(), b.Mines
	b.changed, b.pairs, b.stalled = b.changed[:0], b.pairs[:0], b.stalled[:0]
	b.triples, b.hard = b.triples[:0], 0
	b.settle(b.cellOf(b.Start))
	return b.deduce()
}

// deduce applies the rules until none applies, and reports whether the board
// is clear. They are one number, two numbers unless the board is Basic, three if it is
// Deep, and no mines being left.
func (b *squareBoard) deduce() bool {
	for {
		switch {
		case len(b.changed) > 0:
			b.applySingle(pop(&b.changed))
		case len(b.pairs) > 0:
			b.applyPairs(pop(&b.pairs))
		case len(b.triples) > 0:
			b.applyTriples(pop(&b.triples))
		default:
			return b.minesLeft == 0 || b.minesLeft == b.unknownLeft
		}
	}
}

// applySingle settles the neighbours of a number that has all its mines, or
// that needs a mine on each. Any other is left to applyPairs.
func (b *squareBoard) applySingle(at int) {
	c := &b.cells[at]
	switch {
	case !c.unfinished():
	case c.need == 0 || c.spare() == 0:
		b.settlePatch(at-b.width-1, uint64(c.around))
	case b.Logic == Basic:
		c.alert, b.stalled = 1, append(b.stalled, at)
	default:
		c.alert = 1
		if c.state != waiting {
			c.state = waiting
			b.pairs = append(b.pairs, at)
		}
	}
}

// applyPairs compares a number with those up to two steps away. If one needs so
// many more mines than the other that they fill the squares that it alone
// touches, then those that the other alone touches are safe.
func (b *squareBoard) applyPairs(at int) {
	c := &b.cells[at]
	if !c.unfinished() {
		return
	}
	c.state = opened
	// Both patches are moved into the 7x7 one around this number.
	own := uint64(c.around) << (2 * patchCentre)
	for row := range 5 {
		first := at + (row-2)*b.width - 2
		for col, other := range b.cells[first : first+5] {
			theirs := uint64(other.around) << (row*patchRow + col)
			if own&theirs == 0 || other.state < opened || own == theirs {
				continue
			}
			more := int(c.need - other.need)
			if more == bits.OnesCount64(own&^theirs) || -more == bits.OnesCount64(theirs&^own) {
				b.countHard(Patterns)
				b.settlePatch(at-3*b.width-3, own^theirs)
				b.review(at)
				return
			}
		}
	}
	if b.Logic == Deep {
		b.triples = append(b.triples, at)
		return
	}
	b.stalled = append(b.stalled, at)
}

// countHard counts a step by the hardest rule of a level, unless the board has no mine left to find.
func (b *squareBoard) countHard(level Logic) {
	if b.Logic == level && b.minesLeft > 0 {
		b.hard++
	}
}

// applyTriples takes two overlapping numbers away from one. If what is left is as high or as
// low as its squares could make it, that settles them all.
func (b *squareBoard) applyTriples(at int) {
	c := &b.cells[at]
	if !c.unfinished() {
		return
	}
	own := uint64(c.around) << (2 * patchCentre)
	var patches [25]uint64
	var needs [25]int
	others := 0
	for i := range patches {
		other := &b.cells[at+(i/5-2)*b.width+i%5-2]
		if theirs := uint64(other.around) << (i/5*patchRow + i%5); own&theirs != 0 && other.state >= opened && own != theirs {
			patches[others], needs[others], others = theirs, int(other.need), others+1
		}
	}
	for i, first := range patches[:others] {
		for j, second := range patches[:i] {
			plus, minus, twice := own&^first&^second, (first^second)&^own|own&first&second, first&second&^own
			left := int(c.need) - needs[i] - needs[j]
			if plus|minus|twice != 0 && (left == bits.OnesCount64(plus) || -left == bits.OnesCount64(minus)+2*bits.OnesCount64(twice)) {
				b.countHard(Deep)
				b.settlePatch(at-3*b.width-3, plus|minus|twice)
				b.review(at)
				return
			}
		}
	}
	b.stalled = append(b.stalled, at)
}

// settlePatch settles the cells of a patch whose upper left cell is corner.
func (b *squareBoard) settlePatch(corner int, patch uint64) {
	for ; patch != 0; patch &= patch - 1 {
		b.settle(b.firstOf(corner, patch))
	}
}

// firstOf returns the first cell of a patch whose upper left cell is corner.
func (b *squareBoard) firstOf(corner int, patch uint64) int {
	bit := bits.TrailingZeros64(patch)
	return corner + bit/patchRow*b.width + bit%patchRow
}

// settle opens or flags an unknown cell that the rules have decided.
func (b *squareBoard) settle(at int) {
	var mines int8
	if c := &b.cells[at]; c.mined {
		c.state, mines = flagged, 1
	} else {
		c.state = opened
		b.changed = append(b.changed, at)
	}
	b.unknownLeft--
	b.minesLeft -= int(mines)
	// Most of the generator's time goes here, so review is spelled out.
	cells, queued := b.cells, len(b.changed)
	changed := slices.Grow(b.changed, len(b.steps))[:queued+len(b.steps)]
	for i := range b.steps {
		s := b.steps[i]
		n := &cells[at+s.offset]
		n.around &^= s.back
		n.need -= mines
		changed[queued] = at + s.offset
		queued += int(n.alert)
		n.alert = 0
	}
	b.changed = changed[:queued]
}

// review queues a cell that has changed, if it is an alert number.
func (b *squareBoard) review(at int) {
	if c := &b.cells[at]; c.alert != 0 {
		c.alert = 0
		b.changed = append(b.changed, at)
	}
}
