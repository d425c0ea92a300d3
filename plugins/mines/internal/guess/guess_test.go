package guess

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// drawn reads rows in which all but the digits are closed. It also returns the
// squares that are drawn as x.
func drawn(mines int, rows ...string) (p solver.Position, crossed []int) {
	p = solver.Position{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}, Mines: mines}
	for square, char := range strings.Join(rows, "") {
		clue := int8(solver.Closed)
		if char >= '0' && char <= '8' {
			clue = int8(char - '0')
		} else if char == 'x' {
			crossed = append(crossed, square)
		}
		p.Clues = append(p.Clues, clue)
	}
	return p, crossed
}

// scattered lays mines at random, and opens each safe square with some chance.
func scattered(random *rand.Rand, g grid.Grid, mines int, open float64) solver.Position {
	p := solver.Position{Grid: g, Mines: mines, Clues: make([]int8, g.Squares())}
	squares := random.Perm(g.Squares())
	var buf [8]int
	for _, mine := range squares[:mines] {
		for _, n := range g.Neighbours(mine, &buf) {
			p.Clues[n]++
		}
	}
	for i, square := range squares {
		if i < mines || random.Float64() >= open {
			p.Clues[square] = solver.Closed
		}
	}
	return p
}

func analysis(tb testing.TB, p solver.Position) *solver.Analysis {
	tb.Helper()
	a, err := solver.Analyze(tb.Context(), p)
	if err != nil {
		tb.Fatal(err)
	}
	return a
}

// explored returns a guesser that is ready for any of its stages.
func explored(t *testing.T, p solver.Position) *guesser {
	t.Helper()
	a := analysis(t, p)
	explorer, err := solver.NewExplorer(t.Context(), p, a, exploreSteps)
	if err != nil {
		t.Fatal(err)
	}
	return &guesser{Position: p, Analysis: a, explorer: explorer, searchSteps: searchSteps}
}

func best(tb testing.TB, p solver.Position) int {
	tb.Helper()
	square, err := Best(tb.Context(), p, analysis(tb, p))
	if err != nil {
		tb.Fatalf("%v: %v", p, err)
	}
	return square
}

// wantCrossed checks that the best guess is one of the squares drawn as x.
func wantCrossed(t *testing.T, mines int, rows ...string) {
	t.Helper()
	p, want := drawn(mines, rows...)
	if got := best(t, p); !slices.Contains(want, got) {
		row, col := p.RowCol(got)
		t.Errorf("got row %d, column %d, want an x in\n%s", row+1, col+1, strings.Join(rows, "\n"))
	}
}

// isStuck reports whether a position calls for a guess.
func isStuck(p solver.Position, a *solver.Analysis) bool {
	g := guesser{Position: p, Analysis: a}
	safest := g.safest()
	return safest != none && a.Probability(safest) > 0
}

func TestBestIsClosedUncertainAndRepeatable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for tried := 0; tried < 300; {
		g := grid.Grid{Rows: 1 + random.IntN(9), Cols: 2 + random.IntN(9), Kind: grid.Kinds()[random.IntN(3)]}
		p := scattered(random, g, random.IntN(g.Squares()), random.Float64())
		a := analysis(t, p)
		if !isStuck(p, a) {
			continue
		}
		tried++
		if got, again := best(t, p), best(t, p); !isUncertain(a.Probability(got)) || got != again {
			t.Fatalf("%v: got square %d with probability %v, then square %d", p, got, a.Probability(got), again)
		}
	}
}

func TestBestTakesASafeSquareIfThereIsOne(t *testing.T) {
	wantCrossed(t, 2,
		"11x.",
		"..x.")
}

func TestBestFailsWhenOnlyMinesAreLeft(t *testing.T) {
	p, _ := drawn(1, "1.")
	if _, err := Best(t.Context(), p, analysis(t, p)); !errors.Is(err, errAllMines) {
		t.Errorf("got error %v, want %v", err, errAllMines)
	}
}

func TestBestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := drawn(1, ".1.")
	if _, err := Best(ctx, p, analysis(t, p)); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
}

// lonelyNumbers returns the largest board, with thousands of parts and no safe
// square.
func lonelyNumbers() solver.Position {
	g := grid.Grid{Rows: grid.MaxSide, Cols: grid.MaxSide}
	p := solver.Position{Grid: g, Mines: 200_000, Clues: slices.Repeat([]int8{solver.Closed}, g.Squares())}
	for row := 5; row < g.Rows; row += 20 {
		for col := 5; col < g.Cols; col += 20 {
			p.Clues[g.Square(row, col)], p.Clues[g.Square(row+1, col+1)] = 2, 2
		}
	}
	return p
}

func TestBestOnTheLargestBoard(t *testing.T) {
	p := lonelyNumbers()
	if got := analysis(t, p).Probability(best(t, p)); got <= 0 || got > 0.25 {
		t.Errorf("got a square with probability %v, want one about as safe as a free square", got)
	}
}

// BenchmarkBestOnTheLargestBoard spends the whole budget of a guess.
func BenchmarkBestOnTheLargestBoard(b *testing.B) {
	p := lonelyNumbers()
	a := analysis(b, p)
	for b.Loop() {
		if _, err := Best(b.Context(), p, a); err != nil {
			b.Fatal(err)
		}
	}
}
