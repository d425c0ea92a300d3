package core

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestScatterFillsAllButTheStartAndItsNeighbours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := grid.Grid{Rows: 4, Cols: 5}
	for start := range g.Squares() {
		var buf [8]int
		mines := g.Squares() - 1 - len(g.Neighbours(start, &buf))
		f := NewField(Scatter(g, mines, start, random))
		if f.Mines() != mines || f.Tile(start) != Clue(0) {
			t.Errorf("from square %d: %d mines and %#v, want %d and an empty start", start, f.Mines(), f.Tile(start), mines)
		}
	}
}

// digits is a Rand that spells out a number, so that counting up from 0 gives
// every run of draws once.
type digits int

func (d *digits) IntN(n int) int {
	digit := int(*d) % n
	*d /= digits(n)
	return digit
}

func TestEveryLayoutIsEquallyLikely(t *testing.T) {
	// Seven squares are free, so three mines make 7×6×5 runs and 35 layouts.
	g := grid.Grid{Rows: 4, Cols: 4}
	ways := map[string]int{}
	for run := range digits(7 * 6 * 5) {
		ways[fmt.Sprint(Scatter(g, 3, g.Square(1, 1), &run).Mined)]++
	}
	for layout, count := range ways {
		if count != 7*6*5/35 {
			t.Errorf("%d runs give %s, want 6", count, layout)
		}
	}
}
