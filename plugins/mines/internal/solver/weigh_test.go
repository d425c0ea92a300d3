package solver

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// wantConsistent checks what holds on a board of any size: the probabilities add
// up to each number, and to the total of mines.
func wantConsistent(t *testing.T, p Position, a *Analysis) {
	t.Helper()
	var buf [8]int
	total := 0.0
	for square, clue := range p.Clues {
		total += a.Probability(square)
		if clue == Closed {
			continue
		}
		sum := 0.0
		for _, n := range p.Neighbours(square, &buf) {
			sum += a.Probability(n)
		}
		if !(math.Abs(sum-float64(clue)) < 1e-9) {
			t.Fatalf("the chances around the %d on square %d add up to %v", clue, square, sum)
		}
	}
	if !(math.Abs(total/float64(p.Mines)-1) < 1e-9) {
		t.Errorf("the chances add up to %v, want %d", total, p.Mines)
	}
}

func analysis(t *testing.T, p Position) *Analysis {
	t.Helper()
	a, err := Analyze(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestThousandsOfPartsOnTheLargestBoard(t *testing.T) {
	for _, open := range []float64{0.02, 0.7} {
		p, mined := scattered(rand.New(rand.NewPCG(4, 4)), grid.Grid{Rows: grid.MaxSide, Cols: grid.MaxSide}, 0.2, open)
		a := analysis(t, p)
		wantConsistent(t, p, a)
		for square, mine := range mined {
			if got := a.Probability(square); mine && got == 0 || !mine && got == 1 {
				t.Fatalf("square %d has probability %v, and that is wrong", square, got)
			}
		}
	}
}

func TestTheMineCountDecidesAThousandParts(t *testing.T) {
	// Each part holds one mine in its middle, or one at each end.
	const parts = 1000
	row := strings.Repeat(".1.1.", parts)
	for mines, wantMiddle := range map[int]float64{parts: 1, parts + 1: 0.999, parts + 400: 0.6, 2 * parts: 0} {
		a := analysis(t, position(mines, row))
		if got := a.Probability(2); math.Abs(got-wantMiddle) > 1e-12 || (got == 0) != (wantMiddle == 0) || (got == 1) != (wantMiddle == 1) {
			t.Errorf("with %d mines the middle has probability %v, want %v", mines, got, wantMiddle)
		}
	}
}
