package grid

import (
	"math"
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

// everyGrid returns each kind of grid in every size up to 5x6.
func everyGrid() (all []Grid) {
	for _, kind := range Kinds() {
		for rows := 1; rows <= 6; rows++ {
			for cols := 1; cols <= 5; cols++ {
				all = append(all, Grid{rows, cols, kind})
			}
		}
	}
	return all
}

// gap measures between the centres of two squares on paper, where a square is 1 wide. Copies of a
// wrapped board lie all round it.
func gap(g Grid, one, other int) float64 {
	centre := func(square int) (x, y float64) {
		row, col := g.RowCol(square)
		if g.Kind == Hexagons {
			return float64(col) + float64(row%2)/2, float64(row) * math.Sqrt(3) / 2
		}
		return float64(col), float64(row)
	}
	x, y := centre(one)
	otherX, otherY := centre(other)
	least := math.Hypot(x-otherX, y-otherY)
	for i := 0; g.Kind == Wrapped && i < 9; i++ {
		least = min(least, math.Hypot(x-otherX+float64((i%3-1)*g.Cols), y-otherY+float64((i/3-1)*g.Rows)))
	}
	return least
}

func TestNeighboursAreTheSquaresThatTouchOnPaper(t *testing.T) {
	for _, g := range everyGrid() {
		for square := range g.Squares() {
			var want []int
			for other := range g.Squares() {
				if other != square && gap(g, square, other) < 1.5 {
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

func TestDistanceOrdersSquaresAsOnPaper(t *testing.T) {
	for _, g := range everyGrid() {
		for i := range g.Squares() * g.Squares() {
			one, other, scale := i/g.Squares(), i%g.Squares(), 1.0
			if g.Kind == Hexagons {
				scale = 2
			}
			if got, want := math.Sqrt(float64(g.Distance(one, other))), scale*gap(g, one, other); math.Abs(got-want) > 1e-9 {
				t.Errorf("in %+v, squares %d and %d are %v apart, want %v", g, one, other, got, want)
			}
		}
	}
}

func TestBetweenFollowsStraightLines(t *testing.T) {
	// The squares are numbered   0  1  2  3
	//                            4  5  6  7
	//                            8  9 10 11
	//                           12 13 14 15
	for _, c := range []struct {
		kind               Kind
		one, middle, other int
		want               bool
	}{
		{Squares, 4, 5, 6, true}, {Squares, 9, 5, 1, true}, {Squares, 0, 5, 10, false}, {Squares, 3, 4, 5, false}, {Squares, 7, 4, 5, false},
		{Wrapped, 7, 4, 5, true}, {Wrapped, 13, 1, 5, true}, {Wrapped, 3, 4, 5, false},
		{Hexagons, 4, 5, 6, true}, {Hexagons, 1, 5, 10, true}, {Hexagons, 1, 5, 9, false},
	} {
		if _, got := (Grid{4, 4, c.kind}).Between(c.middle, c.one, c.other); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
