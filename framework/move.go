package framework

import (
	"cmp"
	"encoding/binary"
)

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
	// Side is the side of At that a [Sides] move begins with.
	Side Side
	// further holds the other sides of such a move. It is a string so that moves can be compared.
	further string
}

// Sides returns the sides of a [Sides] move, in the order of the drag, or none for another
// move. A game is given each side once, and always by its [SquareSide.Canonical] name.
func (m Move) Sides() []SquareSide {
	if m.Side == 0 {
		return nil
	}
	sides := []SquareSide{{At: m.At, Side: m.Side}}
	rest := []byte(m.further)
	next := func() int {
		number, length := binary.Varint(rest)
		rest = rest[length:]
		return int(number)
	}
	for len(rest) > 0 {
		sides = append(sides, SquareSide{At: Point{Row: next(), Col: next()}, Side: Side(next())})
	}
	return sides
}

// MoveAlong returns the move of a [Sides] verb on some sides.
func MoveAlong(verb string, sides ...SquareSide) Move {
	if len(sides) == 0 {
		return Move{Verb: verb}
	}
	var further []byte
	for _, s := range sides[1:] {
		for _, number := range []int{s.At.Row, s.At.Col, int(s.Side)} {
			further = binary.AppendVarint(further, int64(number))
		}
	}
	return Move{Verb: verb, At: sides[0].At, Side: sides[0].Side, further: string(further)}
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
