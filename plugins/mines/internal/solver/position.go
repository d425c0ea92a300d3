// Package solver finds the exact chance that each closed square holds a mine.
// It sees only what the player sees: the open numbers and the total of mines.
// It knows neither the hidden board nor the flags.
//
// It takes the steps that a single number proves, splits what is left into
// parts that share no number, counts the layouts of each part by dynamic
// programming, and weighs the parts against each other by the total of mines.
package solver

import (
	"errors"
	"fmt"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// Closed stands in [Position.Clues] for a square that is not open.
const Closed = -1

// Position is what a player can be sure of. Flags may be wrong, so they are no
// part of it.
type Position struct {
	grid.Grid
	// Mines is the total of mines on the board.
	Mines int
	// Clues has one entry for each square: Closed, or its number from 0 to 8.
	Clues []int8
}

// ErrImpossible is wrapped by the error for a position that no layout of mines
// fits. The message goes on to name a square or the mine count.
var ErrImpossible = errors.New("the position is impossible")

// clash is the error for a number that cannot be met along with the others.
func (p Position) clash(square int) error {
	var buf [8]int
	closed := 0
	for _, n := range p.Neighbours(square, &buf) {
		if p.Clues[n] == Closed {
			closed++
		}
	}
	row, col := p.RowCol(square)
	where := fmt.Sprintf("the %d at row %d, column %d", p.Clues[square], row+1, col+1)
	if int(p.Clues[square]) > closed {
		return fmt.Errorf("%w: %s should be at most %d, the count of closed squares that it touches", ErrImpossible, where, closed)
	}
	return fmt.Errorf("%w: %s cannot be met along with the numbers near it", ErrImpossible, where)
}

// miscount is the error for a total of mines that the numbers rule out, when
// the fewest and the most that they allow are given.
func (p Position) miscount(fewest, most int) error {
	want := fmt.Sprintf("want %d to %d", fewest, most)
	switch {
	case fewest == most:
		want = fmt.Sprintf("want %d", most)
	case fewest < p.Mines && p.Mines < most:
		want = fmt.Sprintf("%d, %d and perhaps some between would", fewest, most)
	}
	return fmt.Errorf("%w: a mine count of %d does not fit the board: %s", ErrImpossible, p.Mines, want)
}
