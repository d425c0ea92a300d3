package ladder

import (
	"math/bits"
	"slices"
)

// A table can be far harder for a person than any count, so what a rung may do with
// one depends on how much there is to weigh.
//
//	                           its placed values   its candidates   an overlap
//	up to two empty squares    rung 1              rung 1           rung 2
//	up to two combinations     rung 1              rung 2           rung 3
//	more of both               rung 1              rung 3           rung 3
//
// "Two towers are seen and the highest is last, so the next highest is first" uses only
// a placed value. "This square cannot be 2, so that one cannot be 5" uses a candidate.
const (
	fewEmptySquares = 2
	fewCombinations = 2
)

// emptySquares returns how many squares of a table hold no value yet.
func (s *Solver) emptySquares(table int32) int {
	empty := 0
	for _, square := range s.wordsOf(table) {
		if square.on == 0 {
			empty++
		}
	}
	return empty
}

// examineTable is what the first rung does with a table.
func (s *Solver) examineTable(table int32) {
	empty := s.emptySquares(table)
	withCandidates := empty <= fewEmptySquares
	last := &s.lastEmpty[s.heads[table].table]
	if withCandidates || int(*last) != empty {
		s.findByCombinations(s.fitting(table, withCandidates), Cause{Rule: table})
	}
	*last = int8(empty)
}

// examineTables is what the second and third rungs do with the tables.
func (s *Solver) examineTables(rung Rung) {
	for _, table := range s.tables {
		empty := s.emptySquares(table)
		if empty < 2 || rung == FewRules && empty <= fewEmptySquares {
			continue
		}
		var fitting []uint64
		if empty > fewEmptySquares && s.isNewTo(rung, table) {
			fitting = s.fitting(table, true)
			if rung == FewRules || countBits(fitting) <= fewCombinations {
				s.findByCombinations(fitting, Cause{Rule: table})
			}
		}
		if rung == FewRules || empty <= fewEmptySquares {
			s.examineCrossings(rung, table, fitting)
		}
	}
}

func countBits(words []uint64) int {
	count := 0
	for _, w := range words {
		count += bits.OnesCount64(w)
	}
	return count
}

// examineCrossings looks at the overlaps of a table. It works out which combinations fit
// when it first needs them, unless it is given them.
func (s *Solver) examineCrossings(rung Rung, table int32, fitting []uint64) {
	r := &s.rules[table]
	for _, crossing := range r.Crossings {
		for value := range r.Table.values {
			count := crossing.FirstRule + int32(value)
			shared := s.words[s.heads[count].word].open & crossing.InCount
			if shared&(shared-1) == 0 || !s.isNewTo(rung, table) && !s.isNewTo(rung, count) {
				continue
			}
			if fitting == nil {
				fitting = s.fitting(table, true)
			}
			s.examineCrossing(table, crossing, value, fitting)
		}
	}
}

// examineCrossing looks at one value where a table crosses a row, say. If every
// combination has a 7 in the row, the rest of the row has none. And if the row must have
// its 7 in the table's squares, the combinations without one are out.
func (s *Solver) examineCrossing(table int32, crossing Crossing, value int, fitting []uint64) {
	count := crossing.FirstRule + int32(value)
	having := s.having(s.rules[table].Table, crossing, value, fitting)
	switch parts := s.split(count, crossing.InCount); {
	case slices.Equal(having, fitting):
		s.find(s.rules[count].Choices, parts.rest, false, Cause{InOverlap, count, table})
	case parts.rest == 0 && parts.more == 0b10:
		s.findByCombinations(having, Cause{InOverlap, table, count})
	}
}

// having returns those of the fitting combinations that put a value into a crossing. The
// next call writes over the result.
func (s *Solver) having(t *Table, crossing Crossing, value int, fitting []uint64) []uint64 {
	having := s.room.having[:0]
	for b, block := range t.blocks {
		var here uint64
		for squares := crossing.InTable; squares != 0; squares &= squares - 1 {
			here |= block[bits.TrailingZeros64(squares)*t.values+value]
		}
		having = append(having, here&fitting[b])
	}
	s.room.having = having
	return having
}
