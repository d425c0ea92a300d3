package framework

// Verdict is what a [Judge] says of one move.
type Verdict struct {
	// Label sorts the move into a kind, such as "forced guess". It is empty for
	// a move that needs no verdict.
	Label string
	// Mistake is true if the player could have done better.
	Mistake bool
	// Weak is true for a move that is no mistake, though another was clearly better.
	Weak bool
	// Risk is the chance, from 0 to 1, that the move would lose the game.
	Risk float64
	// Theme names the kind of reasoning that the move used or missed, or is empty.
	Theme string
	// Advice gives the reason.
	Advice Advice
}

// Care says how much time a [Judge] has. A game whose verdicts are all quick can ignore it.
type Care uint8

// The degrees of care.
const (
	// Thorough asks for the whole verdict on one move.
	Thorough Care = iota
	// Quick is for a review, which asks about each move in turn on one copy of the game.
	// The game may keep what it has worked out for the next move, and may leave out the
	// Theme and the proof.
	Quick
)
