package deduce_test

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/gridgame/framework/deduce"
)

func highestRung(hints []deduce.Hint) deduce.Rung {
	var highest deduce.Rung
	for _, hint := range hints {
		highest = max(highest, hint.Rung)
	}
	return highest
}

func TestHintsAreSoundAndReachTheRungOfTheDeal(t *testing.T) {
	sizes := map[string]int{"Sudoku": 9, "Nonogram": 10, "LightUp": 7, "Queens": 7, "Calcudoku": 6, "Towers": 5, "Loop": 6}
	for _, g := range games {
		for _, item := range g.at(sizes[g.name]) {
			t.Run(item.String(), func(t *testing.T) {
				for seed := range 6 {
					deal := item.deal(t, seed)
					if got := highestRung(checkHints(t, loaded{deal.Rules, deal.Clues}, g.moves())); got != deal.Rung {
						t.Errorf("game %d needs rung %d, but its hints reach rung %d", seed, deal.Rung, got)
					}
				}
			})
		}
	}
}

func TestHintsSolveTheBankWithoutSearch(t *testing.T) {
	for i, l := range bank(t) {
		for _, hint := range checkHints(t, l, deduce.OnlyTrue) {
			if slices.ContainsFunc(hint.Steps, func(s deduce.Step) bool { return s.Shape == deduce.Search }) {
				t.Errorf("puzzle %d has a hint without an argument:\n%s", i+1, sayHint(hint))
			}
		}
	}
}

// tatham returns the ids that one of Simon Tatham's programs deals. The kind ends in a seed.
func tatham(t testing.TB, program, kind string, count int) []string {
	t.Helper()
	ids, err := exec.CommandContext(t.Context(), "/usr/games/sgt-"+program, "--generate", strconv.Itoa(count), kind).Output()
	if err != nil {
		t.Skipf("Debian's sgt-puzzles is needed: %v", err)
	}
	return strings.Fields(string(ids))
}

func TestHintsSolveTathamsPuzzles(t *testing.T) {
	for _, c := range []struct {
		program, kind string
		rungs         deduce.Level
		moves         deduce.Moves
	}{
		{"solo", "3x3db", rungs(1, 1), deduce.OnlyTrue},
		{"solo", "3x3di", rungs(2, 2), deduce.OnlyTrue},
		{"solo", "3x3da", rungs(3, 3), deduce.OnlyTrue},
		{"solo", "3x3de", rungs(4, 5), deduce.OnlyTrue},
		{"lightup", "10x10b20s2d2", rungs(2, 5), deduce.TrueOrFalse},
		{"keen", "6dh", rungs(2, 3), deduce.OnlyTrue},
		{"keen", "5du", rungs(2, 5), deduce.OnlyTrue},
		{"towers", "5dh", rungs(1, 3), deduce.OnlyTrue},
		{"towers", "5du", rungs(3, 5), deduce.OnlyTrue},
		{"loopy", "7x7t0dh", rungs(4, 5), deduce.TrueOrFalse},
	} {
		t.Run(c.program+" "+c.kind, func(t *testing.T) {
			for _, id := range tatham(t, c.program, c.kind+"#1", 5) {
				if rung := highestRung(checkHints(t, loadID(c.program, id), c.moves)); rung < c.rungs.From || rung > c.rungs.To {
					t.Errorf("%s needs rung %d, want %v", id, rung, c.rungs)
				}
			}
		})
	}
}

func TestHintsSolveANonogramThatNeedsMoreThanOneLine(t *testing.T) {
	for seed := range 1000 {
		l := loadPicture(t, drawing(16, 20, seed)...)
		puzzle, err := l.rules.Puzzle(t.Context(), l.clues)
		if err != nil {
			continue
		}
		if rung, _ := puzzle.Rung(t.Context()); rung >= deduce.ShortSupposition {
			checkHints(t, l, deduce.TrueOrFalse)
			return
		}
	}
	t.Fatal("no drawing needed a supposition")
}

func TestTheSearchGivesUpOnNoise(t *testing.T) {
	const side = 40
	random, picture := rand.New(rand.NewPCG(1, 1)), make([]string, side)
	for i := range side * side {
		picture[i/side] += string("##..."[random.IntN(5)])
	}
	l := loadPicture(t, picture...)
	if _, err := l.rules.Puzzle(t.Context(), l.clues); !errors.Is(err, deduce.ErrTooHard) {
		t.Errorf("got %v", err)
	}
}

func TestALargeNonogramIsSolved(t *testing.T) {
	picture := drawing(100, 100, 1)
	solution := loadPicture(t, picture...).puzzle(t).Solution()
	if want := strings.Count(strings.Join(picture, ""), "#"); len(solution) != want {
		t.Errorf("the solution has %d filled squares, want %d", len(solution), want)
	}
	for _, c := range solution {
		if picture[c.Row][c.Col] != '#' {
			t.Fatalf("the solution fills %s", sayChoice(c))
		}
	}
}

func hintOf(t *testing.T, puzzle *deduce.Puzzle, moves deduce.Moves, position ...deduce.Fact) deduce.Hint {
	t.Helper()
	hint, err := puzzle.Hint(t.Context(), position, moves)
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func mark(row, col int, truth bool) deduce.Fact {
	return deduce.Fact{Choice: deduce.Choice{Square: square{Row: row - 1, Col: col - 1}}, True: truth}
}

func TestHintsReadAsAPlayerWouldSayThem(t *testing.T) {
	for _, c := range []struct {
		puzzle loaded
		want   []string
	}{
		{loadPicture(t,
			".###.",
			"..#..",
			".##..",
		), []string{"row 1 [3] has its 3 within squares 1 to 5, so r1c3."}},
		{loadLightUp(
			"...##",
			".3...",
			".....",
			"...3.",
			"#0...",
		), []string{
			"the 0 at r5c2 can take no more, so not r5c3.",
			"Suppose r5c5.",
			"  the 3 at r4c4 has too few left (see r5c5), which cannot be.",
			"So not r5c5.",
			"light at r5c4 needs all that it has left, so r5c4.",
		}},
		{loadLoop(
			"3..",
			"..1",
			"333",
		), []string{
			"the 3 at r1c1 takes [1 2] of r1c1 top, r1c1 left, which it shares with the top left corner of r1c1, so r1c1 top.",
		}},
		{loadQueens(
			"aabb",
			"cbbb",
			"ccdb",
			"ccdd",
		), []string{
			"region 1 takes [1] of r1c1, r1c2, which it shares with touch at r1c1, so not r2c1, not r2c2.",
			"row 2 takes [1] of r2c3, r2c4, which it shares with touch at r2c3, so not r3c3.",
			"region 4 takes [1] of r4c3, r4c4, which it shares with row 4, so not r4c2.",
			"Suppose r2c3.",
			"  column 2 has too few left (see r2c3), which cannot be.",
			"So not r2c3.",
			"row 2 needs all that it has left, so r2c4.",
		}},
	} {
		if got := saySteps(hintOf(t, c.puzzle.puzzle(t), deduce.OnlyTrue).Steps); !slices.Equal(got, c.want) {
			t.Errorf("the hint is %q, want %q", got, c.want)
		}
	}
}

func TestEveryPatternIsNamedInSomeSudoku(t *testing.T) {
	for pattern, board := range map[deduce.Pattern]string{
		deduce.HiddenSingle: ".2.3..5.8..........315..64.7..6...9.3.6...7.5.5...8..3.65..432..........9.2..6.5.",
		deduce.NakedSingle:  ".27.563...63.2...5..4....267.82...6.21.....7......79.2.7.5621..6.1.7.25...23816.7",
		deduce.Pointing:     "62.34.5.85..86..3.8315..64.7.8653.9.3.6...78525...8.63165.8432.4.3..5..69.2.36.5.",
		deduce.Claiming:     ".4...2675637541298..5.67134.7..5.96..592.6487..6.7.51.714.2.35.5637.482..9...574.",
		deduce.NakedPair:    ".5.8...6382.3..4....3.4....2..1539461497..532536..4..1....1.327..26.9154.1...7698",
		deduce.NakedTriple:  ".3..5.....14..2.5.5..41.37..5.841.271.852..344..9.3.8..8...5..3...1..29.....9..6.",
		deduce.HiddenPair:   "62.34.5.85..86..3.83152.64.7.8653.9.3.6..278525...8.63165.8432.4.32.5..69.2136.5.",
		deduce.HiddenTriple: "6..3817...3..5.6141276493852......4.7..8.5..3.9......7...9...7.471.68.3......3..8",
		deduce.HiddenQuad:   "..9741..6...8.21.....5.3..74256387196139275489784153625..386.....6254...8.21796..",
		deduce.XWing:        "64.359..1..1.275....58..9..1..5364.9.5.7..68.46.298.15.....51..8169732545..1.2.96",
		deduce.Swordfish:    "7..21..95..5.9.72.9.25.7.162..354.7.59376814248792165367.1.523..2..395.735..72..1",
		deduce.Jellyfish:    "69..21..8..2.4....3..5...122516...437..4.528184.1.26...28..31.4...2548..4..81..27",
		deduce.XYWing:       "1.8.4..363.6.7.4154....1..96...1..9791.2.7...837.5...128179....563124978749.8.1.2",
	} {
		hint := hintOf(t, loadSudoku(board).puzzle(t), deduce.OnlyTrue)
		if !slices.ContainsFunc(hint.Steps, func(s deduce.Step) bool { return s.Pattern() == pattern }) {
			t.Errorf("the hint has no %s:\n%s", pattern, sayHint(hint))
		}
	}
}

// A naked quad is hardly ever the easiest way on in a Sudoku, so this step is written out.
func TestANakedQuadIsNamed(t *testing.T) {
	quad := deduce.Step{
		Shape:  deduce.Cover,
		Rules:  slices.Repeat([]deduce.Rule{{Form: deduce.OneValueRule}}, 4),
		Within: slices.Repeat([]deduce.Rule{{Form: deduce.DifferentRule}}, 4),
		Sets:   []deduce.Fact{{}},
	}
	if got := quad.Pattern(); got != deduce.NakedQuad {
		t.Errorf("the pattern is %q", got)
	}
}

func TestHardSudokusNeedOnlyNamedPatterns(t *testing.T) {
	for seed := range 15 {
		puzzle := puzzleOf(t, menuItem{gameNamed("Sudoku"), 9, "hard"}.deal(t, seed))
		follow(t, puzzle, deduce.OnlyTrue, func(_ []deduce.Fact, hint deduce.Hint) {
			for _, s := range hint.Steps {
				if p := s.Pattern(); p == deduce.NoPattern || p == deduce.XYWing {
					t.Fatalf("game %d needs more than locked candidates, subsets and fish:\n%s", seed, sayHint(hint))
				}
			}
		})
	}
}

func twoLamps(t *testing.T) *deduce.Puzzle {
	t.Helper()
	return loadLightUp(
		".2.",
		"###",
	).puzzle(t)
}

func TestAHintSaysFirstWhatIsWrong(t *testing.T) {
	onWall, crossed := mark(2, 2, true), mark(1, 3, false)
	hint := hintOf(t, twoLamps(t), deduce.TrueOrFalse, mark(1, 1, true), onWall, crossed, mark(2, 1, false))
	if !slices.Equal(hint.Wrong, []deduce.Fact{onWall, crossed}) || hint.Steps != nil {
		t.Errorf("the hint is %+v, want only the lamp on the wall and the cross on a lamp", hint)
	}
}

func TestASolvedPuzzleHasNoHint(t *testing.T) {
	_, err := twoLamps(t).Hint(t.Context(), []deduce.Fact{mark(1, 1, true), mark(1, 3, true)}, deduce.TrueOrFalse)
	if !errors.Is(err, deduce.ErrNoMove) {
		t.Errorf("the error is %v, want ErrNoMove", err)
	}
}

func TestASideHasTwoNames(t *testing.T) {
	puzzle := loadLoop("33").puzzle(t)
	between := []deduce.Fact{
		{Choice: deduce.Choice{Square: square{Col: 0}, Side: deduce.Right}, True: true},
		{Choice: deduce.Choice{Square: square{Col: 1}, Side: deduce.Left}, True: true},
	}
	if wrong := puzzle.Wrong(between); !slices.Equal(wrong, between) {
		t.Errorf("%v is wrong, want the middle side by both its names", wrong)
	}
}

// Seven pigeons sit in six holes, unless one more choice is true. No supposition sees that.
func TestSearchIsTheLastResort(t *testing.T) {
	const holes = 6
	r := deduce.NewRules(holes+2, holes)
	escape := deduce.Marks(square{Row: holes + 1})
	for pigeon := range holes + 1 {
		r.AtLeast(name{Kind: "pigeon", Number: pigeon}, append(deduce.Marks(r.Row(pigeon)...), escape...), 1)
	}
	for hole := range holes {
		r.Count(name{Kind: "hole", Number: hole}, deduce.Marks(r.Block(0, hole, holes+1, 1)...), 0, 1)
	}
	for _, seat := range deduce.Marks(r.Block(0, 0, holes+1, holes)...) {
		r.Count(name{Kind: "seat or escape"}, append(escape, seat), 0, 1)
	}
	hint := hintOf(t, loaded{rules: r}.puzzle(t), deduce.OnlyTrue)
	if hint.Move.Choice != escape[0] || hint.Steps[0].Shape != deduce.Search || hint.Rung != deduce.LongSupposition {
		t.Errorf("the hint is\n%s", sayHint(hint))
	}
}

func TestWorkStopsWhenItsContextEnds(t *testing.T) {
	l := loadPicture(t, drawing(50, 60, 0)...)
	puzzle := l.puzzle(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, ofPuzzle := l.rules.Puzzle(ctx, l.clues)
	_, ofHint := puzzle.Hint(ctx, nil, deduce.TrueOrFalse)
	_, ofRung := puzzle.Rung(ctx)
	for _, err := range []error{ofPuzzle, ofHint, ofRung} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the error is %v, want that of the context", err)
		}
	}
}

func TestManyGoroutinesMayShareRulesAndAPuzzle(t *testing.T) {
	rules := calcudoku(5, newOperations())
	work := func(shared *deduce.Puzzle) (*deduce.Puzzle, string) {
		deal, _ := deduce.Dealer{Level: rungs(3, 4), Random: random(1)}.Deal(t.Context(), rules)
		own, _ := rules.Puzzle(t.Context(), deal.Clues)
		hint, _ := cmp.Or(shared, own).Hint(t.Context(), nil, deduce.OnlyTrue)
		return own, sayHint(hint)
	}
	shared, want := work(nil)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if _, got := work(shared); got != want {
				t.Errorf("the hint is\n%s\nwant\n%s", got, want)
			}
		})
	}
	group.Wait()
}
