package framework

// Typist is a [Game] that is played by typing.
type Typist interface {
	// Type returns the move that a typed character stands for, or false.
	Type(rune) (Move, bool)
}
