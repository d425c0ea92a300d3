package framework

import "context"

// Judge is a [Game] that can tell a mistake from bad luck. The framework then
// gives a verdict on the move that loses a game, and offers a review of every
// move of a finished one.
type Judge interface {
	// Judge weighs a move that is about to be played, by what the player can
	// see. Like an [Adviser] it runs on a copy of the game.
	Judge(context.Context, Move) (Judgement, error)
}

// Judgement is the verdict on one move.
type Judgement struct {
	// Label sorts the move into a kind, such as "forced guess". It is empty for
	// a move that needs no verdict.
	Label string
	// Mistake is true if the player could have done better.
	Mistake bool
	// Advice gives the reason.
	Advice Advice

	// Weak is true for a move that is no mistake, though another was clearly better.
	Weak bool
	// Risk is the chance, from 0 to 1, that the move would lose the game.
	Risk float64
	// Theme names the kind of reasoning that the move used or missed, or is empty.
	Theme string
}

// Skimmer is a [Judge] with a quicker way to weigh every move of a long game.
type Skimmer interface {
	// Skim is asked before each move in turn, on one copy of the game, so it may keep what
	// it has worked out. It may leave out what only Judge has the time for.
	Skim(context.Context, Move) (Judgement, error)
}
