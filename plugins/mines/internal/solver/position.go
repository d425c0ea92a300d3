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
// fits. That error is a [Clash] or a [Miscount].
var ErrImpossible = errors.New("the position is impossible")

// Clash is a number that cannot be met along with the others.
type Clash struct {
	// Closed counts the closed squares that it touches.
	Square, Clue, Closed int
}

func (c Clash) Error() string { return fmt.Sprintf("%v at square %d", ErrImpossible, c.Square) }
func (c Clash) Unwrap() error { return ErrImpossible }

// Miscount is a total of mines that the numbers rule out.
type Miscount struct {
	// Fewest and Most are the totals that the numbers allow.
	Mines, Fewest, Most int
}

func (m Miscount) Error() string { return fmt.Sprintf("%v with %d mines", ErrImpossible, m.Mines) }
func (m Miscount) Unwrap() error { return ErrImpossible }

func (p Position) clash(square int) error {
	var buf [8]int
	c := Clash{Square: square, Clue: int(p.Clues[square])}
	for _, n := range p.Neighbours(square, &buf) {
		if p.Clues[n] == Closed {
			c.Closed++
		}
	}
	return c
}

func (p Position) miscount(fewest, most int) error { return Miscount{p.Mines, fewest, most} }
