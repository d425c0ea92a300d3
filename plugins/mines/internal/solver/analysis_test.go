package solver

import (
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// position reads rows in which . is a closed square.
func position(mines int, rows ...string) Position {
	p := Position{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}, Mines: mines}
	for _, char := range strings.Join(rows, "") {
		clue := int8(char - '0')
		if char == '.' {
			clue = Closed
		}
		p.Clues = append(p.Clues, clue)
	}
	return p
}

// scattered lays mines at random, and opens each safe square with some chance.
func scattered(random *rand.Rand, g grid.Grid, density, open float64) (p Position, mined []bool) {
	p = Position{Grid: g, Clues: make([]int8, g.Squares())}
	mined = make([]bool, g.Squares())
	var buf [8]int
	for square := range mined {
		mined[square] = random.Float64() < density
		if mined[square] {
			p.Mines++
			for _, n := range g.Neighbours(square, &buf) {
				p.Clues[n]++
			}
		}
	}
	for square := range mined {
		if mined[square] || random.Float64() >= open {
			p.Clues[square] = Closed
		}
	}
	return p, mined
}

// small returns a possible position that bruteForce can take.
func small(random *rand.Rand) Position {
	for {
		g := grid.Grid{Rows: 1 + random.IntN(5), Cols: 1 + random.IntN(7), Kind: grid.Kinds()[random.IntN(3)]}
		if p, _ := scattered(random, g, 0.1+0.4*random.Float64(), random.Float64()); len(closedSquares(p)) <= 14 {
			return p
		}
	}
}

func closedSquares(p Position) (closed []int) {
	for square, clue := range p.Clues {
		if clue == Closed {
			closed = append(closed, square)
		}
	}
	return closed
}

// bruteForce returns every layout that fits, with a bit for each square.
func bruteForce(p Position) (layouts []uint64) {
	var closed uint64
	for _, square := range closedSquares(p) {
		closed |= 1 << square
	}
	for layout := closed; ; layout = (layout - 1) & closed {
		if fits(p, layout) {
			layouts = append(layouts, layout)
		}
		if layout == 0 {
			return layouts
		}
	}
}

func fits(p Position, layout uint64) bool {
	if bits.OnesCount64(layout) != p.Mines {
		return false
	}
	for square, clue := range p.Clues {
		if clue != Closed && int(clue) != minesAround(p.Grid, layout, square) {
			return false
		}
	}
	return true
}

func minesAround(g grid.Grid, layout uint64, square int) (mines int) {
	var buf [8]int
	for _, n := range g.Neighbours(square, &buf) {
		mines += int(layout >> n & 1)
	}
	return mines
}

// wantShare checks a probability against the layouts, exactly where it is certain.
func wantShare(t *testing.T, p Position, layouts []uint64, square int, got float64) {
	t.Helper()
	mined := 0
	for _, layout := range layouts {
		mined += int(layout >> square & 1)
	}
	want := float64(mined) / float64(len(layouts))
	if !(math.Abs(got-want) < 1e-12) || (got == 0) != (want == 0) || (got == 1) != (want == 1) {
		t.Fatalf("%v, square %d: got %v, want %v", p, square, got, want)
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	refused := 0
	for round := range 9000 {
		p := small(random)
		switch square := random.IntN(p.Squares()); round % 3 {
		case 1:
			p.Mines += random.IntN(5) - 2
		case 2:
			p.Clues[square] = int8(random.IntN(5))
		}
		layouts := bruteForce(p)
		a, err := Analyze(t.Context(), p)
		if len(layouts) == 0 {
			if !errors.Is(err, ErrImpossible) {
				t.Fatalf("%v: got error %v, want an impossible position", p, err)
			}
			refused++
			continue
		}
		if err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		for square := range p.Clues {
			wantShare(t, p, layouts, square, a.Probability(square))
		}
	}
	if refused < 1000 {
		t.Errorf("only %d positions were impossible: want enough to test that", refused)
	}
}
