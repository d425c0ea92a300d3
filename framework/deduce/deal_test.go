package deduce_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"
	"testing"

	"example.com/gridgame/framework/deduce"
)

func sortedNames[T any](clues map[name]T) []name {
	return slices.SortedFunc(maps.Keys(clues), func(a, b name) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
}

func TestEveryLevelComesUpAtEverySize(t *testing.T) {
	digests := map[string]uint32{}
	for _, item := range wholeMenu() {
		for seed := range 2 {
			deal := item.deal(t, seed)
			puzzle := puzzleOf(t, deal)
			rung, _ := puzzle.Rung(t.Context())
			if level := item.levels[item.level]; rung != deal.Rung || rung < level.From || rung > level.To {
				t.Errorf("%v, game %d needs rung %d, and the dealer says %d", item, seed, rung, deal.Rung)
			}
			if !slices.Equal(puzzle.Solution(), deal.Solution) {
				t.Errorf("%v, game %d has another solution than the dealer says", item, seed)
			}
			digests[item.name] = crc32.Update(digests[item.name], crc32.IEEETable, []byte(spell(deal)))
		}
	}

	// Frozen: if this fails, game N has become another puzzle. Mend the code, not the numbers.
	want := map[string]uint32{
		"Calcudoku": 0x6aaba52a, "LightUp": 0xfec0dff2, "Loop": 0xb97dc70c, "Nonogram": 0xb9025a42,
		"Queens": 0x9ab60a1f, "Sudoku": 0xfd8fe36b, "Towers": 0x4a45e7c0,
	}
	if !maps.Equal(digests, want) {
		t.Errorf("the deals have the digests %#v", digests)
	}
}

// spell writes down a deal, in a way that does not change when a type gains a field.
func spell(deal deduce.Deal) string {
	text := list(deal.Solution, sayChoice)
	for _, n := range slices.Concat(sortedNames(deal.Clues.Numbers), sortedNames(deal.Clues.Runs)) {
		text += fmt.Sprintln(n.Kind, n.Number, saySquare(n.At), deal.Clues.Numbers[n], deal.Clues.Runs[n])
	}
	for _, region := range deal.Clues.Regions {
		text += fmt.Sprintln(region.Kind, region.Number, list(region.Squares, saySquare))
	}
	return text
}

func TestTheOrderOfTheRulesDoesNotChangeADeal(t *testing.T) {
	for _, g := range games {
		for _, item := range g.at(g.sizes[min(1, len(g.sizes)-1)]) {
			for seed := range 6 {
				d := deduce.Dealer{Level: item.levels[item.level], Random: random(seed)}
				shuffled, err := d.DealAny(t.Context(), func() (*deduce.Rules, error) {
					return item.nextRules(d.Random).Shuffled(random(-seed)), nil
				})
				if deal := item.deal(t, seed); err != nil || !reflect.DeepEqual(deal.Clues, shuffled.Clues) {
					t.Errorf("%v, game %d has the clues %v, and with shuffled rules %v (%v)", item, seed, deal.Clues, shuffled.Clues, err)
				}
			}
		}
	}
}

func TestNoClueOfADealCanBeTakenAway(t *testing.T) {
	for _, item := range slices.Concat(gameNamed("Loop").at(5), gameNamed("LightUp").at(7), gameNamed("Towers").at(5)[1:]) {
		for seed := range 4 {
			deal := item.deal(t, seed)
			for clue := range deal.Clues.Numbers {
				fewer := deduce.Clues{Numbers: maps.Clone(deal.Clues.Numbers)}
				delete(fewer.Numbers, clue)
				puzzle, err := deal.Rules.Puzzle(t.Context(), fewer)
				if errors.Is(err, deduce.ErrSeveralSolutions) {
					continue
				}
				if rung, _ := puzzle.Rung(t.Context()); rung <= item.levels[item.level].To {
					t.Errorf("%v, game %d needs only rung %d without %v", item, seed, rung, clue)
				}
			}
		}
	}
}

func TestCluesStayOrGoAsTheRulesSay(t *testing.T) {
	givens := menuItem{gameNamed("Sudoku"), 9, "hard"}.deal(t, 1).Clues.Numbers
	for clue := range givens {
		if givens[given(square{Row: 8 - clue.At.Row, Col: 8 - clue.At.Col})] == 0 {
			t.Errorf("the given at %s has none opposite", saySquare(clue.At))
		}
	}
	clues := menuItem{gameNamed("Towers"), 5, "easy"}.deal(t, 1).Clues.Numbers
	maps.DeleteFunc(clues, func(clue name, _ int) bool { return clue.Kind == "given" })
	if len(clues) != 20 {
		t.Errorf("easy Towers kept %d of the 20 clues on its rim", len(clues))
	}
}

func TestRegionsAndCagesPartTheBoardAndHangTogether(t *testing.T) {
	for _, item := range slices.Concat(gameNamed("Queens").at(7), gameNamed("Calcudoku").at(7)) {
		for seed := range 5 {
			var all []square
			for _, region := range item.deal(t, seed).Clues.Regions {
				all = append(all, region.Squares...)
				if !hangsTogether(region.Squares) {
					t.Errorf("%v, game %d has a region in pieces: %v", item, seed, region.Squares)
				}
			}
			if len(all) != 49 || len(fillingOf(deduce.Marks(all...))) != 49 {
				t.Errorf("%v, game %d has these squares in its regions: %v", item, seed, all)
			}
		}
	}
}

func hangsTogether(squares []square) bool {
	joined := squares[:1:1]
	for i := 0; i < len(joined); i++ {
		for _, s := range squares {
			down, right := s.Row-joined[i].Row, s.Col-joined[i].Col
			if down*down+right*right == 1 && !slices.Contains(joined, s) {
				joined = append(joined, s)
			}
		}
	}
	return len(joined) == len(squares)
}

func TestWallsLookTheSameUpsideDown(t *testing.T) {
	walls := deduce.Walls(random(1), 7, 10, 20)
	for _, wall := range walls {
		if !slices.Contains(walls, square{Row: 6 - wall.Row, Col: 9 - wall.Col}) {
			t.Errorf("the wall at %s has none opposite", saySquare(wall))
		}
	}
	if len(walls) != 14 {
		t.Errorf("there are %d walls, want a fifth of 70", len(walls))
	}
}

func TestALevelThatDoesNotExistGivesTheHardestPuzzleFound(t *testing.T) {
	for i, rules := range []*deduce.Rules{sudoku(2, 2), calcudoku(2, operations), queens(4), nonogram(1, 1), towers(2, false, seen)} {
		deal, err := deduce.Dealer{Level: rungs(4, 4), Random: random(1)}.Deal(t.Context(), rules)
		if err != nil {
			t.Errorf("puzzle %d: %v", i+1, err)
			continue
		}
		if rung, _ := puzzleOf(t, deal).Rung(t.Context()); rung != deal.Rung || rung >= deduce.ShortSupposition {
			t.Errorf("a tiny puzzle needs rung %d, and the dealer says %d", rung, deal.Rung)
		}
	}
}

func TestRulesThatMakeNoPuzzleEndInAnError(t *testing.T) {
	noSolution, noClues := queens(3), latin(4)
	for _, rules := range []*deduce.Rules{noSolution, noClues} {
		if _, err := (deduce.Dealer{Level: rungs(1, 4), Random: random(1)}).Deal(t.Context(), rules); !errors.Is(err, deduce.ErrNoDeal) {
			t.Errorf("the error is %v, want ErrNoDeal", err)
		}
	}
}

func TestADealShowsProgressAndCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var heard []float64
	d := deduce.Dealer{Level: rungs(4, 4), Random: random(1), Progress: func(done float64) {
		heard = append(heard, done)
		if len(heard) == 10 {
			cancel()
		}
	}}
	if _, err := d.Deal(ctx, loop(15, 15)); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v, want that of the context", err)
	}
	if !slices.IsSorted(heard) || heard[0] <= 0 || heard[len(heard)-1] >= 1 || len(heard) > 11 {
		t.Errorf("the progress was %v", heard)
	}
}
