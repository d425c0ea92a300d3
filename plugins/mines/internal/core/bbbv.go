package core

// BBBV returns the board's 3BV: the fewest left clicks that clear it without a
// chord. That is one for each empty region, and one for each number that
// touches none.
func (f *Field) BBBV() int {
	_, total := f.SolvedBBBV()
	return total
}

// SolvedBBBV returns how much of the 3BV is done, and all of it. An empty region
// is done once it is open with every number around it.
func (f *Field) SolvedBBBV() (solved, total int) {
	count := func(squares ...int) {
		total++
		for _, square := range squares {
			if f.states[square] != OPEN {
				return
			}
		}
		solved++
	}
	for square, opening := range f.openings(func(squares []int) { count(squares...) }) {
		if opening == 0 && f.tiles[square] != mine {
			count(square)
		}
	}
	return solved, total
}

// AfterLosingChord returns a lost field as other programs leave it, where a chord on
// a square opens its safe neighbours even though it hits a mine.
func (f *Field) AfterLosingChord(square int) *Field {
	var safe []int
	targets, _ := f.ChordTargets(square)
	for _, target := range targets {
		if f.tiles[target] != mine {
			safe = append(safe, target)
		}
	}
	after := f.Clone()
	after.flood(safe)
	return after
}

// openings visits each empty region with the numbers around it, in a slice that it
// uses again. It returns for each square the last of them that holds it, counted from
// 1, or else 0.
func (f *Field) openings(visit func(squares []int)) []int32 {
	var buf [8]int
	var squares []int
	var number int32
	numbers := make([]int32, f.Squares())
	for first, tile := range f.tiles {
		if tile != 0 || numbers[first] != 0 {
			continue
		}
		number++
		numbers[first], squares = number, append(squares[:0], first)
		for next := 0; next < len(squares); next++ {
			if f.tiles[squares[next]] != 0 {
				continue
			}
			for _, n := range f.Neighbours(squares[next], &buf) {
				if numbers[n] != number {
					numbers[n], squares = number, append(squares, n)
				}
			}
		}
		visit(squares)
	}
	return numbers
}
