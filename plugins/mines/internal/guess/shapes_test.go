package guess

import (
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestTheWatchersAreAllThatCouldTellAShapesTwoWaysApart(t *testing.T) {
	for _, kind := range grid.Kinds() {
		g := &guesser{}
		g.Grid = grid.Grid{Rows: 6, Cols: shapeSpan, Kind: kind}
		for _, s := range shapes(g.Grid) {
			for row := range g.Rows - 1 {
				toss := g.place(s, row, 1)
				// One way has its mines on the first square and on any fourth, and the other on the rest.
				sign := []int{1, -1, -1, 1}
				var want []int
				for square := range g.Squares() {
					difference := 0
					for _, beside := range g.Neighbours(square, new([8]int)) {
						if i := slices.Index(toss.squares, beside); i >= 0 {
							difference += sign[i]
						}
					}
					if difference != 0 && !slices.Contains(toss.squares, square) {
						want = append(want, square)
					}
				}
				if got := slices.Sorted(slices.Values(toss.facts[len(toss.facts)-1].Squares)); !slices.Equal(got, want) {
					t.Errorf("%s: squares %v have the watchers %v, want %v", kind, toss.squares, got, want)
				}
			}
		}
	}
}
