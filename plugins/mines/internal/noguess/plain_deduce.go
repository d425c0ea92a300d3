package noguess

import (
	"math/bits"
	"slices"
)

func (b *plainBoard) play() bool {
	clear(b.known)
	b.restart(b.Squares(), b.Mines)
	b.settle(b.Start)
	return b.deduce()
}

// restart forgets the game so far, for one with so many unknown squares and mines in them.
func (b *plainBoard) restart(squares, mines int) {
	for i, queue := range b.queues {
		for _, square := range queue {
			b.queued[square] = 0
		}
		b.queues[i] = queue[:0]
	}
	b.unknownLeft, b.minesLeft, b.hard = squares, mines, 0
}

// deduce always applies the simplest rule that it has yet to try, until there is none. It reports
// whether the board is then clear, or has no mine left.
func (b *plainBoard) deduce() bool {
	for {
		queue := slices.IndexFunc(b.queues[:b.rules], func(numbers []int) bool { return len(numbers) > 0 })
		if queue < 0 {
			return b.minesLeft == 0 || b.minesLeft == b.unknownLeft
		}
		square := pop(&b.queues[queue])
		b.queued[square] &^= 1 << queue
		b.try(square, queue+1)
	}
}

// try settles what so many numbers prove together, of which one is on a square. If that is
// nothing, it leaves the square to the next rule.
func (b *plainBoard) try(square, numbers int) {
	own := b.begin(square)
	if own.around == 0 {
		return
	}
	proved := own.decided()
	if numbers > 1 {
		proved = b.decidedWithOthers(square, own, numbers)
	}
	if proved == 0 {
		b.enqueue(numbers, square)
		return
	}
	if numbers == b.rules && b.minesLeft > 0 {
		b.hard++
	}
	for ; proved != 0; proved &= proved - 1 {
		b.settle(b.near[bits.TrailingZeros64(proved)])
	}
	b.enqueue(0, square)
}

// begin returns the first clue of a step, whose squares are then all of b.near.
func (b *plainBoard) begin(square int) clue {
	b.near = b.near[:0]
	return b.clueOn(square)
}

// clueOn reads the number on a square, and adds its unknown neighbours to b.near. A square that is
// not open says nothing.
func (b *plainBoard) clueOn(square int) (c clue) {
	if !b.isOpen(square) {
		return c
	}
	var buf [8]int
	for _, beside := range b.Neighbours(square, &buf) {
		if b.known[beside] {
			continue
		}
		bit := slices.Index(b.near, beside)
		if bit < 0 {
			bit, b.near = len(b.near), append(b.near, beside)
		}
		c.around |= 1 << bit
		if b.mined[beside] {
			c.need++
		}
	}
	return c
}

// decidedWithOthers returns the first squares that two or three numbers decide, of which the others
// overlap the one on a square.
func (b *plainBoard) decidedWithOthers(square int, own clue, numbers int) uint64 {
	// They lie up to two steps away.
	const mostOthers = 24
	var buf [8]int
	read, others := append(make([]int, 0, mostOthers+1), square), make([]clue, 0, mostOthers)
	for _, shared := range b.near[:bits.OnesCount64(own.around)] {
		for _, other := range b.Neighbours(shared, &buf) {
			if b.isOpen(other) && !slices.Contains(read, other) {
				read, others = append(read, other), append(others, b.clueOn(other))
			}
		}
	}
	for i, first := range others {
		seconds := others[:i]
		if numbers == 2 {
			seconds = []clue{{}}
		}
		for _, second := range seconds {
			if proved := decidedBy(own, first, second); proved != 0 {
				return proved
			}
		}
	}
	return 0
}
