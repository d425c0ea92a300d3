package deduce_test

import (
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// These puzzles show that the engine serves more than the seven that it was tuned on.

// binairo has as many 1s as 2s in each line, and never three alike in a row.
func binairo(deduce.Random) *deduce.Rules {
	const n = 8
	r := deduce.NewRules(n, n)
	r.Values(2, r.Squares())
	for i := range n {
		for kind, line := range map[string][]square{"row": r.Row(i), "column": r.Column(i)} {
			r.Count(name{Kind: kind, Number: i}, deduce.Holding(1, line...), n/2)
			for at := range n - 2 {
				r.Count(name{Kind: "three", At: line[at]}, deduce.Holding(1, line[at:at+3]...), 1, 2)
			}
		}
	}
	for _, s := range r.Squares() {
		r.ValueClue(given(s), s)
	}
	return r
}

// kakuro has a sum for each stretch of white squares, whose digits differ.
func kakuro(random deduce.Random) *deduce.Rules {
	const n = 6
	r, total := deduce.NewRules(n, n), operations[0].Measure
	walls := deduce.Walls(random, n, n, 33)
	isWall := func(s square) bool { return slices.Contains(walls, s) }
	r.Values(9, slices.DeleteFunc(r.Squares(), isWall))
	stretches := func(kind string, line []square) {
		for len(line) > 0 {
			end := slices.IndexFunc(append(slices.Clone(line), walls[0]), isWall)
			if end > 0 {
				clue := name{Kind: kind, At: line[0]}
				r.AllDifferent(clue, line[:end])
				r.MeasureClue(clue, line[:end], total)
				r.Keep(clue)
			}
			line = line[min(end+1, len(line)):]
		}
	}
	for i := range n {
		stretches("across", r.Row(i))
		stretches("down", r.Column(i))
	}
	return r
}

// tents ties each tree to a tent beside it, by a side. A square holds 1 for a tent and 2 for grass.
func tents(random deduce.Random) *deduce.Rules {
	const n = 8
	r := deduce.NewRules(n, n)
	trees := deduce.Walls(random, n, n, 15)
	open := func(squares []square) []square {
		return slices.DeleteFunc(squares, func(s square) bool { return slices.Contains(trees, s) })
	}
	r.Values(2, open(r.Squares()))
	for _, s := range r.Squares() {
		isTree := slices.Contains(trees, s)
		var ties []deduce.Choice
		for i, step := range [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}} {
			if beside := r.Block(s.Row+step[0], s.Col+step[1], 1, 1); len(beside) > 0 && slices.Contains(trees, beside[0]) != isTree {
				ties = append(ties, deduce.Sides(s)[i])
			}
		}
		if isTree {
			r.Count(name{Kind: "tree", At: s}, ties, 1)
		} else {
			r.Count(name{Kind: "tied or grass", At: s}, append(ties, deduce.Holding(2, s)...), 1)
		}
		r.Count(name{Kind: "touch", At: s}, deduce.Holding(1, open(r.Block(s.Row, s.Col, 2, 2))...), 0, 1)
	}
	for i := range n {
		r.CountClue(name{Kind: "row", Number: i}, deduce.Holding(1, open(r.Row(i))...))
		r.CountClue(name{Kind: "column", Number: i}, deduce.Holding(1, open(r.Column(i))...))
	}
	return r
}

// mosaic counts the marks around each square, and has one count of the whole board.
func mosaic(deduce.Random) *deduce.Rules {
	r := deduce.NewRules(9, 9)
	for _, s := range r.Squares() {
		r.CountClue(name{Kind: "clue", At: s}, deduce.Marks(r.Block(s.Row-1, s.Col-1, 3, 3)...))
	}
	r.CountClue(name{Kind: "total"}, deduce.Marks(r.Squares()...))
	r.Keep(name{Kind: "total"})
	return r
}

func TestOtherPuzzlesGetLevelsAndHints(t *testing.T) {
	noTies := func(f deduce.Fact) bool { return f.True && f.Side == deduce.NoSide }
	for title, next := range map[string]func(deduce.Random) *deduce.Rules{"Binairo": binairo, "Kakuro": kakuro, "Tents": tents, "Mosaic": mosaic} {
		t.Run(title, func(t *testing.T) {
			for _, level := range []deduce.Level{rungs(1, 1), rungs(2, 3), rungs(3, 4)} {
				d := deduce.Dealer{Level: level, Random: random(1)}
				deal, err := d.DealAny(t.Context(), func() (*deduce.Rules, error) { return next(d.Random), nil })
				if err != nil || deal.Rung < level.From {
					t.Fatalf("level %v gave rung %d and the error %v", level, deal.Rung, err)
				}
				puzzle := puzzleOf(t, deal)
				follow(t, puzzle, noTies, func(_ []deduce.Fact, hint deduce.Hint) {
					if puzzle.Wrong([]deduce.Fact{hint.Move}) != nil || hint.Rung > deal.Rung {
						t.Fatalf("a puzzle of rung %d has this hint of rung %d:\n%s", deal.Rung, hint.Rung, sayHint(hint))
					}
				})
			}
		})
	}
}

func TestAPlainTableLimitsItsSquares(t *testing.T) {
	r := latin(3)
	r.Table(name{Kind: "rising"}, r.Row(0), [][]int{{1, 2, 3}, {1, 1, 2}})
	r.Table(name{Kind: "falling"}, r.Block(1, 0, 2, 1), [][]int{{2, 1}, {3, 1}, {3, 2}})
	got := list(loaded{rules: r}.puzzle(t).Solution(), func(c deduce.Choice) string { return string(rune('0' + c.Value)) })
	if want := "1, 2, 3, 3, 1, 2, 2, 3, 1"; got != want {
		t.Errorf("the solution is %s, want %s", got, want)
	}
}
