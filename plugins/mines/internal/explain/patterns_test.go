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
		return digits == string(step.Pattern) && (inLine(g, at, 0, 1) || inLine(g, at, 1, 0))
	default:
		return step.Rule == Gathered || digits != "1-1" && digits != "2-1"
	}
}

// inLine reports whether each square is one step from the last, round the rim if need be.
func inLine(g grid.Grid, squares []int, down, right int) bool {
	row, col := g.RowCol(squares[0])
	for i, square := range squares {
		if square != g.Square((row+i*down)%g.Rows, (col+i*right)%g.Cols) || g.Kind != grid.Wrapped && !g.Contains(row+i*down, col+i*right) {
			return false
		}
	}
	return true
}

func TestStepsInRealGamesHoldAloneAndAreWellNamed(t *testing.T) {
	for _, g := range []grid.Grid{{Rows: 9, Cols: 9}, {Rows: 9, Cols: 9, Kind: grid.Wrapped}} {
		if patterns, rules := checkStepsInGames(t, g, 16); len(patterns) < 7 || rules[Gathered] == 0 {
			t.Errorf("%s: too few kinds of step came up: %v and %v", g.Kind, patterns, rules)
		}
	}
	if _, rules := checkStepsInGames(t, grid.Grid{Rows: 4, Cols: 5, Kind: grid.Wrapped}, 4); rules[Contained] == 0 {
		t.Errorf("too few kinds of step came up on a small wrapped board: %v", rules)
	}
}

func TestHexagonsHaveNoWallsAndNoHoles(t *testing.T) {
	random, patterns := rand.New(rand.NewPCG(1, 2)), map[Pattern]int{}
	for range 3000 {
		p := scattered(random, grid.Grid{Rows: 6, Cols: 6, Kind: grid.Hexagons}, 10, 14)
		newView(p).eachPattern(func(found proof) { patterns[found.pattern(p.Grid)]++ })
	}
	if patterns[OneOne] == 0 || patterns[OneTwo] == 0 || patterns[OneTwoOne]+patterns[OneTwoTwoOne]+patterns[Hole] > 0 {
		t.Errorf("got %v, want only 1-1, 1-2 and pairs without a name", patterns)
	}
}

func TestAWallMayCrossTheRim(t *testing.T) {
	p, flagged := drawn(6,
		"......",
		"21...1",
		"21...1",
		"......")
	p.Kind = grid.Wrapped
	way, err := Study(p).Way(t.Context(), flagged, anywhere)
	if err != nil || len(way) != 1 || way[0].Pattern != OneTwoOne || !slices.Equal(evidenceOf(way[0]), []int{11, 6, 7}) || !slices.Equal(way[0].Mines, []int{5, 1}) {
		t.Errorf("got %+v and error %v, want a 1-2-1 with its 2 on the left rim", way, err)
	}
}

// checkStepsInGames follows the ways through many games, and counts the kinds of their steps.
func checkStepsInGames(t *testing.T, g grid.Grid, mines int) (patterns map[Pattern]int, rules map[Rule]int) {
	random, start := rand.New(rand.NewPCG(9, 10)), g.Square(3, 3)
	patterns, rules = map[Pattern]int{}, map[Rule]int{}
	for game := range 400 {
		f, flagged := core.NewField(core.Scatter(g, mines, start, random)), make([]bool, g.Squares())
		for f.Open(start); f.State() == core.PLAYING; {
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
	return patterns, rules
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
