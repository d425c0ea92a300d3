package framework

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Move is one of the plugin's verbs, applied to a square.
type Move struct {
	// Verb is the verb's name. For a [Value], [Pair] or [Stroke] it also carries what
	// else the move takes, so read it through the methods.
	Verb string
	At   Point
}

// carried sets what a move carries apart from its verb's name.
const carried = "\t"

// Name returns the name of the move's verb.
func (m Move) Name() string {
	name, _, _ := strings.Cut(m.Verb, carried)
	return name
}

func (m Move) load() string {
	_, load, _ := strings.Cut(m.Verb, carried)
	return load
}

// Value returns the character of a [Value] move, or 0.
func (m Move) Value() rune {
	if value, size := utf8.DecodeRuneInString(m.load()); size > 0 && size == len(m.load()) {
		return value
	}
	return 0
}

// WithValue returns the move with a character.
func (m Move) WithValue(value rune) Move {
	return Move{Verb: m.Name() + carried + string(value), At: m.At}
}

// To returns the second square of a [Pair], or the last of a [Stroke]. For any other
// move it is At.
func (m Move) To() Point {
	down, across, _ := strings.Cut(m.load(), " ")
	row, rowErr := strconv.Atoi(down)
	col, colErr := strconv.Atoi(across)
	if rowErr != nil || colErr != nil {
		return m.At
	}
	return Point{Row: row, Col: col}
}

// WithTo returns the move with a second square.
func (m Move) WithTo(to Point) Move {
	if to == m.At {
		return Move{Verb: m.Name(), At: m.At}
	}
	return Move{Verb: m.Name() + carried + strconv.Itoa(to.Row) + " " + strconv.Itoa(to.Col), At: m.At}
}

// Squares returns the squares from At to To, with both. If they share no row, column or
// diagonal, it returns only those two.
func (m Move) Squares() []Point {
	to := m.To()
	down, across := to.Row-m.At.Row, to.Col-m.At.Col
	if down != 0 && across != 0 && down != across && down != -across {
		return []Point{m.At, to}
	}
	squares := []Point{m.At}
	for at := m.At; at != to; {
		at = Point{Row: at.Row + cmp.Compare(down, 0), Col: at.Col + cmp.Compare(across, 0)}
		squares = append(squares, at)
	}
	return squares
}
