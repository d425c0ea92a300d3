package deduce_test

import (
	"testing"

	"example.com/gridgame/framework/deduce"
)

func rungOf(t *testing.T, puzzle *deduce.Puzzle, position []deduce.Fact, move deduce.Fact, moves deduce.Moves) deduce.Rung {
	t.Helper()
	rung, err := puzzle.RungOf(t.Context(), position, move, moves)
	if err != nil {
		t.Fatal(err)
	}
	return rung
}

func TestTheReviewAgreesWithTheHints(t *testing.T) {
	for _, g := range games {
		for _, item := range g.at(g.sizes[0]) {
			for seed := range 2 {
				puzzle := puzzleOf(t, item.deal(t, seed))
				follow(t, puzzle, g.moves(), func(position []deduce.Fact, hint deduce.Hint) {
					right, wrong := rungOf(t, puzzle, position, hint.Move, g.moves()), rungOf(t, puzzle, position, opposite(hint.Move), g.moves())
					if right != hint.Rung || wrong != deduce.Wrong {
						t.Fatalf("%v, game %d: the review gives rung %d, and %d to the opposite, for rung %d:\n%s", item, seed, right, wrong, hint.Rung, sayHint(hint))
					}
				})
			}
		}
	}
}

// Singles solve the whole of an easy Sudoku, but at the start they prove only a few digits.
func TestTheReviewTellsAGuessFromAProvedMove(t *testing.T) {
	puzzle := puzzleOf(t, menuItem{gameNamed("Sudoku"), 9, "easy"}.deal(t, 1))
	var moves [deduce.LongSupposition + 1]int
	for _, c := range puzzle.Solution() {
		moves[rungOf(t, puzzle, nil, deduce.Fact{Choice: c, True: true}, deduce.OnlyTrue)]++
	}
	if rung, _ := puzzle.Rung(t.Context()); rung != deduce.OneRule || moves[deduce.LongSupposition] < 10 || moves[deduce.Wrong] > 0 {
		t.Errorf("the puzzle needs rung %d, and the moves of each rung number %v", rung, moves)
	}
}
