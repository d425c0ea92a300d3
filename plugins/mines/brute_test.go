package mines

import (
	"math"
	"slices"

	"example.com/gridgame/plugins/mines/internal/core"
)

// brute tries every layout of the squares around some numbers, and shares no code with the solver.
type brute struct {
	*core.Field
	numbers []int
	// trusting takes every flag as a mine, and counting heeds the total of mines.
	trusting, counting bool
}

func (b brute) undecided(square int) bool {
	return b.TileState(square) != core.OPEN && (!b.trusting || b.TileState(square) != core.MARKED)
}

// bordering returns the open squares that touch an undecided one.
func (b brute) bordering() (numbers []int) {
	for square := range b.Squares() {
		if b.TileState(square) == core.OPEN && slices.ContainsFunc(b.Neighbours(square, new([8]int)), b.undecided) {
			numbers = append(numbers, square)
		}
	}
	return numbers
}

// mayFit reports whether the numbers beside a square can still be met. Laid holds 0 or 1 for each
// square that is decided.
func (b brute) mayFit(square int, laid map[int]int) bool {
	return !slices.ContainsFunc(b.Neighbours(square, new([8]int)), func(number int) bool {
		if !slices.Contains(b.numbers, number) {
			return false
		}
		need, room := int(b.Tile(number).(core.Clue)), 0
		for _, beside := range b.Neighbours(number, new([8]int)) {
			if mine, decided := laid[beside]; decided {
				need -= mine
			} else {
				room++
			}
		}
		return need < 0 || need > room
	})
}

// ways returns in how many ways the mines that are left can lie on the squares that are not laid.
func (b brute) ways(laid map[int]int) float64 {
	mines, squares, ways := b.Mines(), b.Squares()-len(laid), 1.0
	for _, mine := range laid {
		mines -= mine
	}
	switch {
	case !b.counting:
		return math.Exp2(float64(squares))
	case mines < 0 || mines > squares:
		return 0
	}
	for i := range mines {
		ways *= float64(squares-i) / float64(i+1)
	}
	return ways
}

// count returns how many layouts fit and leave some squares free.
func (b brute) count(free ...int) float64 {
	laid, squares := map[int]int{}, slices.Clone(free)
	for square := range b.Squares() {
		if b.TileState(square) == core.OPEN {
			laid[square] = 0
		} else if !b.undecided(square) {
			laid[square] = 1
		}
	}
	for _, number := range b.numbers {
		squares = append(squares, b.Neighbours(number, new([8]int))...)
	}
	var from func(i int) float64
	from = func(i int) (sum float64) {
		if i == len(squares) {
			return b.ways(laid)
		}
		if _, decided := laid[squares[i]]; decided {
			return from(i + 1)
		}
		for mine := range 2 {
			laid[squares[i]] = mine
			if (mine == 0 || i >= len(free)) && b.mayFit(squares[i], laid) {
				sum += from(i + 1)
			}
		}
		delete(laid, squares[i])
		return sum
	}
	return from(0)
}

// risk returns the chance that any of some squares is a mine.
func (b brute) risk(squares ...int) float64 { return 1 - b.count(squares...)/b.count() }

// safe returns the undecided squares that are certainly safe.
func (b brute) safe() (squares []int) {
	all := b.count()
	for square := range b.Squares() {
		near := slices.ContainsFunc(b.Neighbours(square, new([8]int)), func(n int) bool { return slices.Contains(b.numbers, n) })
		if b.undecided(square) && (near || b.counting) && b.Tile(square) != (core.Mine{}) && b.count(square) > all*(1-1e-11) {
			squares = append(squares, square)
		}
	}
	return squares
}

// bruteOf knows all that the player does.
func bruteOf(g *game) brute {
	b := brute{Field: g.field, counting: true}
	b.numbers = b.bordering()
	return b
}

// withFlags returns a brute that trusts the flags, and heeds only some numbers.
func withFlags(g *game, numbers ...int) brute {
	return brute{Field: g.field, numbers: numbers, trusting: true}
}
