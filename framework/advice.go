package framework

import "context"

// Adviser studies a position. It runs beside the front end, on a copy of the
// game, and should stop when its context ends.
type Adviser func(context.Context, Game) (Advice, error)

// Advice is shown over the board without changing the game.
type Advice struct {
	// Message is a sentence or two for the player.
	Message string
	// Marks point at the squares that Message speaks of.
	Marks map[Point]Mark
	// Odds, if set, gives the chance from 0 to 1 that a square is dangerous, or
	// false for a square that has none. Only certainty is exactly 0 or 1.
	Odds func(Point) (float64, bool)
	// Suggest, if set, is a move that follows the advice.
	Suggest *Move
}

// Mark is the part that a square plays in advice. Each has a shape as well as a
// colour.
type Mark uint8

// The marks. The zero Mark is none.
const (
	// Evidence is a square that the reasoning rests on.
	Evidence Mark = iota + 1
	// Safe is a square that is certainly good to play.
	Safe
	// Danger is a square that is certainly bad to play.
	Danger
	// Guess is the best square where none is certain.
	Guess
	// Wrong is a square where an earlier move should be taken back.
	Wrong
)
