package noguess

import (
	"context"
	"math/bits"

	"example.com/gridgame/plugins/mines/internal/core"
)

// Logic is what it takes to clear a board.
type Logic uint8

// The levels of logic.
const (
	// Any board is cleared by one or two numbers at a time, and by no mines being left.
	Any Logic = iota
	// Basic never needs two numbers together.
	Basic
	// Patterns does, the more often the larger the board is.
	Patterns
	// Deep needs three at least once.
	Deep
)

const (
	// squaresPerPattern is how many squares call for one more step with two numbers.
	squaresPerPattern = 128
	// choosyWork is spent on finding a board with all those steps. After it, the best so far will do.
	choosyWork = 1 << 21
)

// layHard lays boards until one needs the hardest rule of its level often enough.
func (b *board) layHard(ctx context.Context, random core.Rand, progress func(done float64)) (core.Layout, error) {
	var best core.Layout
	most, wanted := 0, 1
	if b.Logic == Patterns {
		wanted += b.Squares() / squaresPerPattern
	}
	for most < wanted && (most == 0 || b.work < choosyWork) {
		if b.work > repairWork {
			return best, ErrNotFound
		}
		if err := b.lay(ctx, random, progress); err != nil {
			return best, err
		}
		if b.hardSteps > most {
			best, most = b.layout(), b.hardSteps
		}
	}
	return best, nil
}

// countHard counts a step by the hardest rule of a level, unless the board has no mine left to find.
func (b *board) countHard(level Logic) {
	if b.Logic == level && b.minesLeft > 0 {
		b.hardSteps++
	}
}

// applyTriples takes two overlapping numbers away from one. If what is left is as high or as
// low as its squares could make it, that settles them all.
func (b *board) applyTriples(at int) {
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
