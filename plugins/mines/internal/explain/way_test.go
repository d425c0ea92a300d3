package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

var anywhere = Goal{Square: Anywhere, Correcting: true}

// drawn reads a position: a digit is open, . is closed and F is flagged.
func drawn(mines int, rows ...string) (p solver.Position, flagged []bool) {
	p = solver.Position{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}, Mines: mines}
	for _, char := range strings.Join(rows, "") {
		clue := int8(solver.Closed)
		if char >= '0' && char <= '8' {
			clue = int8(char - '0')
		}
		p.Clues, flagged = append(p.Clues, clue), append(flagged, char == 'F')
	}
	return p, flagged
}

func TestAProofNamesItsNumbersAndTheSquaresThatTheyShare(t *testing.T) {
	p, flagged := drawn(2,
		"111.",
		"....")
	got, err := Study(p).Way(t.Context(), flagged, anywhere)
	want := []Proof{{
		Rule: Contained, Pattern: OneOne, Numbers: []Number{{Square: 0, Clue: 1, Need: 1}, {Square: 1, Clue: 1, Need: 1}},
		Shared: []int{4, 5}, Safe: []int{6},
	}}
	if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestThereIsNoWayInACoinToss(t *testing.T) {
	p, flagged := drawn(1,
		"01F",
		"01.")
	if way, err := Study(p).Way(t.Context(), flagged, anywhere); len(way) > 0 || err != nil {
		t.Errorf("got %+v and error %v, want no step", way, err)
	}
}

func TestThereIsNoWayOnAClearedBoard(t *testing.T) {
	p, flagged := drawn(1, "01F")
	if way, err := Study(p).Way(t.Context(), flagged, anywhere); len(way) > 0 || err != nil {
		t.Errorf("got %+v and error %v, want no step", way, err)
	}
}

func TestAWayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, flagged := drawn(1,
		"01.",
		"01.")
	if _, err := Study(p).Way(ctx, flagged, anywhere); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}

// given returns the oracle for the layouts that have some mines.
func (o oracle) given(mines uint) oracle {
	o.layouts = slices.DeleteFunc(slices.Clone(o.layouts), func(l oracleLayout) bool { return l.mined&mines != mines })
	return o
}

// provesWithFewer reports whether fewer than so many numbers decide one of some squares.
func (o oracle) provesWithFewer(than int, counting bool, squares uint) bool {
	for numbers := range subsets(o.open) {
		if bits.OnesCount(numbers) < than {
			if safe, mines := o.proves(numbers, counting); (safe|mines)&squares != 0 {
				return true
			}
		}
	}
	return false
}

// wayCase is a position, a goal, and the squares that would reach it by brute force.
type wayCase struct {
	oracle
	flagged []bool
	goal    Goal
	wanted  uint
}

// newWayCase has no flags, right ones, or any. One goal in three is a certain square.
func newWayCase(t *testing.T, random *rand.Rand) wayCase {
	p := scattered(random, grid.Grid{Rows: 3, Cols: 5, Kind: grid.Kinds()[random.IntN(3)]}, 2+random.IntN(5), 3+random.IntN(5))
	k, c := Study(p), wayCase{flagged: make([]bool, p.Squares()), goal: anywhere}
	if err := k.Complete(t.Context()); err != nil {
		t.Fatal(err)
	}
	percent := [][3]int{{}, {Mine: 70}, {Unknown: 10, Safe: 10, Mine: 70}}[random.IntN(3)]
	var flags uint
	for square, clue := range p.Clues {
		if clue == solver.Closed && random.IntN(100) < percent[k.Certainty(square)] {
			c.flagged[square], flags = true, flags|1<<square
		}
	}
	c.oracle = newOracle(p, k, c.flagged)
	safe, mines := c.proves(c.open, true)
	c.wanted = cmp.Or(safe&flags, safe)
	if square := random.IntN(p.Squares()); (safe|mines&^flags)>>square&1 == 1 {
		c.goal, c.wanted = Goal{Square: square, Plainest: true}, 1<<square
	}
	return c
}

func TestAWayLeadsToItsGoalByStepsThatHoldAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[Rule]int{}
	for range 8000 {
		c := newWayCase(t, random)
		way, err := Study(c.Position).Way(t.Context(), c.flagged, c.goal)
		if err != nil || (len(way) > 0) != (c.wanted != 0) {
			t.Fatalf("%+v with flags %v: got %+v and error %v, want a way to %b", c.Position, c.flagged, way, err, c.wanted)
		}
		if len(way) == 0 {
			continue
		}
		if fault := c.faultIn(way); fault != "" {
			t.Fatalf("%+v with flags %v, to %+v: %s: %+v", c.Position, c.flagged, c.goal, fault, way)
		}
		for _, step := range way {
			seen[step.Rule]++
		}
	}
	for by := range Unshown {
		// So small a board has no room for these.
		if seen[by] < 3 && by != Gathered && by != Wall {
			t.Errorf("rule %d came up %d times: too few to test it", by, seen[by])
		}
	}
}

func (c wayCase) faultIn(way []Proof) string {
	o, found := c.oracle, uint(0)
	for i, step := range way {
		counting := step.Rule == Counted || step.Rule == NoneLeft
		o = c.given(maskOf(step.Known))
		safe, mines := o.proves(maskOf(evidenceOf(step)), counting)
		switch {
		case maskOf(step.Known)&^found != 0:
			return "a step rests on a mine that none before has found"
		case maskOf(step.Safe)&^safe != 0 || maskOf(step.Mines)&^mines != 0:
			return "a step does not follow"
		case counting != (step.Pattern == Counting):
			return "the count of mines is misnamed"
		case i < len(way)-1 && len(step.Mines) == 0:
			return "an early step finds no mine"
		}
		found |= maskOf(step.Mines)
	}
	last := way[len(way)-1]
	searched := last.Rule == Counted || last.Rule == Chained
	switch {
	case c.wanted&maskOf(slices.Concat(last.Safe[:min(len(last.Safe), 1)], last.Mines)) == 0:
		return "it ends elsewhere"
	case c.provesWithFewer(2, false, c.wanted) && (len(way) > 1 || len(last.Numbers) > 1):
		return "one number would do"
	case searched && o.provesWithFewer(len(last.Numbers), true, c.wanted):
		return "fewer numbers would do"
	}
	return ""
}
