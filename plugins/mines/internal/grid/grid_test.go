package grid

import (
	"slices"
	"testing"
)

func TestSquaresAreNumberedRowByRow(t *testing.T) {
	g, next := Grid{Rows: 2, Cols: 3}, 0
	for row := -1; row <= g.Rows; row++ {
		for col := -1; col <= g.Cols; col++ {
			if !g.Contains(row, col) {
				continue
			}
			if r, c := g.RowCol(next); g.Square(row, col) != next || r != row || c != col {
				t.Errorf("%d, %d is square %d, and square %d is at %d, %d", row, col, g.Square(row, col), next, r, c)
			}
			next++
		}
	}
	if next != 6 || g.Squares() != 6 {
		t.Errorf("it contains %d squares and counts %d, want 6", next, g.Squares())
	}
}

func TestNeighboursAreOneKingsMoveAway(t *testing.T) {
	for _, g := range []Grid{{1, 1}, {1, 4}, {4, 1}, {2, 2}, {3, 3}, {4, 5}} {
		for square := range g.Squares() {
			row, col := g.RowCol(square)
			var want []int
			for other := range g.Squares() {
				if r, c := g.RowCol(other); max(r-row, row-r, c-col, col-c) == 1 {
					want = append(want, other)
				}
			}
			var buf [8]int
			if got := g.Neighbours(square, &buf); !slices.Equal(got, want) {
				t.Errorf("in %+v, square %d touches %v, want %v", g, square, got, want)
			}
		}
	}
}
