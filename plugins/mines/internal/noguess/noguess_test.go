package noguess

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func seeded(number int) core.Rand { return framework.Setup{Number: number}.Rand() }

func mustLay(t *testing.T, r Request, number int) core.Layout {
	t.Helper()
	layout, err := Lay(t.Context(), r, seeded(number), func(float64) {})
	if err != nil {
		t.Fatalf("%+v, game %d: %v", r, number, err)
	}
	return layout
}

// solverClears plays a layout with the exact solver, which shares no code with
// the generator's rules.
func solverClears(t *testing.T, layout core.Layout, start int) bool {
	t.Helper()
	f := core.NewField(layout)
	p := solver.Position{Grid: f.Grid, Mines: f.Mines(), Clues: make([]int8, f.Squares())}
	for opened := f.Open(start); opened && f.State() == core.PLAYING; {
		for square := range p.Clues {
			p.Clues[square] = solver.Closed
			if f.TileState(square) == core.OPEN {
				p.Clues[square] = int8(f.Tile(square).(core.Clue))
			}
		}
		analysis, err := solver.Analyze(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		opened = false
		for square := range p.Clues {
			opened = analysis.Probability(square) == 0 && f.Open(square) || opened
		}
	}
	return f.State() == core.SOLVED
}

func checkBoard(t *testing.T, r Request, number int) {
	t.Helper()
	layout := mustLay(t, r, number)
	f := core.NewField(layout)
	if f.Mines() != r.Mines || f.Tile(r.Start) != core.Clue(0) {
		t.Fatalf("%+v, game %d: %d mines, and %v on the start square", r, number, f.Mines(), f.Tile(r.Start))
	}
	if !solverClears(t, layout, r.Start) {
		t.Fatalf("%+v, game %d needs a guess", r, number)
	}
}

// onEveryGrid returns each of some sizes with each kind of grid.
func onEveryGrid(sizes []grid.Grid) (all []grid.Grid) {
	for _, g := range sizes {
		for _, g.Kind = range grid.Kinds() {
			all = append(all, g)
		}
	}
	return all
}

func TestSmallBoardsAreServedFromEveryStart(t *testing.T) {
	for _, g := range onEveryGrid([]grid.Grid{{Rows: 4, Cols: 4}, {Rows: 4, Cols: 5}, {Rows: 5, Cols: 5}, {Rows: 7, Cols: 4}, {Rows: 6, Cols: 6}}) {
		for start := range g.Squares() {
			for mines := 1; mines <= MostMines(g); mines++ {
				checkBoard(t, Request{Grid: g, Mines: mines, Start: start}, start+mines)
			}
		}
	}
}

func TestTheSolverClearsBoardsOfEveryShape(t *testing.T) {
	for _, c := range []struct{ cols, rows, boards int }{
		{8, 8, 30}, {9, 9, 30}, {12, 12, 30}, {16, 16, 30}, {30, 16, 30},
		{4, 100, 4}, {100, 9, 4}, {50, 50, 2}, {100, 100, 1}, {300, 4, 2},
	} {
		g := grid.Grid{Rows: c.rows, Cols: c.cols}
		starts := []int{g.Square(3, 3), 0, g.Squares() - 1, g.Square(c.rows/2, c.cols/2), g.Square(0, c.cols/2)}
		for number := range c.boards + 2 {
			g.Kind = grid.Kinds()[number%3]
			for _, mines := range []int{g.Squares() / 20, g.Squares() / 5, MostMines(g)} {
				checkBoard(t, Request{Grid: g, Mines: mines, Start: starts[number%len(starts)]}, number)
			}
		}
	}
}

// Walls of mines cut a thin board into pieces, and repairs must get through them
// in every direction.
func TestTheLongestBoardsAreServedFromEitherEnd(t *testing.T) {
	const ample = 1000
	for _, g := range onEveryGrid([]grid.Grid{{Rows: 4, Cols: 1000}, {Rows: 1000, Cols: 4}, {Rows: 1000, Cols: 30}}) {
		for _, start := range []int{0, g.Square(g.Rows/2, g.Cols/2), g.Squares() - 1} {
			passes := 0
			_, err := Lay(t.Context(), Request{Grid: g, Mines: MostMines(g), Start: start}, seeded(1), func(float64) {
				passes++
				if passes > ample {
					t.Fatalf("%+v from square %d takes over %d passes", g, start, ample)
				}
			})
			if err != nil {
				t.Errorf("%+v from square %d: %v", g, start, err)
			}
		}
	}
}

func TestASlowDealReportsProgressAndCanBeCancelled(t *testing.T) {
	g := grid.Grid{Rows: 100, Cols: 100}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []float64
	_, err := Lay(ctx, Request{Grid: g, Mines: MostMines(g)}, seeded(1), func(done float64) {
		reports = append(reports, done)
		if len(reports) == 3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
	if len(reports) != 3 || !slices.IsSorted(reports) || reports[0] <= 0 || reports[2] >= 1 {
		t.Errorf("got progress %v, want three reports that rise between 0 and 1", reports)
	}
}
