package framework

// Layout describes a board beyond its size. The zero Layout is a plain rectangle.
type Layout struct {
	// Grid is how the squares lie, and must not change during a game. Only Squares and
	// Wrapped have edges and spokes, and only Squares has moves on sides.
	Grid Grid
	// Left and Right hold the clues beside the board, one for each row or none at all. Top
	// and Bottom hold one for each column or none at all.
	Left, Top, Right, Bottom []Heading
	// Picture names one of PieceImages, which the window shows large beside the board.
	Picture string
	// Values, if set, holds those of the verbs' values that this board uses. The pad leaves out the others.
	Values string
	// Remaining says how many of each value are still to be placed, which the pad shows.
	Remaining map[rune]int
	// Home is where the keyboard's cursor goes on a new board.
	Home Point
	// DealsAround, if set, reports whether the board should be dealt again around the square
	// of a move, as when the first click must never lose. The framework then deals with that
	// square in [Setup.FirstSquare], replays any earlier moves, and plays this one. That
	// happens once in a game at most.
	//
	// Informed is true if the player may already know what is hidden, after a peek, an
	// undo, a restart or an export. Saving such a player from a bad move would be unfair.
	DealsAround func(m Move, informed bool) bool
}

// Heading is the clues of one row or column.
type Heading struct {
	// Labels are a character or two each, from the left or from the top.
	Labels []string
	Color  Color
	// Colors, if set, gives each label a colour of its own in place of Color.
	Colors []Color
}
