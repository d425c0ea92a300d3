package guess

import (
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// tellingApart returns the other squares whose numbers differ between two ways to lay mines on some
// squares: on the first and on any fourth, or on the second and on any third.
func tellingApart(g grid.Grid, squares []int) (telling []int) {
	sign := []int{1, -1, -1, 1}
	for square := range g.Squares() {
		difference := 0
		for _, beside := range g.Neighbours(square, new([8]int)) {
			if i := slices.Index(squares, beside); i >= 0 {
				difference += sign[i]
			}
		}
		if difference != 0 && !slices.Contains(squares, square) {
			telling = append(telling, square)
		}
	}
	return telling
}

func TestTheWatchersAreAllThatCouldTellAShapesTwoWaysApart(t *testing.T) {
	for _, kind := range grid.Kinds() {
		g := &guesser{}
		g.Grid = grid.Grid{Rows: 6, Cols: shapeSpan, Kind: kind}
		for _, s := range shapes(g.Grid) {
			for row := range g.Rows - 1 {
				toss := g.place(s, row, 1)
				want := tellingApart(g.Grid, toss.squares)
				if got := slices.Sorted(slices.Values(toss.facts[len(toss.facts)-1].Squares)); !slices.Equal(got, want) {
					t.Errorf("%s: squares %v have the watchers %v, want %v", kind, toss.squares, got, want)
				}
			}
		}
	}
}
