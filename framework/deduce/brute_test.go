package deduce_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// This file solves small puzzles without the engine. It lists every way to fill a board, and
// checks each against the clues.

// A filling holds the true choices of one way to fill a board.
type filling map[deduce.Choice]bool

func fillingOf(choices []deduce.Choice) filling {
	f := filling{}
	for _, c := range choices {
		f[c] = true
	}
	return f
}

// A smallGame is a game on a board so small that all its fillings can be listed.
type smallGame struct {
	game
	size     int
	fillings func(deduce.Deal) []filling
}

const small = 4

func smallGames() []smallGame {
	always := func(fillings []filling) func(deduce.Deal) []filling {
		return func(deduce.Deal) []filling { return fillings }
	}
	latins := latinSquares()
	return []smallGame{
		{gameNamed("Sudoku"), small, always(slices.DeleteFunc(slices.Clone(latins), repeatsInBox))},
		{gameNamed("Calcudoku"), small, always(latins)},
		{gameNamed("Towers"), small, always(latins)},
		{gameNamed("Queens"), 6, always(queenPlacings(6))},
		{gameNamed("Loop"), small, always(loops())},
		{gameNamed("Nonogram"), 3, always(markings(nonogram(3, 3).Squares()))},
		{gameNamed("LightUp"), small, lightings},
	}
}

func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range permutations(n - 1) {
		for at := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), at, n))
		}
	}
	return all
}

func latinSquares() []filling {
	board := deduce.NewRules(small, small)
	partial := []filling{{}}
	for row := range small {
		var longer []filling
		for _, f := range partial {
			for _, values := range permutations(small) {
				next, fits := maps.Clone(f), true
				for col, value := range values {
					fits = fits && !slices.Contains(valuesIn(f, board.Column(col)), value)
					next[deduce.Choice{Square: square{Row: row, Col: col}, Value: value}] = true
				}
				if fits {
					longer = append(longer, next)
				}
			}
		}
		partial = longer
	}
	return partial
}

func valuesIn(f filling, squares []square) []int {
	var values []int
	for _, s := range squares {
		for value := 1; value <= small; value++ {
			if f[deduce.Choice{Square: s, Value: value}] {
				values = append(values, value)
			}
		}
	}
	return values
}

func repeatsInBox(f filling) bool {
	for box := range small {
		values := valuesIn(f, deduce.NewRules(small, small).Block(box/2*2, box%2*2, 2, 2))
		if slices.Sort(values); len(slices.Compact(values)) < small {
			return true
		}
	}
	return false
}

func queenPlacings(n int) []filling {
	var all []filling
	for _, cols := range permutations(n) {
		f, touches := filling{}, false
		for row, col := range cols {
			f[deduce.Choice{Square: square{Row: row, Col: col - 1}}] = true
			touches = touches || row > 0 && (cols[row-1] == col-1 || cols[row-1] == col+1)
		}
		if !touches {
			all = append(all, f)
		}
	}
	return all
}

func markings(squares []square) []filling {
	all := make([]filling, 1<<len(squares))
	for marked := range all {
		all[marked] = filling{}
		for i, s := range squares {
			if marked>>i&1 == 1 {
				all[marked][deduce.Choice{Square: s}] = true
			}
		}
	}
	return all
}

// loops returns the outline of every set of squares whose outline is one loop.
func loops() []filling {
	var all []filling
	for set := range 1 << (small * small) {
		inside := func(row, col int) bool {
			return min(row, col) >= 0 && max(row, col) < small && set>>(row*small+col)&1 == 1
		}
		var lines []deduce.Choice
		for i := range (small + 1) * (small + 1) {
			row, col := i/(small+1), i%(small+1)
			if inside(row, col) != inside(row-1, col) {
				lines = append(lines, sideAt(row, col, deduce.Top))
			}
			if inside(row, col) != inside(row, col-1) {
				lines = append(lines, sideAt(row, col, deduce.Left))
			}
		}
		if len(lines) > 0 && loopThrough(lines[0], lines) == len(lines) && !touchesItself(inside) {
			all = append(all, fillingOf(lines))
		}
	}
	return all
}

func touchesItself(inside func(row, col int) bool) bool {
	for i := range small * small {
		row, col := i/small, i%small
		here := inside(row, col)
		if here == inside(row+1, col+1) && here != inside(row+1, col) && here != inside(row, col+1) {
			return true
		}
	}
	return false
}

// sideAt names the top or left side of a square as the engine does, even beyond the rim.
func sideAt(row, col int, side deduce.Side) deduce.Choice {
	switch {
	case row == small:
		row, side = row-1, deduce.Bottom
	case col == small:
		col, side = col-1, deduce.Right
	}
	return deduce.Choice{Square: square{Row: row, Col: col}, Side: side}
}

func endsOf(line deduce.Choice) [2]square {
	corner := func(down, right int) square { return square{Row: line.Row + down, Col: line.Col + right} }
	switch line.Side {
	case deduce.Top:
		return [2]square{corner(0, 0), corner(0, 1)}
	case deduce.Left:
		return [2]square{corner(0, 0), corner(1, 0)}
	case deduce.Right:
		return [2]square{corner(0, 1), corner(1, 1)}
	}
	return [2]square{corner(1, 0), corner(1, 1)}
}

// loopThrough follows lines from one of them, and returns the length of the loop that they
// make, or zero if they do not come back.
func loopThrough(first deduce.Choice, lines []deduce.Choice) int {
	line, at := first, endsOf(first)[1]
	for length := 2; length <= len(lines); length++ {
		next := slices.IndexFunc(lines, func(other deduce.Choice) bool {
			ends := endsOf(other)
			return other != line && (ends[0] == at || ends[1] == at)
		})
		if next < 0 {
			return 0
		}
		line = lines[next]
		if ends := endsOf(line); ends[0] == at {
			at = ends[1]
		} else {
			at = ends[0]
		}
		if at == endsOf(first)[0] {
			return length
		}
	}
	return 0
}

// lightings returns every way to light the white squares of a deal. Its walls are the places
// where a clue could go.
func lightings(deal deduce.Deal) []filling {
	everyWall, _ := deal.Rules.Read(nil)
	whites := slices.DeleteFunc(deal.Rules.Squares(), func(s square) bool {
		_, isWall := everyWall.Numbers[name{Kind: "wall", At: s}]
		return isWall
	})
	sees := func(a, b square) bool {
		between := deal.Rules.Block(min(a.Row, b.Row), min(a.Col, b.Col), max(a.Row-b.Row, b.Row-a.Row)+1, max(a.Col-b.Col, b.Col-a.Col)+1)
		return (a.Row == b.Row || a.Col == b.Col) && !slices.ContainsFunc(between, func(s square) bool { return !slices.Contains(whites, s) })
	}
	return slices.DeleteFunc(markings(whites), func(lamps filling) bool {
		return slices.ContainsFunc(whites, func(s square) bool {
			isLitByOther := false
			for lamp := range lamps {
				isLitByOther = isLitByOther || lamp.Square != s && sees(s, lamp.Square)
			}
			return isLitByOther == lamps[deduce.Choice{Square: s}]
		})
	})
}

func (f filling) count(choices ...deduce.Choice) int {
	return len(slices.DeleteFunc(choices, func(c deduce.Choice) bool { return !f[c] }))
}

// number returns what a clue would say of a filling.
func (f filling) number(board *deduce.Rules, clue name) int {
	row, col := clue.At.Row, clue.At.Col
	switch clue.Kind {
	case "given":
		return valuesIn(f, []square{clue.At})[0]
	case "wall":
		return f.count(deduce.Marks(slices.Concat(board.Block(row-1, col, 3, 1), board.Block(row, col-1, 1, 3))...)...)
	case "clue":
		return f.count(sideAt(row, col, deduce.Top), sideAt(row+1, col, deduce.Top),
			sideAt(row, col, deduce.Left), sideAt(row, col+1, deduce.Left))
	}
	number, _ := towersSeen(valuesIn(f, lineOf(board, clue)))
	return number
}

func lineOf(board *deduce.Rules, clue name) []square {
	switch clue.Kind {
	case "row", "left":
		return board.Row(clue.Number)
	case "right":
		return reversed(board.Row(clue.Number))
	case "bottom":
		return reversed(board.Column(clue.Number))
	}
	return board.Column(clue.Number)
}

func (f filling) runs(line []square) (runs []int) {
	length := 0
	for _, s := range append(line, square{Row: -1}) {
		if f[deduce.Choice{Square: s}] {
			length++
		} else if length > 0 {
			runs, length = append(runs, length), 0
		}
	}
	return runs
}

var measures = map[string]func([]int) (int, bool){
	"+": deduce.Sum, "*": deduce.Product, "-": deduce.Difference, "/": deduce.Quotient,
	"left": towersSeen, "right": towersSeen, "top": towersSeen, "bottom": towersSeen,
}

func (f filling) fits(board *deduce.Rules, clues deduce.Clues) bool {
	for clue, number := range clues.Numbers {
		if f.number(board, clue) != number {
			return false
		}
	}
	for clue, runs := range clues.Runs {
		if !slices.Equal(f.runs(lineOf(board, clue)), runs) {
			return false
		}
	}
	return !slices.ContainsFunc(clues.Regions, func(r deduce.Region) bool {
		if r.Kind == "region" {
			return f.count(deduce.Marks(r.Squares...)...) != 1
		}
		number, ok := measures[r.Kind](valuesIn(f, r.Squares))
		return !ok || number != r.Number
	})
}

func solutionsAmong(fillings []filling, board *deduce.Rules, clues deduce.Clues) []filling {
	return slices.DeleteFunc(slices.Clone(fillings), func(f filling) bool { return !f.fits(board, clues) })
}

// spoiled returns a deal's clues with one of them left out, or else changed.
func spoiled(clues deduce.Clues, r deduce.Random) deduce.Clues {
	clues = deduce.Clues{Numbers: maps.Clone(clues.Numbers), Runs: maps.Clone(clues.Runs), Regions: slices.Clone(clues.Regions)}
	leaveOut := r.IntN(2) == 0
	switch names := sortedNames(clues.Numbers); {
	case len(names) > 0 && leaveOut:
		delete(clues.Numbers, names[r.IntN(len(names))])
	case len(names) > 0:
		clues.Numbers[names[r.IntN(len(names))]] = 1 + r.IntN(3)
	case len(clues.Runs) > 0:
		clues.Runs[name{Kind: "row", Number: r.IntN(3)}] = []int{1 + r.IntN(2)}
		delete(clues.Runs, name{Kind: "column", Number: r.IntN(6)})
	case len(clues.Regions) > 0 && leaveOut:
		clues.Regions = clues.Regions[3:]
	case len(clues.Regions) > 0:
		region := &clues.Regions[r.IntN(len(clues.Regions))]
		region.Squares = region.Squares[:1]
	}
	return clues
}

func TestDealsAndCountsOfSolutionsAgreeWithBruteForce(t *testing.T) {
	for _, g := range smallGames() {
		counts := map[error]int{}
		for seed := range 24 {
			menu := g.at(g.size)
			item := menu[seed%len(menu)]
			item.levels = levels{item.level: rungs(1, item.levels[item.level].To)}
			deal := item.deal(t, seed)
			fillings := g.fillings(deal)
			if found := solutionsAmong(fillings, deal.Rules, deal.Clues); len(found) != 1 || !maps.Equal(found[0], fillingOf(deal.Solution)) {
				t.Fatalf("%v, game %d: the deal's solution is %v, and brute force finds %v", item, seed, deal.Solution, found)
			}

			clues := spoiled(deal.Clues, random(seed))
			found := solutionsAmong(fillings, deal.Rules, clues)
			want := []error{deduce.ErrNoSolution, nil, deduce.ErrSeveralSolutions}[min(len(found), 2)]
			puzzle, err := deal.Rules.Puzzle(t.Context(), clues)
			if !errors.Is(err, want) || err == nil && !maps.Equal(found[0], fillingOf(puzzle.Solution())) {
				t.Fatalf("%v: the clues %v have %d solutions, but the engine says %v", item, clues, len(found), err)
			}
			counts[want]++
		}
		if counts[deduce.ErrNoSolution] == 0 || counts[deduce.ErrSeveralSolutions] == 0 {
			t.Errorf("%s: the spoiled puzzles do not cover both faults: %v", g.name, counts)
		}
	}
}
