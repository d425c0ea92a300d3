package framework

// Motion is one thing that happened to a piece, which is whatever stands on a square.
type Motion struct {
	Kind MotionKind
	// Step orders the motions of a move, from 0. Those of one step happen together.
	Step int
	// From is where the piece was, and may be off the board. Only a Slide and a Fall
	// have a To.
	From, To Point
	// Cell, if it has a Char, is the look of a piece that is new to the board. Without
	// it such a piece looks like the square where it ends.
	Cell Cell
}

// MotionKind is what a piece does.
type MotionKind uint8

// The kinds of motion.
const (
	Slide MotionKind = iota
	// Fall is a Slide that gathers speed.
	Fall
	Vanish
	Appear
)
