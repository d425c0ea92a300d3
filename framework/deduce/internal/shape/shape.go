// Package shape draws random shapes on a grid: walls, loops, regions and cages. It
// knows nothing of rules or of solving. A square is a number, counted row by row.
//
// Frozen: game N must stay the same puzzle in every release, so each function here
// must always make the same shape from the same random numbers.
package shape

import (
	"iter"
	"slices"
)

// Random is a source of random numbers.
type Random interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// Shuffle puts a list in a random order.
func Shuffle[T any](random Random, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := random.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Shuffled returns a copy of a list in a random order.
func Shuffled[T any](random Random, list []T) []T {
	list = slices.Clone(list)
	Shuffle(random, list)
	return list
}

// Pick returns a random entry of a list that is not empty.
func Pick[T any](random Random, list []T) T { return list[random.IntN(len(list))] }

// A Grid is the size of a board.
type Grid struct {
	Rows, Cols int
}

func (g Grid) squares() int { return g.Rows * g.Cols }

// neighbours yields the squares that share a side with a square.
func (g Grid) neighbours(square int) iter.Seq[int] {
	return func(yield func(int) bool) {
		col := square % g.Cols
		for _, other := range [...]int{square - g.Cols, square + g.Cols} {
			if other >= 0 && other < g.squares() && !yield(other) {
				return
			}
		}
		if col > 0 && !yield(square-1) {
			return
		}
		if col+1 < g.Cols {
			yield(square + 1)
		}
	}
}

// Walls returns about so many percent of a grid's squares, in rising order. With each
// square comes the one that takes its place when the grid is turned upside down.
func Walls(random Random, g Grid, percent int) []int {
	half := make([]int, (g.squares()+1)/2)
	for square := range half {
		half[square] = square
	}
	Shuffle(random, half)
	var walls []int
	for _, square := range half {
		if len(walls)*100 < percent*g.squares() {
			walls = append(walls, square, g.squares()-1-square)
		}
	}
	slices.Sort(walls)
	return slices.Compact(walls)
}
