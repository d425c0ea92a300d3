package explain

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func positionOf(f *core.Field) solver.Position {
	p := solver.Position{Grid: f.Grid, Mines: f.Mines(), Clues: slices.Repeat([]int8{solver.Closed}, f.Squares())}
	for square := range p.Clues {
		if f.TileState(square) == core.OPEN {
			p.Clues[square] = int8(f.Tile(square).(core.Clue))
		}
	}
	return p
}

// holdsAlone tries every layout of the squares around a step's numbers. It takes as given the
// flags, which are right, and the known mines.
func holdsAlone(p solver.Position, flagged []bool, step Proof) bool {
	var squares []int
	arounds, needs := make([]uint, len(step.Numbers)), make([]int, len(step.Numbers))
	for i, n := range step.Numbers {
		needs[i] = int(p.Clues[n.Square])
		for _, beside := range p.Neighbours(n.Square, new([8]int)) {
			if flagged[beside] || slices.Contains(step.Known, beside) {
				needs[i]--
			} else if p.Clues[beside] == solver.Closed {
				if !slices.Contains(squares, beside) {
					squares = append(squares, beside)
				}
				arounds[i] |= 1 << slices.Index(squares, beside)
			}
		}
	}
	for layout := range uint(1) << len(squares) {
		fits := slices.EqualFunc(arounds, needs, func(around uint, need int) bool { return bits.OnesCount(layout&around) == need })
		may := func(mine uint) func(int) bool {
			return func(square int) bool { i := slices.Index(squares, square); return i < 0 || layout>>i&1 == mine }
		}
		if fits && (slices.ContainsFunc(step.Safe, may(1)) || slices.ContainsFunc(step.Mines, may(0))) {
			return false
		}
	}
	return true
}

// isWellNamed reports whether the digits of a pattern are what its numbers need, and whether
// those of a wall stand side by side.
func isWellNamed(g grid.Grid, step Proof) bool {
	var needs []string
	for _, n := range step.Numbers {
		needs = append(needs, fmt.Sprint(n.Need))
	}
	at := evidenceOf(step)
	switch digits := strings.Join(needs, "-"); step.Pattern {
	case OneOne, Hole:
		return digits == "1-1"
	case OneTwo:
		return digits == "2-1"
	case OneTwoOne, OneTwoTwoOne:
		apart := at[1] - at[0]
		return digits == string(step.Pattern) && (apart == 1 || apart == g.Cols) && at[len(at)-1]-at[0] == apart*(len(at)-1)
	default:
		return step.Rule == Gathered || digits != "1-1" && digits != "2-1"
	}
}

func TestStepsInRealGamesHoldAloneAndAreWellNamed(t *testing.T) {
	random, g := rand.New(rand.NewPCG(9, 10)), grid.Grid{Rows: 9, Cols: 9}
	patterns, rules := map[Pattern]int{}, map[Rule]int{}
	for game := range 400 {
		f, flagged := core.NewField(core.Scatter(g, 16, 30, random)), make([]bool, g.Squares())
		for f.Open(30); f.State() == core.PLAYING; {
			p := positionOf(f)
			way, err := Study(p).Way(t.Context(), flagged, anywhere)
			if err != nil {
				t.Fatal(err)
			}
			if len(way) == 0 {
				wantNoSafeSquare(t, p)
				break
			}
			for _, step := range way {
				patterns[step.Pattern]++
				rules[step.Rule]++
				if small := step.Rule < NoneLeft && step.Rule != Gathered; small && (!holdsAlone(p, flagged, step) || !isWellNamed(g, step)) {
					t.Fatalf("%+v with flags %v: %+v is wrong", p, flagged, step)
				}
			}
			for _, mine := range way[0].Mines {
				flagged[mine] = game%2 == 0
			}
			f.Open(way[len(way)-1].Safe[0])
		}
		if f.State() == core.FAILED {
			t.Fatalf("game %d was led onto a mine", game)
		}
	}
	if len(patterns) < 7 || rules[Gathered] == 0 {
		t.Errorf("too few kinds of step came up: %v and %v", patterns, rules)
	}
}

func wantNoSafeSquare(t *testing.T, p solver.Position) {
	t.Helper()
	exact, err := solver.Analyze(t.Context(), p)
	for square, clue := range p.Clues {
		if err != nil || clue == solver.Closed && exact.Probability(square) == 0 {
			t.Fatalf("%+v: no way leads to square %d (error: %v)", p, square, err)
		}
	}
}
