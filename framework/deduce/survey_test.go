package deduce_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

// marksIn returns the facts of a row that is drawn with # for a mark and x for a cross.
func marksIn(row string) (facts []deduce.Fact) {
	for col, char := range row {
		if char != '.' {
			facts = append(facts, deduce.Fact{Choice: deduce.Choice{Square: square{Col: col}}, True: char == '#'})
		}
	}
	return facts
}

func TestARunIsFinishedWhenItIsMarkedInItsOnlyPlace(t *testing.T) {
	puzzle := loadPicture(t, "##..##..#.").puzzle(t)
	for row, want := range map[string]string{
		"..........": "false [false false false]",
		"##........": "false [true false false]",
		"...##.....": "false [false false false]",
		"xxx##.....": "false [true false false]",
		"##.##.#...": "false [true true true]",
		"###.......": "true [false false false]",
		"xxxx......": "true [false false false]",
	} {
		standings := puzzle.Survey(marksIn(row))
		standing := standings[slices.IndexFunc(standings, func(s deduce.Standing) bool { return s.Name.Kind == "row" })]
		if got := fmt.Sprint(standing.Broken, standing.Finished); got != want {
			t.Errorf("%s: broken and finished are %s, want %s", row, got, want)
		}
	}
}

func TestALoopIsBrokenOnceItClosesWithoutSomeLine(t *testing.T) {
	puzzle := loadLoop(".012.", ".3.21", "1....", "11.2.", "2....").puzzle(t)
	around := func(s square) (facts []deduce.Fact) {
		for _, side := range deduce.Sides(s) {
			facts = append(facts, deduce.Fact{Choice: side, True: true})
		}
		return facts
	}
	near, far := around(square{Row: 0, Col: 0}), around(square{Row: 4, Col: 4})
	for _, c := range []struct {
		lines  []deduce.Fact
		broken bool
	}{{near[:3], false}, {near, false}, {slices.Concat(near, far[:1]), true}, {slices.Concat(near, far), true}} {
		if loop := puzzle.Survey(c.lines)[0]; loop.Form != deduce.LoopRule || loop.Broken != c.broken {
			t.Errorf("with %d lines, the loop stands as %+v", len(c.lines), loop)
		}
	}
}

func TestSolvesAgreesWithTheRungOfADeal(t *testing.T) {
	for _, item := range gameNamed("Sudoku").at(9) {
		deal := item.deal(t, 1)
		for top := deduce.OneRule; top <= deduce.LongSupposition; top++ {
			if solves, err := deal.Rules.Solves(t.Context(), deal.Clues, top); err != nil || solves != (top >= deal.Rung) {
				t.Errorf("%v needs rung %d, but rung %d gives %v, %v", item, deal.Rung, top, solves, err)
			}
		}
	}
}
