package noguess

import "math/bits"

// play begins the game afresh, and reports whether the rules clear the board.
func (b *board) play() bool {
	copy(b.cells, b.closed)
	b.unknownLeft, b.minesLeft = b.Squares(), b.Mines
	b.singles, b.pairs, b.stalled = b.singles[:0], b.pairs[:0], b.stalled[:0]
	b.settle(b.cellOf(b.Start))
	return b.deduce()
}

// deduce applies the rules until none applies, and reports whether the board
// is clear. There are three: one number, two numbers, and the count of mines.
func (b *board) deduce() bool {
	for {
		switch {
		case len(b.singles) > 0:
			b.applySingle(pop(&b.singles))
		case len(b.pairs) > 0:
			b.applyPairs(pop(&b.pairs))
		default:
			return b.minesLeft == 0 || b.minesLeft == b.unknownLeft
		}
	}
}

// applySingle settles the neighbours of a number that has all its mines, or
// that needs a mine on each.
func (b *board) applySingle(at int) {
	// A repair may have changed the number since it was queued.
	if c := &b.cells[at]; c.unfinished() && (c.need == 0 || c.spare() == 0) {
		b.settlePatch(at-b.width-1, uint64(c.around))
	}
}

// applyPairs compares a number with those up to two steps away. If one needs so
// many more mines than the other that they fill the squares that it alone
// touches, then those that the other alone touches are safe.
func (b *board) applyPairs(at int) {
	c := &b.cells[at]
	c.waiting = false
	if !c.unfinished() {
		return
	}
	// Both patches are moved into the 7x7 one around this number.
	own := uint64(c.around) << (2 * patchCentre)
	for row := range 5 {
		first := at + (row-2)*b.width - 2
		for col, other := range b.cells[first : first+5] {
			theirs := uint64(other.around) << (row*patchRow + col)
			if other.state != opened || own&theirs == 0 || own == theirs {
				continue
			}
			more := int(c.need - other.need)
			if more == bits.OnesCount64(own&^theirs) || -more == bits.OnesCount64(theirs&^own) {
				b.settlePatch(at-3*b.width-3, own^theirs)
				b.review(at)
				return
			}
		}
	}
	b.stalled = append(b.stalled, at)
}

// settlePatch settles the cells of a patch whose upper left cell is corner.
func (b *board) settlePatch(corner int, patch uint64) {
	for ; patch != 0; patch &= patch - 1 {
		b.settle(b.firstOf(corner, patch))
	}
}

// firstOf returns the first cell of a patch whose upper left cell is corner.
func (b *board) firstOf(corner int, patch uint64) int {
	bit := bits.TrailingZeros64(patch)
	return corner + bit/patchRow*b.width + bit%patchRow
}

// settle opens or flags an unknown cell that the rules have decided.
func (b *board) settle(at int) {
	c := &b.cells[at]
	var mines int8
	c.state = opened
	if c.mined {
		c.state, mines = flagged, 1
	}
	b.unknownLeft--
	b.minesLeft -= int(mines)
	for _, s := range &b.steps {
		n := &b.cells[at+s.offset]
		n.around &^= s.back
		n.need -= mines
		if n.unfinished() {
			b.review(at + s.offset)
		}
	}
	b.review(at)
}

// review queues a number that has changed for the rule that may now apply.
func (b *board) review(at int) {
	switch c := &b.cells[at]; {
	case !c.unfinished():
	case c.need == 0 || c.spare() == 0:
		b.singles = append(b.singles, at)
	case !c.waiting:
		c.waiting = true
		b.pairs = append(b.pairs, at)
	}
}

func pop(stack *[]int) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
