package core

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// Layout is where the mines lie.
type Layout struct {
	grid.Grid
	// Mined has one entry for each square.
	Mined []bool
}

// Rand is the source of a layout's randomness.
type Rand interface {
	// IntN returns a number from 0 to n-1, each equally likely.
	IntN(n int) int
}

// Scatter lays mines at random, with none on or beside the start square. Every
// such layout is equally likely. There must be room for them.
//
// Frozen: game N must stay the same board in every release.
func Scatter(g grid.Grid, mines, start int, random Rand) Layout {
	var buf [8]int
	kept := append(make([]int, 0, len(buf)+1), start)
	kept = append(kept, g.Neighbours(start, &buf)...)
	first, last := slices.Min(kept), slices.Max(kept)
	free := make([]int32, 0, g.Squares())
	for square := range g.Squares() {
		if square < first || square > last || !slices.Contains(kept, square) {
			free = append(free, int32(square))
		}
	}
	layout := Layout{Grid: g, Mined: make([]bool, g.Squares())}
	for laid := range mines {
		pick := laid + random.IntN(len(free)-laid)
		layout.Mined[free[pick]] = true
		free[pick] = free[laid]
	}
	return layout
}
