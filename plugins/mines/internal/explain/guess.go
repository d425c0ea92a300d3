package explain

import (
	"context"

	"example.com/gridgame/plugins/mines/internal/guess"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// Guess returns the square to open where none is known to be safe. With the
// exact analysis it is the best guess. Without, it is only a likely one.
func (k *Knowledge) Guess(ctx context.Context) (square int, err error) {
	if k.analysis != nil {
		return guess.Best(ctx, k.proved.Position, k.analysis)
	}
	return k.Safest(), nil
}

// Safest returns the closed square that is least likely to be a mine. Without
// the exact analysis it goes by a rough estimate.
func (k *Knowledge) Safest() (safest int) {
	mines, squares := k.proved.left()
	least := 2.0
	for square, clue := range k.proved.Clues {
		if clue != solver.Closed {
			continue
		}
		odds, known := k.Odds(square)
		if !known {
			odds = k.proved.roughOdds(square, float64(mines)/float64(squares))
		}
		if odds < least {
			safest, least = square, odds
		}
	}
	return safest
}

// roughOdds returns the density of mines around the neediest number beside a
// square, or elsewhere if there is no such number.
func (v view) roughOdds(square int, elsewhere float64) float64 {
	var buf [8]int
	odds := 0.0
	for _, beside := range v.Neighbours(square, &buf) {
		if n, ok := v.number(beside); ok {
			odds = max(odds, float64(n.need)/float64(len(n.around)))
		}
	}
	if odds == 0 {
		return elsewhere
	}
	return odds
}
