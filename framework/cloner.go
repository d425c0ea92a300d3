package framework

// Cloner is a [Game] that can copy itself. Undo then starts from a recent copy
// instead of dealing again and replaying every move.
type Cloner interface {
	// Clone returns a copy that shares nothing that a move changes.
	Clone() Game
}
