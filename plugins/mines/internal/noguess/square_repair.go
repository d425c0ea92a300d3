package noguess

import "example.com/gridgame/plugins/mines/internal/core"

// forceToEnd ends because no cell becomes unknown again, easing a number settles a
// cell, and a breach leaves a number to ease.
func (b *squareBoard) forceToEnd(random core.Rand) bool {
	for {
		var repaired bool
		if at, found := b.drawStalled(random); found {
			repaired = b.ease(at, random)
		} else {
			repaired = b.breach(random)
		}
		if !repaired || b.deduce() {
			return repaired
		}
	}
}

// drawStalled picks a number that no rule can finish.
func (b *squareBoard) drawStalled(random core.Rand) (at int, found bool) {
	for len(b.stalled) > 0 {
		if at := popAny(random, &b.stalled); b.cells[at].unfinished() {
			return at, true
		}
	}
	return 0, false
}

// ease makes the unknown neighbours of a number all safe or all mines,
// whichever moves fewer mines.
func (b *squareBoard) ease(at int, random core.Rand) bool {
	c := &b.cells[at]
	fill := c.spare() < c.need
	for patch := uint64(c.around); patch != 0; patch &= patch - 1 {
		n := b.firstOf(at-b.width-1, patch)
		if b.cells[n].mined != fill && !b.trade(n, at, random) {
			return false
		}
	}
	return true
}

// breach moves a mine out of a wall that hides unknown cells from every number.
func (b *squareBoard) breach(random core.Rand) bool {
	at, found := draw(random, len(b.cells), func(at int) bool {
		return b.cells[at].state == flagged && b.cells[at].around != 0
	})
	return found && b.trade(at, at, random)
}

// trade moves a mine to or from a cell. The other end of the move is beside
// neither the start nor the cell under repair.
func (b *squareBoard) trade(at, repairing int, random core.Rand) bool {
	start := b.cellOf(b.Start)
	suits := func(other int) bool {
		c := &b.cells[other]
		return c.state != outside && c.mined != b.cells[at].mined &&
			!b.touches(other, start) && !b.touches(other, repairing)
	}
	partner, found := drawPartner(random, len(b.cells), suits, func(other int) bool { return b.cells[other].state == unknown })
	if !found {
		return false
	}
	b.flip(at)
	b.flip(partner)
	return true
}

// flip lays or lifts a mine, in the layout and in the game. A cell that was
// known stays known.
func (b *squareBoard) flip(at int) {
	b.toggle(b.closed, at)
	switch c := &b.cells[at]; c.state {
	case unknown:
		b.minesLeft += b.toggle(b.cells, at)
		for _, s := range &b.steps {
			b.review(at + s.offset)
		}
	case flagged:
		c.state, c.mined, c.alert = opened, false, 1
		b.review(at)
	default:
		c.state, c.mined = flagged, true
	}
}
