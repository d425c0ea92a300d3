package core

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestAClueOpensNothingElse(t *testing.T) {
	f := field(
		"*...",
		"....",
		"...*")
	if !f.Open(f.Square(1, 1)) || f.Open(f.Square(1, 1)) {
		t.Error("want a square to open once")
	}
	want(t, f, PLAYING,
		"....",
		".1..",
		"....")
}

func TestAnEmptySquareOpensItsRegion(t *testing.T) {
	f := field(
		"*...",
		"....",
		"...*")
	f.Open(f.Square(2, 0))
	want(t, f, PLAYING,
		"....",
		"111.",
		"001.")
}

func TestARegionSpreadsByCorners(t *testing.T) {
	f := field(
		"...*.",
		".....",
		".....",
		"*....")
	f.Open(0)
	want(t, f, PLAYING,
		"001..",
		"00111",
		"11000",
		".1000")
}

func TestARegionLeavesFlagsAndOpensQuestionMarks(t *testing.T) {
	f := field(
		"....",
		"....",
		"...*")
	f.Mark(1, true)
	f.Mark(4, true)
	f.Mark(4, true)
	f.Open(0)
	want(t, f, PLAYING,
		"0F00",
		"0011",
		"001.")
}

func TestAMineLosesAndEndsAllMoves(t *testing.T) {
	f := field("*..*")
	f.Open(1)
	f.Mark(0, false)
	f.Open(3)
	if f.Open(2) || f.Mark(2, false) || f.Chord(1) || f.Revealed() != 1 || f.Remaining() != 1 {
		t.Errorf("a move after the end, or %d revealed and %d remaining", f.Revealed(), f.Remaining())
	}
	want(t, f, FAILED, "F1.X")
}

func TestFlagsProtectASquareButNeverWin(t *testing.T) {
	f := field("*.")
	if !f.Mark(0, false) || f.Open(0) {
		t.Error("want a flag that cannot be opened")
	}
	want(t, f, PLAYING, "F.")
}

func TestMarkGoesRound(t *testing.T) {
	for questions, round := range map[bool]string{false: "F.F.", true: "F?.F"} {
		f := field("*..*")
		f.Open(1)
		for _, char := range round {
			if !f.Mark(0, questions) || f.Mark(1, questions) {
				t.Error("want a mark on the closed square only")
			}
			want(t, f, PLAYING, string(char)+"1..")
		}
	}
}

func TestAWinFlagsTheMinesThatAreLeft(t *testing.T) {
	f := field("*.**")
	f.Mark(0, true)
	f.Mark(2, true)
	f.Mark(2, true)
	f.Open(1)
	if f.Flags() != 3 || f.Mark(0, true) {
		t.Errorf("%d flags, want 3 that stay", f.Flags())
	}
	want(t, f, SOLVED, "F2FF")
}

// chorded opens the 1 beside the upper left mine, flags squares, and chords.
func chorded(flags ...int) (f *Field, changed bool) {
	f = field(
		"*...*",
		".....",
		".....",
		"....*")
	f.Open(6)
	for _, square := range flags {
		f.Mark(square, false)
	}
	return f, f.Chord(6)
}

func TestAChordOpensTheOtherNeighbours(t *testing.T) {
	f, changed := chorded(0)
	if !changed || f.Chord(6) {
		t.Error("want a chord that works once")
	}
	want(t, f, PLAYING,
		"F101.",
		"1101.",
		"0001.",
		"0001.")
}

func TestAChordWithAWrongFlagLosesAndEarnsNothing(t *testing.T) {
	f, changed := chorded(1)
	if !changed || f.Revealed() != 1 {
		t.Errorf("changed is %t, with %d revealed", changed, f.Revealed())
	}
	want(t, f, FAILED,
		"XF...",
		".1...",
		".....",
		".....")
}

func TestAChordNeedsAnOpenNumberWithJustItsFlags(t *testing.T) {
	for _, flags := range [][]int{nil, {0, 1}} {
		if f, changed := chorded(flags...); changed || f.Revealed() != 1 {
			t.Errorf("it chords with flags on %v", flags)
		}
	}
	f := field("*..*")
	f.Mark(0, true)
	if f.Chord(1) {
		t.Error("it chords on a closed square")
	}
	f.Open(1)
	f.Mark(0, true)
	if f.Chord(1) {
		t.Error("it takes a question mark for a flag")
	}
}

func TestCountersFollowTheSquaresInAnyGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		g := grid.Grid{Rows: 4 + random.IntN(5), Cols: 4 + random.IntN(5)}
		start := random.IntN(g.Squares())
		f := NewField(Scatter(g, 1+random.IntN(7), start, random))
		f.Open(start)
		moves := []func(int) bool{f.Open, f.Chord, func(square int) bool { return f.Mark(square, true) }}
		for range 100 {
			before := f.Clone()
			changed := moves[random.IntN(len(moves))](random.IntN(g.Squares()))
			if same := slices.Equal(f.states, before.states) && f.State() == before.State(); changed == same {
				t.Fatalf("a move reported %t, from %+v to %+v", changed, before, f)
			}
			var counts [QUESTIONED + 1]int
			for _, state := range f.states {
				counts[state]++
			}
			if f.Revealed() != counts[OPEN] || f.Flags() != counts[MARKED] {
				t.Fatalf("the counters are astray in %+v", f)
			}
		}
	}
}

func TestTheLargestBoardFloodsInOneMove(t *testing.T) {
	g := grid.Grid{Rows: grid.MaxSide, Cols: grid.MaxSide}
	layout := Layout{Grid: g, Mined: make([]bool, g.Squares())}
	layout.Mined[0] = true
	f := NewField(layout)
	f.Open(g.Squares() - 1)
	if f.State() != SOLVED || f.Revealed() != g.Squares()-1 {
		t.Errorf("state %d, with %d revealed", f.State(), f.Revealed())
	}
}
