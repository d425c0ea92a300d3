package solver

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// BenchmarkAnalyze analyses positions that call for a guess, from cold. A position's time
// is its median over the rounds, which leaves out the rounds in which another program had
// the core.
func BenchmarkAnalyze(b *testing.B) {
	for _, s := range []struct{ cols, rows, mines int }{{9, 9, 10}, {16, 16, 40}, {30, 16, 99}, {30, 16, 130}, {50, 50, 500}} {
		b.Run(fmt.Sprintf("%dx%d_%d", s.cols, s.rows, s.mines), func(b *testing.B) {
			const count = 100
			var positions []Position
			for random := rand.New(rand.NewPCG(1, 1)); len(positions) < count; {
				g := grid.Grid{Rows: s.rows, Cols: s.cols}
				start := g.Square(3, 3)
				positions = append(positions, guesses(b, core.NewField(core.Scatter(g, s.mines, start, random)), start)...)
			}
			benchmarkPositions(b, positions[:count])
		})
	}
}

// guesses plays a game to its end, and returns each position in which no square is safe.
// There it opens the safest square that has no mine.
func guesses(b *testing.B, field *core.Field, start int) (positions []Position) {
	for field.Open(start); field.State() == core.PLAYING; {
		p := Position{Grid: field.Grid, Mines: field.Mines(), Clues: slices.Repeat([]int8{Closed}, field.Squares())}
		var closed []int
		for square := range p.Clues {
			if clue, safe := field.Tile(square).(core.Clue); safe && field.CanOpen(square) {
				closed = append(closed, square)
			} else if safe {
				p.Clues[square] = int8(clue)
			}
		}
		a, err := Analyze(b.Context(), p)
		if err != nil {
			b.Fatal(err)
		}
		safest := slices.MinFunc(closed, func(x, y int) int { return cmp.Compare(a.Probability(x), a.Probability(y)) })
		if a.Probability(safest) > 0 {
			positions = append(positions, p)
		}
		field.Open(safest)
	}
	return positions
}

func benchmarkPositions(b *testing.B, positions []Position) {
	rounds := make([][]float64, len(positions))
	for b.Loop() {
		for i, p := range positions {
			start := time.Now()
			if _, err := Analyze(b.Context(), p); err != nil {
				b.Fatal(err)
			}
			rounds[i] = append(rounds[i], 1000*time.Since(start).Seconds())
		}
	}
	times := make([]float64, len(positions))
	for i := range times {
		times[i] = median(rounds[i])
	}
	b.ReportMetric(median(times), "median-ms")
	b.ReportMetric(slices.Max(times), "worst-ms")
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
