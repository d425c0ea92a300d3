package deduce_test

import (
	"context"
	"slices"

	"example.com/gridgame/framework/deduce"
)

// This file states seven puzzles, each as briefly as its script should. A puzzle is a
// function from a size to its rules, and a table of its levels.

type (
	name   = deduce.Name
	square = deduce.Square
	levels = map[string]deduce.Level
)

func rungs(from, to deduce.Rung) deduce.Level { return deduce.Level{From: from, To: to} }

// latin has every value once in each row and column.
func latin(n int) *deduce.Rules {
	r := deduce.NewRules(n, n)
	r.Values(n, r.Squares())
	for i := range n {
		r.AllDifferent(name{Kind: "row", Number: i}, r.Row(i))
		r.AllDifferent(name{Kind: "column", Number: i}, r.Column(i))
	}
	return r
}

func given(s square) name { return name{Kind: "given", At: s} }

var sudokuLevels = levels{"easy": rungs(1, 1), "hard": rungs(2, 3), "expert": rungs(4, 4)}

// sudoku has boxes of so many rows and columns, and its givens are symmetric.
func sudoku(high, wide int) *deduce.Rules {
	n := high * wide
	r := latin(n)
	for i := range n {
		r.AllDifferent(name{Kind: "box", Number: i}, r.Block(i/high*high, i%high*wide, high, wide))
	}
	for _, s := range r.Squares() {
		r.ValueClue(given(s), s)
		r.Together(given(s), given(square{Row: n - 1 - s.Row, Col: n - 1 - s.Col}))
	}
	return r
}

var nonogramLevels = levels{"easy": rungs(1, 1)}

func nonogram(rows, cols int) *deduce.Rules {
	r := deduce.NewRules(rows, cols)
	for i := range rows {
		r.RunsClue(name{Kind: "row", Number: i}, r.Row(i))
	}
	for i := range cols {
		r.RunsClue(name{Kind: "column", Number: i}, r.Column(i))
	}
	return r
}

var lightUpLevels = levels{"easy": rungs(1, 1), "medium": rungs(2, 3), "hard": rungs(4, 4)}

func lightUp(rows, cols int, walls []square) *deduce.Rules {
	r := deduce.NewRules(rows, cols)
	// ray returns the white squares that are seen from a square in one direction.
	ray := func(s square, down, right int) (seen []square) {
		for {
			s = square{Row: s.Row + down, Col: s.Col + right}
			if s.Row < 0 || s.Row >= rows || s.Col < 0 || s.Col >= cols || slices.Contains(walls, s) {
				return seen
			}
			seen = append(seen, s)
		}
	}
	for _, s := range r.Squares() {
		up, down, left, right := ray(s, -1, 0), ray(s, 1, 0), ray(s, 0, -1), ray(s, 0, 1)
		if slices.Contains(walls, s) {
			beside := slices.Concat(first(up), first(down), first(left), first(right))
			r.CountClue(name{Kind: "wall", At: s}, deduce.Marks(beside...))
			continue
		}
		r.AtLeast(name{Kind: "light", At: s}, deduce.Marks(slices.Concat([]square{s}, up, down, left, right)...), 1)
		if len(left) == 0 {
			r.Count(name{Kind: "across", At: s}, deduce.Marks(append(right, s)...), 0, 1)
		}
		if len(up) == 0 {
			r.Count(name{Kind: "down", At: s}, deduce.Marks(append(down, s)...), 0, 1)
		}
	}
	return r
}

func first(squares []square) []square { return squares[:min(1, len(squares))] }

// lightUpWalls is the percentage of squares that are walls.
const lightUpWalls = 20

// dealLightUp draws new walls when asked. The walls of the deal are those that its
// Rules were made from.
func dealLightUp(ctx context.Context, d deduce.Dealer, n int) (deduce.Deal, error) {
	return d.DealAny(ctx, func() (*deduce.Rules, error) {
		return lightUp(n, n, deduce.Walls(d.Random, n, n, lightUpWalls)), nil
	})
}

var queensLevels = levels{"easy": rungs(1, 2), "medium": rungs(3, 3), "hard": rungs(4, 4)}

func queens(n int) *deduce.Rules {
	r := deduce.NewRules(n, n)
	for i := range n {
		r.Count(name{Kind: "row", Number: i}, deduce.Marks(r.Row(i)...), 1)
		r.Count(name{Kind: "column", Number: i}, deduce.Marks(r.Column(i)...), 1)
	}
	for _, s := range r.Block(0, 0, n-1, n-1) {
		r.Count(name{Kind: "touch", At: s}, deduce.Marks(r.Block(s.Row, s.Col, 2, 2)...), 0, 1)
	}
	r.Regions("region")
	return r
}

var calcudokuLevels = levels{"easy": rungs(1, 1), "medium": rungs(2, 2), "hard": rungs(3, 3)}

var operations = newOperations()

func newOperations() []deduce.Operation {
	return []deduce.Operation{
		{Kind: "+", Measure: deduce.NewMeasure(deduce.Sum)},
		{Kind: "*", Measure: deduce.NewMeasure(deduce.Product)},
		{Kind: "-", Measure: deduce.NewMeasure(deduce.Difference)},
		{Kind: "/", Measure: deduce.NewMeasure(deduce.Quotient)},
	}
}

func calcudoku(n int, operations []deduce.Operation) *deduce.Rules {
	r := latin(n)
	r.Cages(4, operations...)
	return r
}

var towersLevels = levels{"easy": rungs(1, 1), "medium": rungs(2, 2), "hard": rungs(3, 3)}

var seen = deduce.NewMeasure(towersSeen)

func towersSeen(heights []int) (int, bool) {
	count, highest := 0, 0
	for _, height := range heights {
		if height > highest {
			count, highest = count+1, height
		}
	}
	return count, true
}

// towers keeps every clue on the rim if it is easy.
func towers(n int, easy bool, seen *deduce.Measure) *deduce.Rules {
	r := latin(n)
	look := func(from string, i int, line []square) {
		r.MeasureClue(name{Kind: from, Number: i}, line, seen)
		if easy {
			r.Keep(name{Kind: from, Number: i})
		}
	}
	for i := range n {
		look("left", i, r.Row(i))
		look("right", i, reversed(r.Row(i)))
		look("top", i, r.Column(i))
		look("bottom", i, reversed(r.Column(i)))
	}
	for _, s := range r.Squares() {
		r.ValueClue(given(s), s)
	}
	return r
}

func reversed(line []square) []square {
	slices.Reverse(line)
	return line
}

var loopLevels = levels{"easy": rungs(1, 1), "medium": rungs(2, 2), "hard": rungs(4, 4)}

func loop(rows, cols int) *deduce.Rules {
	r := deduce.NewRules(rows, cols)
	r.Loop(name{Kind: "loop"})
	for _, s := range r.Squares() {
		r.CountClue(name{Kind: "clue", At: s}, deduce.Sides(s))
	}
	return r
}
