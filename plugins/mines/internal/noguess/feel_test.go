package noguess

import (
	"fmt"
	"math"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// trait is something that a player would notice, and how far its mean may stray
// from that of a fair sample, as a share of it.
type trait struct {
	name    string
	leeway  float64
	measure func(f *core.Field, start int) float64
}

func traits() []trait {
	all := []trait{
		{"3BV", 0.05, func(f *core.Field, _ int) float64 { return float64(f.BBBV()) }},
		{"opening", 0.3, func(f *core.Field, start int) float64 {
			f = f.Clone()
			f.Open(start)
			return float64(f.Revealed())
		}},
		{"touching pairs", 0.05, touchingPairs},
		density("edge", func(g grid.Grid, square, _ int) bool { return len(g.Neighbours(square, new([8]int))) < 8 }),
	}
	for _, ring := range [][2]int{{2, 4}, {5, 9}, {10, 99}} {
		all = append(all, density(fmt.Sprint("distance ", ring), func(g grid.Grid, square, start int) bool {
			rows, cols := square/g.Cols-start/g.Cols, square%g.Cols-start%g.Cols
			distance := max(rows, -rows, cols, -cols)
			return distance >= ring[0] && distance <= ring[1]
		}))
	}
	for quarter := range 4 {
		all = append(all, density(fmt.Sprint("quarter ", quarter+1), func(g grid.Grid, square, _ int) bool {
			row, col := g.RowCol(square)
			return 2*row/g.Rows*2+2*col/g.Cols == quarter
		}))
	}
	return all
}

func touchingPairs(f *core.Field, _ int) (pairs float64) {
	var buf [8]int
	for square := range f.Squares() {
		for _, n := range f.Neighbours(square, &buf) {
			if n > square && f.Tile(n) == (core.Mine{}) && f.Tile(square) == (core.Mine{}) {
				pairs++
			}
		}
	}
	return pairs
}

func density(name string, within func(g grid.Grid, square, start int) bool) trait {
	return trait{"% mines, " + name, 0.08, func(f *core.Field, start int) float64 {
		var mines, squares float64
		for square := range f.Squares() {
			if within(f.Grid, square, start) {
				squares++
				if f.Tile(square) == (core.Mine{}) {
					mines++
				}
			}
		}
		return 100 * mines / squares
	}}
}

// means returns the mean of each trait over so many boards.
func means(boards, start int, lay func(number int) core.Layout) []float64 {
	all := traits()
	sums := make([]float64, len(all))
	for number := range boards {
		f := core.NewField(lay(number))
		for i, trait := range all {
			sums[i] += trait.measure(f, start) / float64(boards)
		}
	}
	return sums
}

// Run with -v for the figures.
func TestExpertBoardsFeelOrdinary(t *testing.T) {
	const boards = 400
	g := grid.Grid{Rows: 16, Cols: 30}
	r, random := Request{Grid: g, Mines: 99, Start: g.Square(3, 3)}, seeded(0)
	scatter := func(int) core.Layout { return core.Scatter(g, r.Mines, r.Start, random) }
	ordinary := means(boards, r.Start, scatter)
	fair := means(boards, r.Start, func(number int) core.Layout {
		for {
			if layout := scatter(number); solverClears(t, layout, r.Start) {
				return layout
			}
		}
	})
	laid := means(boards, r.Start, func(number int) core.Layout { return mustLay(t, r, number+1) })
	for i, trait := range traits() {
		t.Logf("%-28s ordinary %6.1f, fair sample %6.1f, laid %6.1f", trait.name, ordinary[i], fair[i], laid[i])
		if math.Abs(laid[i]/fair[i]-1) > trait.leeway {
			t.Errorf("%s strays more than %.0f%% from the fair sample", trait.name, 100*trait.leeway)
		}
	}
}

// A fair sample of large boards is out of reach, as almost all need a guess.
func TestRepairedBoardsFeelOrdinary(t *testing.T) {
	const boards = 150
	g := grid.Grid{Rows: 50, Cols: 60}
	r, random := Request{Grid: g, Mines: 620, Start: g.Square(3, 3)}, seeded(0)
	ordinary := means(boards, r.Start, func(int) core.Layout { return core.Scatter(g, r.Mines, r.Start, random) })
	repaired := means(boards, r.Start, func(int) core.Layout {
		d := &dealer{Request: r, board: newBoard(r)}
		if err := d.repair(t.Context(), random, func(float64) {}); err != nil {
			t.Fatal(err)
		}
		return d.board.layout()
	})
	for i, trait := range traits() {
		t.Logf("%-28s ordinary %6.1f, repaired %6.1f", trait.name, ordinary[i], repaired[i])
		if math.Abs(repaired[i]/ordinary[i]-1) > trait.leeway {
			t.Errorf("%s strays more than %.0f%% from ordinary boards", trait.name, 100*trait.leeway)
		}
	}
}
