package framework

import "context"

// Animator is a [Game] that can tell how its last move changed the board. The window
// then shows that happening.
type Animator interface {
	// Motions returns what the last move did, in any order.
	Motions() []Motion
}

// Cloner is a [Game] that can copy itself. Undo then starts from a recent copy
// instead of dealing again and replaying every move.
type Cloner interface {
	// Clone returns a copy that shares nothing that a move changes.
	Clone() Game
}

// Judge is a [Game] that can tell a mistake from bad luck. The framework then gives a
// verdict on the move that loses a game, and offers a review of every move of a finished one.
type Judge interface {
	// Judge weighs a move that is about to be played, by what the player can see. It runs
	// on a copy of the game, and should stop when its context ends.
	Judge(context.Context, Move, Care) (Verdict, error)
}

// LayoutProvider is a [Game] with more to say about its board than its size.
type LayoutProvider interface {
	// Layout is asked for every frame, so it should be quick.
	Layout() Layout
}

// ObjectionProvider is a [Game] that can say why it refuses a move.
type ObjectionProvider interface {
	// Objection returns a sentence about a move that Play has just refused, or "". The
	// context carries the player's language, for package words.
	Objection(context.Context, Move) string
}

// ReachProvider is a [Game] in which one move can act on several squares. They look
// pressed while the mouse button is down, and light up while the pointer is over one of them.
type ReachProvider interface {
	// Reach returns the squares that a move would act on, or none. It is also asked about
	// the first square of a [Pair], with To equal to At. If it then returns none, the
	// player cannot begin a pair there.
	Reach(Move) []Point
}

// Speaker is a [Game] with something to say to the player.
type Speaker interface {
	// Speak returns a sentence about the position or the last move, or "". The context
	// carries the player's language, for package words.
	Speak(context.Context) string
}

// Typist is a [Game] that is played by typing.
type Typist interface {
	// Type returns the move that a typed character stands for, or false.
	Type(rune) (Move, bool)
}
