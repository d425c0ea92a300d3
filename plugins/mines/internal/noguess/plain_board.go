package noguess

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/core"
)

// mostNumbers is how many numbers the hardest of all rules takes together.
const mostNumbers = 3

// plainBoard is the [board] for any grid. All that it knows of the geometry is a square's neighbours.
type plainBoard struct {
	Request
	// known is true for a square that the player has opened or flagged.
	mined, known []bool
	// unknownLeft and minesLeft count the other squares and the mines in them.
	unknownLeft, minesLeft int

	// rules is how many numbers the player may take together.
	rules int
	// queues[n] holds the numbers that have been tried in vain by n rules since they last changed.
	// So the player is stuck on those in queues[rules].
	queues [mostNumbers + 1][]int
	// queued has a bit for each queue that a square is in.
	queued []uint8
	// hard counts the steps of this game by the hardest rule.
	hard int

	// near holds the unknown squares of the step in hand, and gives each its bit in a clue.
	near []int
}

func newPlainBoard(r Request) *plainBoard {
	rules := map[Logic]int{Any: 2, Basic: 1, Patterns: 2, Deep: mostNumbers}[r.Logic]
	return &plainBoard{Request: r, rules: rules, known: make([]bool, r.Squares()), queued: make([]uint8, r.Squares())}
}

func (b *plainBoard) scatter(random core.Rand) {
	b.mined = core.Scatter(b.Grid, b.Mines, b.Start, random).Mined
}

func (b *plainBoard) layout() core.Layout {
	return core.Layout{Grid: b.Grid, Mined: slices.Clone(b.mined)}
}

func (b *plainBoard) hardSteps() int { return b.hard }

func (b *plainBoard) isUnknown(square int) bool { return !b.known[square] }

func (b *plainBoard) isOpen(square int) bool { return b.known[square] && !b.mined[square] }

// enqueue puts an open square into a queue, unless it is there.
func (b *plainBoard) enqueue(queue, square int) {
	if b.isOpen(square) && b.queued[square]&(1<<queue) == 0 {
		b.queued[square] |= 1 << queue
		b.queues[queue] = append(b.queues[queue], square)
	}
}

// reviewAround has the player look again at the numbers on and beside a square that has changed.
func (b *plainBoard) reviewAround(square int) {
	var buf [8]int
	for _, beside := range b.Neighbours(square, &buf) {
		b.enqueue(0, beside)
	}
	b.enqueue(0, square)
}

// settle opens or flags an unknown square that the rules have decided.
func (b *plainBoard) settle(square int) {
	b.known[square] = true
	b.unknownLeft--
	if b.mined[square] {
		b.minesLeft--
	}
	b.reviewAround(square)
}
