package solver

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"testing"
	"time"
)

const sharedPositions = "../../../../../shared/positions.jsonl"

// reference is a position with the probabilities that another solver found.
type reference struct {
	Mines int
	Rows  []string
	P     []float64
}

func references(tb testing.TB) []reference {
	tb.Helper()
	file, err := os.Open(sharedPositions)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skipf("%s is absent", sharedPositions)
	} else if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	var all []reference
	for lines := json.NewDecoder(file); lines.More(); {
		var r reference
		if err := lines.Decode(&r); err != nil {
			tb.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func TestAgreesWithTheReferencePositions(t *testing.T) {
	for i, r := range references(t) {
		p := position(r.Mines, r.Rows...)
		a, err := Analyze(t.Context(), p)
		if err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
		want := r.P
		for square, clue := range p.Clues {
			if clue != Closed {
				continue
			}
			if got := a.Probability(square); math.Abs(got-want[0]) > 1e-9 {
				t.Fatalf("line %d, square %d: got %v, want %v", i+1, square, got, want[0])
			}
			want = want[1:]
		}
	}
}

// BenchmarkAnalyze analyses every reference position of a size from cold. A
// position's time is its median over the rounds, which leaves out the rounds in
// which another program had the core.
func BenchmarkAnalyze(b *testing.B) {
	bySize := map[string][]Position{}
	var sizes []string
	for _, r := range references(b) {
		p := position(r.Mines, r.Rows...)
		size := fmt.Sprintf("%dx%d_%d", p.Cols, p.Rows, p.Mines)
		if bySize[size] == nil {
			sizes = append(sizes, size)
		}
		bySize[size] = append(bySize[size], p)
	}
	for _, size := range sizes {
		b.Run(size, func(b *testing.B) { benchmarkPositions(b, bySize[size]) })
	}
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
