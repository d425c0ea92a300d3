package framework

// Homed is a [Game] with a square where play begins.
type Homed interface {
	// Home returns where the keyboard's cursor goes on a new board.
	Home() Point
}
