package ladder

import (
	"math/bits"
	"slices"
)

// A Table lists the combinations of values that some squares may hold. A cage of
// two squares that add up to 4 has the combinations 1 3 and 3 1. A table never
// changes, so many rules and puzzles may share one.
type Table struct {
	squares, values int
	// length counts the combinations.
	length int
	// combinations holds one combination after the other, with values from zero.
	combinations []uint8
	// blocks has a block for every 64 combinations. A block has a word for each
	// square and value, with a bit for each combination that puts the value there.
	blocks [][]uint64
}

// NewTable returns a table for a number of squares, which each hold one of up to
// 64 values. The combinations stand one after the other, with values from zero.
func NewTable(squares, values int, combinations []uint8) *Table {
	t := &Table{squares: squares, values: values, length: len(combinations) / squares, combinations: combinations}
	for n := range t.length {
		if n%64 == 0 {
			t.blocks = append(t.blocks, make([]uint64, squares*values))
		}
		for square, value := range t.combination(n) {
			t.blocks[n/64][square*values+int(value)] |= 1 << (n % 64)
		}
	}
	return t
}

// Len returns how many combinations the table has.
func (t *Table) Len() int { return t.length }

func (t *Table) combination(n int) []uint8 {
	return t.combinations[n*t.squares : (n+1)*t.squares]
}

// fitting returns a bit for each combination that fits the placed values, and if asked
// the candidates too, in a word for each block. The next call writes over the result.
func (s *Solver) fitting(rule int32, withCandidates bool) []uint64 {
	t, squares := s.rules[rule].Table, s.wordsOf(rule)
	result := s.room.fitting[:0]
	for b, block := range t.blocks {
		fitting := upTo(min(t.length-b*64, 64) - 1)
		for i := 0; i < len(squares) && fitting != 0; i++ {
			if squares[i].on == 0 && !withCandidates {
				continue
			}
			var here uint64
			for values := squares[i].candidates(); values != 0; values &= values - 1 {
				here |= block[i*t.values+bits.TrailingZeros64(values)]
			}
			fitting &= here
		}
		result = append(result, fitting)
	}
	s.room.fitting = result
	return result
}

// candidates returns the values that a square of a table may still hold.
func (w word) candidates() uint64 {
	switch {
	case w.on == 0:
		return w.open
	case w.on&(w.on-1) == 0:
		return w.on
	}
	return 0
}

// findByCombinations lists what follows when only the given combinations of a
// table are left. A value that none of them has is ruled out, and a value that all
// of them have is set.
func (s *Solver) findByCombinations(fitting []uint64, cause Cause) {
	if !slices.ContainsFunc(fitting, func(w uint64) bool { return w != 0 }) {
		s.Broken = append(s.Broken, cause)
		return
	}
	r := &s.rules[cause.Rule]
	t := r.Table
	for i, square := range s.wordsOf(cause.Rule) {
		if square.open == 0 {
			continue
		}
		unused := square.open
		for b := 0; b < len(fitting) && unused != 0; b++ {
			if fitting[b] != 0 {
				unused &^= valuesIn(t.blocks[b][i*t.values:], unused, fitting[b])
			}
		}
		choices := r.Choices[i*t.values:]
		s.find(choices, unused, false, cause)
		if used := square.open &^ unused; used&(used-1) == 0 {
			s.find(choices, used, true, cause)
		}
	}
}

// valuesIn returns those of a square's values that some of the combinations have.
func valuesIn(square []uint64, values, combinations uint64) uint64 {
	var found uint64
	for ; values != 0; values &= values - 1 {
		value := bits.TrailingZeros64(values)
		shared := square[value] & combinations
		// The top bit of this is set for any number but zero.
		found |= (shared | -shared) >> 63 << (value & 63)
	}
	return found
}
