package noguess

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/core"
)

// forceToEnd ends because no square becomes unknown again, easing a number settles a square, and a
// breach leaves a number to ease.
func (b *plainBoard) forceToEnd(random core.Rand) bool {
	for {
		var repaired bool
		if square, found := b.drawStalled(random); found {
			repaired = b.ease(square, random)
		} else {
			repaired = b.breach(random)
		}
		if !repaired || b.deduce() {
			return repaired
		}
	}
}

// drawStalled picks a number that no rule can finish.
func (b *plainBoard) drawStalled(random core.Rand) (square int, found bool) {
	for len(b.queues[b.rules]) > 0 {
		square = popAny(random, &b.queues[b.rules])
		b.queued[square] &^= 1 << b.rules
		if b.isOpen(square) && b.bordersUnknown(square) {
			return square, true
		}
	}
	return 0, false
}

func (b *plainBoard) bordersUnknown(square int) bool {
	var buf [8]int
	return slices.ContainsFunc(b.Neighbours(square, &buf), b.isUnknown)
}

// ease makes the unknown neighbours of a number all safe or all mines, whichever moves fewer mines.
func (b *plainBoard) ease(square int, random core.Rand) bool {
	own := b.begin(square)
	fill := 2*own.need > len(b.near)
	for _, beside := range b.near {
		if b.mined[beside] == fill {
			continue
		}
		if traded := b.trade(beside, square, random); !traded {
			return false
		}
	}
	return true
}

// breach moves a mine out of a wall that hides unknown squares from every number.
func (b *plainBoard) breach(random core.Rand) bool {
	square, found := draw(random, b.Squares(), func(square int) bool {
		return b.known[square] && b.mined[square] && b.bordersUnknown(square)
	})
	return found && b.trade(square, square, random)
}

// trade moves a mine to or from a square. The other end of the move is neither on nor beside the
// start or the square under repair.
func (b *plainBoard) trade(square, repairing int, random core.Rand) bool {
	var buf [8]int
	barred := append([]int{b.Start, repairing}, b.Neighbours(b.Start, &buf)...)
	barred = append(barred, b.Neighbours(repairing, &buf)...)
	suits := func(other int) bool { return b.mined[other] != b.mined[square] && !slices.Contains(barred, other) }
	partner, found := drawPartner(random, b.Squares(), suits, b.isUnknown)
	if found {
		b.flip(square)
		b.flip(partner)
	}
	return found
}

// flip lays or lifts a mine. A square that was known stays known.
func (b *plainBoard) flip(square int) {
	b.mined[square] = !b.mined[square]
	switch {
	case b.known[square]:
	case b.mined[square]:
		b.minesLeft++
	default:
		b.minesLeft--
	}
	b.reviewAround(square)
}
