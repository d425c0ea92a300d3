package noguess

import (
	"context"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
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
	// choosyWork is spent on finding a board of plain squares with all those steps.
	choosyWork = 1 << 21
	// plainCost is about how many times as long the same work takes on a [plainBoard].
	plainCost = 8
)

// aim returns how often a board should need the hardest rule of its level, and the work after which
// the best board so far will do.
func (r Request) aim() (steps, work int) {
	steps = 1 + r.Squares()/squaresPerPattern
	switch {
	case r.Logic == Deep || r.Kind == grid.Hexagons:
		return 1, 0 // Hexagons get their further steps from their knots.
	case r.Kind == grid.Wrapped:
		return steps, choosyWork / plainCost
	}
	return steps, choosyWork
}

// layHard lays boards until one needs the hardest rule of its level often enough.
func (d *dealer) layHard(ctx context.Context, random core.Rand, progress func(done float64)) (core.Layout, error) {
	var best core.Layout
	most := 0
	wanted, patience := d.aim()
	for most < wanted && (most == 0 || d.work < patience) {
		if d.work > repairWork {
			return best, ErrNotFound
		}
		if err := d.lay(ctx, random, progress); err != nil {
			return best, err
		}
		if d.board.hardSteps() > most {
			best, most = d.board.layout(), d.board.hardSteps()
		}
	}
	return best, nil
}
