// Package player plays whole games of Mines. It learns of the hidden board only
// by opening squares, as a person does.
package player

import (
	"context"
	"slices"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/guess"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// Board is a game as its player meets it.
type Board struct {
	grid.Grid
	// Mines is the total of mines.
	Mines int
	// Start is the square to open first.
	Start int
	// Open opens a square, and returns its number unless it is a mine. It is
	// called for every square, also those around an empty one.
	Open func(square int) (clue int8, safe bool)
}

// Play opens squares until it meets a mine or has opened all the others, and
// guesses only when no square is certainly safe. It returns how often that was.
// Its error is that of the context, or [solver.ErrTooHard].
func Play(ctx context.Context, b Board) (guesses int, err error) {
	closed := slices.Repeat([]int8{solver.Closed}, b.Squares())
	t, err := solver.NewTracker(solver.Position{Grid: b.Grid, Mines: b.Mines, Clues: closed})
	if err != nil {
		return 0, err
	}
	square := b.Start
	for remaining := b.Squares() - b.Mines - 1; ; remaining-- {
		clue, safe := b.Open(square)
		if !safe || remaining == 0 {
			return guesses, nil
		}
		if err := t.Reveal(square, clue); err != nil {
			return guesses, err
		}
		var guessed bool
		square, guessed, err = next(ctx, t)
		if err != nil {
			return guesses, err
		}
		if guessed {
			guesses++
		}
	}
}

// next chooses a square by the cheapest means that will do.
func next(ctx context.Context, t *solver.Tracker) (square int, guessed bool, err error) {
	if square, ok := t.NextSafe(); ok {
		return square, false, nil
	}
	a, err := t.Analyze(ctx)
	if err != nil {
		return 0, false, err
	}
	if err := t.Learn(a); err != nil {
		return 0, false, err
	}
	if square, ok := t.NextSafe(); ok {
		return square, false, nil
	}
	square, err = guess.Best(ctx, t.Position(), a)
	return square, true, err
}
