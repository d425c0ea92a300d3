package framework

// Reacher is a [Game] whose moves can take in several squares. They look
// pressed while the mouse button is down, and are highlighted when the pointer
// is over one of them.
type Reacher interface {
	// Reach returns the squares that a move would act on, or none. It is asked of a
	// [Pair] with only its first square too, which cannot be chosen if there are none.
	Reach(Move) []Point
}
