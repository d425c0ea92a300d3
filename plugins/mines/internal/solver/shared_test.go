package solver

import (
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"testing"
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
