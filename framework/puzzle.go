package framework

// Puzzle says how a game that is worked out, and not raced, ranks.
type Puzzle struct {
	// FewestMoves ranks by the count of moves, ahead of [Scoring.Compare].
	FewestMoves bool
	// ByBoard gives each numbered game a table of its own. Playing a board again to do
	// better is then no repeat.
	ByBoard bool
	// FreeUndo keeps Undo and Restart from marking a game as aided.
	FreeUndo bool
}
