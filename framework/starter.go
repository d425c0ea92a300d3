package framework

// Starter is a [Game] that is laid out around a square of the player's choice.
type Starter interface {
	// Starts reports whether a move makes that choice. It is asked only while
	// [Setup.Start] is nil. On true the framework deals again with Start set,
	// replays any earlier moves, and then plays this one.
	Starts(Move) bool
}
