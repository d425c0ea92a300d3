// Package guess chooses a square to open when none is certainly safe. It sees
// only what the player sees.
package guess

import (
	"context"
	"errors"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// Best returns the square to open in a position with no certainly safe square,
// given its analysis. The choice is deterministic, and never a certain mine.
func Best(ctx context.Context, p solver.Position, a *solver.Analysis) (square int, err error) {
	square, least := -1, 1.0
	for at, clue := range p.Clues {
		if clue == solver.Closed && a.Probability(at) < least {
			square, least = at, a.Probability(at)
		}
	}
	if square < 0 {
		return 0, errors.New("every closed square is a mine")
	}
	return square, ctx.Err()
}
