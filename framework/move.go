package framework

import "cmp"

// Move is one use of one of the plugin's verbs. The verb's [Shape] says which of the
// other fields it has. The rest are zero.
type Move struct {
	// Verb is the verb's name.
	Verb string
	// At is the square of the move. To is the second square of a [Pair], or the last
	// square of a [Stroke]. In a stroke of one square, both are the same.
	At, To Point
	// Value is the character that a [Value] move puts into its square.
	Value rune
}

// Squares returns the squares of a [Stroke], from At to To. If those two share no row,
// column or diagonal, as in a [Pair], it returns only them.
func (m Move) Squares() []Point {
	down, across := m.To.Row-m.At.Row, m.To.Col-m.At.Col
	if down != 0 && across != 0 && down != across && down != -across {
		return []Point{m.At, m.To}
	}
	squares := []Point{m.At}
	for at := m.At; at != m.To; {
		at = Point{Row: at.Row + cmp.Compare(down, 0), Col: at.Col + cmp.Compare(across, 0)}
		squares = append(squares, at)
	}
	return squares
}
