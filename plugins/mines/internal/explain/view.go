package explain

import (
	"iter"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// view is a position in which some squares are taken as given.
type view struct {
	solver.Position
	given []Certainty
	// only, unless nil, holds the squares among which numbers are looked for.
	only []int
}

// newView takes only the open squares as given.
func newView(p solver.Position) view {
	v := view{Position: p, given: make([]Certainty, len(p.Clues))}
	for square, clue := range p.Clues {
		if clue != solver.Closed {
			v.given[square] = Safe
		}
	}
	return v
}

func (v view) clone() view {
	v.given = slices.Clone(v.given)
	return v
}

// narrowed returns a view that is quicker to go over. No square may be opened in it later.
func (v view) narrowed() view {
	only := []int{}
	for n := range v.numbers() {
		only = append(only, n.square)
	}
	v.only = only
	return v
}

// near returns a narrowed view with only the numbers up to so many rows and columns from a square.
func (v view) near(square, reach int) view {
	v.only = slices.DeleteFunc(slices.Clone(v.only), func(other int) bool {
		rows, cols := v.Apart(square, other)
		return max(rows, cols) > reach
	})
	return v
}

// unknown returns the squares that are not given.
func (v view) unknown() (squares []int) {
	for square, given := range v.given {
		if given == Unknown {
			squares = append(squares, square)
		}
	}
	return squares
}

// left counts the mines and the squares that are not given.
func (v view) left() (mines, squares int) {
	mines = v.Mines
	for _, given := range v.given {
		switch given {
		case Mine:
			mines--
		case Unknown:
			squares++
		}
	}
	return mines, squares
}

// number is an open square that still says something.
type number struct {
	square, clue int
	// around holds the neighbours that are not given, and need counts their mines.
	around []int
	need   int
}

// spare returns how many of the squares around the number are safe.
func (n number) spare() int { return len(n.around) - n.need }

// apartFrom returns the squares around the number that another does not touch.
func (n number) apartFrom(other number) []int {
	return slices.DeleteFunc(slices.Clone(n.around), func(square int) bool {
		return slices.Contains(other.around, square)
	})
}

// number returns the number on a square, or false if the square is closed or
// all its neighbours are given.
func (v view) number(square int) (number, bool) {
	clue := int(v.Clues[square])
	if clue == solver.Closed {
		return number{}, false
	}
	var buf [8]int
	n, unknown := number{square: square, clue: clue, need: clue}, 0
	for _, beside := range v.Neighbours(square, &buf) {
		switch v.given[beside] {
		case Mine:
			n.need--
		case Unknown:
			buf[unknown] = beside
			unknown++
		}
	}
	n.around = append(n.around, buf[:unknown]...)
	return n, unknown > 0
}

// numbers yields every number, row by row.
func (v view) numbers() iter.Seq[number] {
	return func(yield func(number) bool) {
		for _, square := range v.only {
			if n, ok := v.number(square); ok && !yield(n) {
				return
			}
		}
		for square := 0; v.only == nil && square < len(v.Clues); square++ {
			if n, ok := v.number(square); ok && !yield(n) {
				return
			}
		}
	}
}

// overlapping returns the squares of the other numbers that share a square with
// a number.
func (v view) overlapping(n number) []int {
	var buf [8]int
	var found []int
	for _, square := range n.around {
		for _, beside := range v.Neighbours(square, &buf) {
			if v.Clues[beside] != solver.Closed && beside != n.square && !slices.Contains(found, beside) {
				found = append(found, beside)
			}
		}
	}
	return found
}
