package noguess

import (
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// learner plays by flags and sets of squares, and shares no code with the generator's rules.
type learner struct{ *core.Field }

// clue returns the undecided neighbours of an open square, and how many of them are mines.
func (l learner) clue(square int) (around []int, need int) {
	if l.TileState(square) != core.OPEN {
		return nil, 0
	}
	need = int(l.Tile(square).(core.Clue))
	for _, beside := range l.Neighbours(square, new([8]int)) {
		if l.TileState(beside) == core.MARKED {
			need--
		} else if l.TileState(beside) == core.CLOSED {
			around = append(around, beside)
		}
	}
	return around, need
}

func (l learner) settle(safe, mines []int) bool {
	for _, square := range mines {
		l.Mark(square, false)
	}
	for _, square := range safe {
		l.Open(square)
	}
	return len(safe)+len(mines) > 0
}

func (l learner) singles() (changed bool) {
	for square := range l.Squares() {
		switch around, need := l.clue(square); {
		case l.Flags() == l.Mines():
			changed = l.Open(square) || changed
		case need == 0:
			changed = l.settle(around, nil) || changed
		case need == len(around):
			changed = l.settle(nil, around) || changed
		}
	}
	return changed
}

// pair takes one step by two numbers.
func (l learner) pair() bool {
	without := func(a, b []int) []int {
		return slices.DeleteFunc(slices.Clone(a), func(square int) bool { return slices.Contains(b, square) })
	}
	for square := range l.Squares() {
		own, need := l.clue(square)
		for _, shared := range own {
			for _, other := range l.Neighbours(shared, new([8]int)) {
				theirs, theirNeed := l.clue(other)
				safe, mines := without(theirs, own), without(own, theirs)
				if theirs != nil && need-theirNeed == len(mines) && len(safe)+len(mines) > 0 {
					return l.settle(safe, mines)
				}
			}
		}
	}
	return false
}

// needs returns the least logic that clears a layout, and how often it took two numbers. Any stands
// for a guess.
func needs(t *testing.T, layout core.Layout, start int) (logic Logic, pairs int) {
	t.Helper()
	l := learner{core.NewField(layout)}
	for l.Open(start); l.State() == core.PLAYING; {
		if changed := l.singles(); changed {
			continue
		}
		if changed := l.pair(); !changed {
			break
		}
		pairs++
	}
	switch {
	case l.State() == core.SOLVED && pairs == 0:
		return Basic, 0
	case l.State() == core.SOLVED:
		return Patterns, pairs
	case solverClears(t, layout, start):
		return Deep, pairs
	}
	return Any, pairs
}

func checkLevel(t *testing.T, r Request, number int) (pairs int) {
	t.Helper()
	layout := mustLay(t, r, number)
	got, pairs := needs(t, layout, r.Start)
	if f := core.NewField(layout); got != r.Logic || f.Mines() != r.Mines || f.Tile(r.Start) != core.Clue(0) {
		t.Fatalf("%+v, game %d: logic %d, %d mines, and %v on the start square", r, number, got, f.Mines(), f.Tile(r.Start))
	}
	return pairs
}

func TestABoardNeedsItsLogicAndNoMore(t *testing.T) {
	for _, logic := range []Logic{Basic, Patterns, Deep} {
		fewer := 0
		for _, c := range []struct{ cols, rows, mines int }{{9, 9, 10}, {16, 16, 40}, {30, 16, 99}} {
			g, pairs := grid.Grid{Rows: c.rows, Cols: c.cols}, 0
			for number := range 20 {
				pairs += checkLevel(t, Request{Grid: g, Mines: c.mines, Start: g.Square(3, 3), Logic: logic}, number)
			}
			if logic == Patterns && pairs <= fewer {
				t.Errorf("%+v took %d steps by two numbers, and the size before %d", c, pairs, fewer)
			}
			fewer = pairs
		}
	}
}

func TestABoardOnAnotherGridNeedsItsLogicAndNoMore(t *testing.T) {
	for _, kind := range []grid.Kind{grid.Hexagons, grid.Wrapped} {
		for _, logic := range []Logic{Basic, Patterns, Deep} {
			for _, c := range []struct{ cols, rows, mines int }{{9, 9, 10}, {16, 16, 40}, {30, 16, 99}} {
				g := grid.Grid{Rows: c.rows, Cols: c.cols, Kind: kind}
				for number := range 6 {
					checkLevel(t, Request{Grid: g, Mines: c.mines, Start: g.Square(3, 3), Logic: logic}, number)
				}
			}
		}
	}
}

func TestEachLogicIsServedAtItsLimits(t *testing.T) {
	for _, kind := range grid.Kinds() {
		for _, logic := range []Logic{Basic, Patterns, Deep} {
			checkLimits(t, kind, logic)
		}
	}
}

func checkLimits(t *testing.T, kind grid.Kind, logic Logic) {
	side, _, _ := logic.Serves(grid.Grid{Kind: kind})
	longSide, _, _ := logic.Serves(grid.Grid{Rows: 200, Kind: kind})
	for i, g := range []grid.Grid{
		{Rows: side, Cols: side}, {Rows: side, Cols: side + 1}, {Rows: 9, Cols: 9}, {Rows: 16, Cols: 30}, {Rows: side, Cols: 100}, {Rows: 200, Cols: longSide},
	} {
		g.Kind = kind
		starts := []int{0, g.Square(g.Rows/2, g.Cols/2)}
		switch {
		case kind == grid.Wrapped:
			starts = starts[:1] // All its squares are alike.
		case i == 0:
			for square := 1; square < g.Squares()/2; square++ {
				starts = append(starts, square) // The rest are their mirror images.
			}
		}
		_, least, most := logic.Serves(g)
		for _, start := range starts {
			checkLevel(t, Request{Grid: g, Mines: least, Start: start, Logic: logic}, start)
			checkLevel(t, Request{Grid: g, Mines: most, Start: start, Logic: logic}, start)
		}
	}
}
