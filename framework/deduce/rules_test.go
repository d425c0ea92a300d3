package deduce_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework/deduce"
)

func TestAMistakeInTheRulesIsNamed(t *testing.T) {
	row := name{Kind: "row", Number: 1}
	corner := square{}
	for want, state := range map[string]func(r *deduce.Rules){
		`the rule ("row", 1): square (4, 0) is not on a board of 4 rows`: func(r *deduce.Rules) { r.AllDifferent(row, []square{{Row: 4}}) },

		"square (0, 0) is listed twice": func(r *deduce.Rules) { r.Count(row, deduce.Marks(corner, corner), 1) },
		"square (1, 0) is listed twice": func(r *deduce.Rules) {
			r.CountClue(row, append(deduce.Sides(corner), deduce.Sides(square{Row: 1})...))
		},
		"cannot hold 5":                    func(r *deduce.Rules) { r.Count(row, deduce.Holding(5, corner), 1) },
		"not both":                         func(r *deduce.Rules) { r.Count(row, []deduce.Choice{{Value: 1, Side: deduce.Top}}, 1) },
		"the counts are []":                func(r *deduce.Rules) { r.Count(row, deduce.Marks(corner)) },
		"the counts are [-1]":              func(r *deduce.Rules) { r.Count(row, deduce.Marks(corner), -1) },
		"16 squares cannot all differ":     func(r *deduce.Rules) { r.AllDifferent(row, r.Squares()) },
		"all must have the same":           func(r *deduce.Rules) { r.Values(5, r.Row(0)) },
		"a highest value from 1 to 63":     func(r *deduce.Rules) { r.Values(64, r.Row(0)) },
		"has the combination [1 2]":        func(r *deduce.Rules) { r.Table(row, r.Row(0), [][]int{{1, 2}}) },
		"has 0 squares":                    func(r *deduce.Rules) { r.Table(row, nil, nil) },
		"has no measure":                   func(r *deduce.Rules) { r.MeasureClue(row, r.Row(0), nil) },
		"use fewer squares":                func(r *deduce.Rules) { r.MeasureClue(row, r.Squares(), seen) },
		"want 2 to 6 squares":              func(r *deduce.Rules) { r.Cages(1, operations...) },
		`two operations have the kind "+"`: func(r *deduce.Rules) { r.Cages(3, operations[0], operations[0]) },
		"no clue has that name":            func(r *deduce.Rules) { r.Keep(row) },
		"is to go together with others":    func(r *deduce.Rules) { r.Together(row) },
		"only one loop": func(r *deduce.Rules) {
			r.Loop(row)
			r.Loop(row)
		},
		"already parted": func(r *deduce.Rules) {
			r.Regions("region")
			r.Cages(3, operations...)
		},
		"two clues have this name": func(r *deduce.Rules) {
			r.ValueClue(row, corner)
			r.ValueClue(row, square{Row: 1})
		},
	} {
		r := latin(4)
		state(r)
		_, err := deduce.Dealer{Level: rungs(1, 1), Random: random(1)}.Deal(t.Context(), r)
		wantError(t, err, want)
	}
}

func TestAMistakeInTheBoardOrTheLevelIsNamed(t *testing.T) {
	deal := func(r *deduce.Rules, level deduce.Level) error {
		_, err := deduce.Dealer{Level: level, Random: random(1)}.Deal(t.Context(), r)
		return err
	}
	noValues := deduce.NewRules(2, 2)
	noValues.ValueClue(name{}, square{})
	wantError(t, noValues.Err(), "square (0, 0) has no values")
	wantError(t, deal(nonogram(0, 5), rungs(1, 1)), "want 1 to 126 of each")
	wantError(t, deal(loop(-1, 500), rungs(1, 1)), "want 1 to 126 of each")
	wantError(t, deal(deduce.NewRules(3, 3), rungs(1, 1)), "nothing to solve")
	wantError(t, deal(sudoku(2, 2), rungs(4, 5)), "want two rungs from 1 to 4")
	wantError(t, deal(sudoku(2, 2), deduce.Level{}), "want two rungs from 1 to 4")
}

func TestAMistakeInTheCluesIsNamed(t *testing.T) {
	runs := func(lengths ...int) deduce.Clues { return deduce.Clues{Runs: map[name][]int{{Kind: "row"}: lengths}} }
	region := func(kind string, squares ...square) deduce.Clues {
		return deduce.Clues{Regions: []deduce.Region{{Kind: kind, Squares: squares}}}
	}
	for want, l := range map[string]loaded{
		"gives 7: want a value from 1 to 4":                  {sudoku(2, 2), digits("given", 4, "7")},
		`the rule ("wall", (0, 1)): the rules have no place`: {sudoku(2, 2), digits("wall", 4, ".1")},
		"counts -1":                                          {loop(2, 2), deduce.Clues{Numbers: map[name]int{{Kind: "clue"}: -1}}},
		"has the runs [1 0]":                                 {nonogram(3, 3), runs(1, 0)},
		"neither regions nor cages":                          {sudoku(2, 2), region("region", square{})},
		"region 0 has no squares":                            {queens(4), region("region")},
		"square (9, 0) is not on a board":                    {queens(4), region("region", square{Row: 9})},
		`the rule ("%", 0): no operation has this kind`:      {calcudoku(4, operations), region("%", square{})},
		"16 squares with 4 values have more than 600000 com": {calcudoku(4, operations), region("+", latin(4).Squares()...)},
	} {
		_, err := l.rules.Puzzle(t.Context(), l.clues)
		wantError(t, err, want)
	}
	_, err := sudoku(2, 2).Read(nil)
	wantError(t, err, "must have one value for square (0, 0)")
	_, err = nonogram(2, 2).Read(deduce.Marks(square{Row: 2}))
	wantError(t, err, "that no rule mentions")
}

func TestLoadedPuzzlesWithoutOneSolutionAreRefused(t *testing.T) {
	hugeRun := deduce.Clues{Runs: map[name][]int{{Kind: "row"}: {1 << 30}}}
	tooManyRuns := deduce.Clues{Runs: map[name][]int{{Kind: "row"}: slices.Repeat([]int{100}, 100)}}
	for i, c := range []struct {
		loaded
		want error
	}{
		{loadSudoku("11"), deduce.ErrNoSolution},
		{loadSudoku(""), deduce.ErrSeveralSolutions},
		{loadLoop("00"), deduce.ErrNoSolution},
		{loadLoop("9."), deduce.ErrNoSolution},
		{loadLoop("4.4"), deduce.ErrNoSolution},
		{loaded{rules: loop(15, 15)}, deduce.ErrSeveralSolutions},
		{loaded{rules: towers(7, false, seen)}, deduce.ErrSeveralSolutions},
		{loaded{nonogram(3, 3), hugeRun}, deduce.ErrNoSolution},
		{loaded{nonogram(3, 100), tooManyRuns}, deduce.ErrNoSolution},
		{loadPicture(t, "#.", ".#"), deduce.ErrSeveralSolutions},
	} {
		if _, err := c.rules.Puzzle(t.Context(), c.clues); !errors.Is(err, c.want) {
			t.Errorf("puzzle %d gives the error %v, want %v", i+1, err, c.want)
		}
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want one with %q", err, want)
	}
}
