package core

import "slices"

// ZiNi returns the greedy estimate of the fewest clicks that clear the board, with flags
// and chords, for a player who knows every mine. It does not heed the play.
func (f *Field) ZiNi() int {
	z := newZini(f)
	for plain := 0; plain < f.Squares(); {
		if rank, gain := z.gains.best(); gain >= 0 {
			z.chord(z.square(rank))
			continue
		}
		if square := z.square(plain); !z.done[square] && (f.tiles[square] == 0 || z.island(square)) {
			z.clicks++
			z.open(square)
		}
		plain++
	}
	return z.clicks
}

// zini is that player's game.
type zini struct {
	field *Field
	// openings holds the squares of each empty region, and opening which of them a square is in,
	// counted from 1.
	openings [][]int
	opening  []int32
	// done is true for a square that is open or flagged.
	done []bool
	// gains holds the clicks that a chord on each square would save. Its order is column by
	// column, which settles ties.
	gains  ranking
	clicks int
}

func newZini(f *Field) *zini {
	z := &zini{field: f, done: make([]bool, f.Squares()), gains: newRanking(f.Squares())}
	z.opening = f.openings(func(squares []int) { z.openings = append(z.openings, slices.Clone(squares)) })
	for square, tile := range f.tiles {
		if tile == mine {
			continue
		}
		// The click that opens an island square is no loss, since it needs one anyway.
		cost := int8(tile) + 2
		if z.island(square) {
			cost--
		}
		z.gains.set(z.rank(square), -cost)
	}
	for square := range f.tiles {
		if z.island(square) {
			z.gainAround(square, 1)
		}
	}
	for _, squares := range z.openings {
		for _, square := range squares {
			z.gain(square, 1)
		}
	}
	return z
}

func (z *zini) rank(square int) int {
	row, col := z.field.RowCol(square)
	return col*z.field.Rows + row
}

func (z *zini) square(rank int) int { return z.field.Square(rank%z.field.Rows, rank/z.field.Rows) }

// island reports whether a square is a number that touches no empty one.
func (z *zini) island(square int) bool {
	return z.opening[square] == 0 && z.field.tiles[square] != mine
}

func (z *zini) gain(square int, change int8) {
	rank := z.rank(square)
	z.gains.set(rank, z.gains.at(rank)+change)
}

func (z *zini) gainAround(square int, change int8) {
	var buf [8]int
	for _, n := range z.field.Neighbours(square, &buf) {
		if z.field.tiles[n] != mine {
			z.gain(n, change)
		}
	}
}

// chord opens a square if need be, flags its mines, and opens its other neighbours.
func (z *zini) chord(square int) {
	if !z.done[square] {
		z.clicks++
		z.open(square)
	}
	z.clicks++
	var buf [8]int
	for _, n := range z.field.Neighbours(square, &buf) {
		switch {
		case z.done[n]:
		case z.field.tiles[n] == mine:
			z.clicks++
			z.done[n] = true
			z.gainAround(n, 1)
		default:
			z.open(n)
		}
	}
}

// open opens a closed, safe square, and its region if it is empty.
func (z *zini) open(square int) {
	if z.field.tiles[square] != 0 {
		z.show(square)
		return
	}
	for _, member := range z.openings[z.opening[square]-1] {
		z.gain(member, -1)
		if !z.done[member] {
			z.show(member)
		}
	}
}

func (z *zini) show(square int) {
	z.done[square] = true
	if z.island(square) {
		z.gainAround(square, -1)
	} else {
		z.gain(square, 1)
	}
}
