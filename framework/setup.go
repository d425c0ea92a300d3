package framework

// Setup is everything that fixes a game before its first move.
type Setup struct {
	// Number is the game number, from 1. For a loaded board it is 0, or the board's place in its
	// pack, and must make no difference to the game.
	Number int
	// Options holds the value of every option.
	Options Options
	// Variant is empty, or the name that a button gave to [Host.Vary].
	Variant string
	// Board is empty, or a loaded board as [BoardFormat.Read] returned it.
	Board string
	// FirstSquare is nil, or the square that the board is dealt around: see [Layout.DealsAround].
	FirstSquare *Point
	// Revision is empty, except in a saved game that was begun under another [Plugin.Revision].
	// It then holds that one, so that a game which changes a rule can replay old games as they were.
	Revision string
}
