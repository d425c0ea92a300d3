// Package guess chooses a square to open when none is certainly safe. It sees
// only what the player sees, and aims to win the game, not just to survive the
// move.
package guess

import (
	"context"
	"errors"

	"example.com/gridgame/plugins/mines/internal/solver"
)

const (
	// exploreSteps is the solver's budget for one guess.
	exploreSteps = 1 << 27
	// none stands for no square.
	none = -1
)

// errAllMines is the error for a position in which there is nothing to open.
var errAllMines = errors.New("there is no square to open: every closed one is a mine")

// guesser holds a position while a square is chosen.
type guesser struct {
	solver.Position
	*solver.Analysis
	explorer *solver.Explorer
	// searchSteps is what is left of the budget for exact searches.
	searchSteps int
}

// Best returns the square to open in a position with no certainly safe square,
// given its analysis. The choice is deterministic, and never a certain mine. Its
// work is bounded: on a vast board it looks less far ahead. It fails if the
// context ends, or if every closed square is a mine.
func Best(ctx context.Context, p solver.Position, a *solver.Analysis) (square int, err error) {
	g := &guesser{Position: p, Analysis: a, searchSteps: searchSteps}
	safest := g.safest()
	switch {
	case safest == none:
		return 0, errAllMines
	case a.Probability(safest) == 0:
		return safest, nil
	}
	square, err = g.choose(ctx)
	if errors.Is(err, solver.ErrTooHard) || err == nil && square == none {
		return safest, ctx.Err()
	}
	return square, err
}

// choose tries the ways that are sure to be right, then the one that estimates.
func (g *guesser) choose(ctx context.Context) (square int, err error) {
	g.explorer, err = solver.NewExplorer(ctx, g.Position, g.Analysis, exploreSteps)
	if err != nil {
		return none, err
	}
	square = g.onIsland()
	if square != none {
		return square, nil
	}
	square = g.inEndgame()
	if square != none {
		return square, ctx.Err()
	}
	square, lifts, err := g.weighTosses()
	if square != none || err != nil {
		return square, err
	}
	return g.lookAhead(lifts)
}

// safest returns the closed square that is least likely a mine, unless all are.
func (g *guesser) safest() int {
	safest, least := none, 1.0
	for square, clue := range g.Clues {
		if p := g.Probability(square); clue == solver.Closed && p < least {
			safest, least = square, p
		}
	}
	return safest
}

func (g *guesser) isUncertain(square int) bool { return isUncertain(g.Probability(square)) }

func isUncertain(probability float64) bool { return probability > 0 && probability < 1 }
