package noguess

import "example.com/gridgame/plugins/mines/internal/core"

// partnerDraws is how many squares are drawn in search of an unknown one to
// trade with.
const partnerDraws = 64

// forceToEnd goes on with a game that is stuck, and moves mines wherever that
// happens again. It reports false if they have nowhere to go.
//
// It ends because no cell becomes unknown again, easing a number settles a
// cell, and a breach leaves a number to ease.
func (b *board) forceToEnd(random core.Rand) bool {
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
func (b *board) drawStalled(random core.Rand) (at int, found bool) {
	for len(b.stalled) > 0 {
		pick, last := random.IntN(len(b.stalled)), len(b.stalled)-1
		b.stalled[pick], b.stalled[last] = b.stalled[last], b.stalled[pick]
		if at := pop(&b.stalled); b.cells[at].unfinished() {
			return at, true
		}
	}
	return 0, false
}

// ease makes the unknown neighbours of a number all safe or all mines,
// whichever moves fewer mines.
func (b *board) ease(at int, random core.Rand) bool {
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
func (b *board) breach(random core.Rand) bool {
	at, found := b.draw(random, func(at int) bool {
		return b.cells[at].state == flagged && b.cells[at].around != 0
	})
	return found && b.trade(at, at, random)
}

// trade moves a mine to or from a cell. The other end of the move is beside
// neither the start nor the cell under repair, and is unknown if such a cell
// turns up, since few steps so far can have rested on it.
func (b *board) trade(at, repairing int, random core.Rand) bool {
	start := b.cellOf(b.Start)
	suits := func(other int) bool {
		c := &b.cells[other]
		return c.state != outside && c.mined != b.cells[at].mined &&
			!b.touches(other, start) && !b.touches(other, repairing)
	}
	partner, found := 0, false
	for range partnerDraws {
		if other := random.IntN(len(b.cells)); suits(other) {
			partner, found = other, true
			if b.cells[other].state == unknown {
				break
			}
		}
	}
	if !found {
		partner, found = b.draw(random, suits)
		if !found {
			return false
		}
	}
	b.flip(at)
	b.flip(partner)
	return true
}

// draw picks one of the wanted cells. Each must be equally likely: to favour the
// first would always breach a wall from the same side, which may never help.
func (b *board) draw(random core.Rand, wanted func(at int) bool) (at int, found bool) {
	var candidates []int
	for at := range b.cells {
		if wanted(at) {
			candidates = append(candidates, at)
		}
	}
	if len(candidates) == 0 {
		return 0, false
	}
	return candidates[random.IntN(len(candidates))], true
}

// flip lays or lifts a mine, in the layout and in the game. A cell that was
// known stays known.
func (b *board) flip(at int) {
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
