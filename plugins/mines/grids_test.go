package mines

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestHexagonsHaveSixNeighbours(t *testing.T) {
	g := inProgressOn(t, grid.Hexagons,
		". . . . .",
		" . * . . .",
		". . . . .",
		" . . . . *")
	g.Play(moveAt(verbOpen, 1, 5))
	wantSquares(t, g,
		"..100",
		"1.100",
		"01101",
		"0001.")
	g.Play(moveAt(verbMark, 2, 2))
	g.Play(moveAt(verbChord, 1, 3))
	wantSquares(t, g,
		".1100",
		"1F100",
		"01101",
		"0001.")
}

func TestOppositeRimsTouch(t *testing.T) {
	g := inProgressOn(t, grid.Wrapped,
		"*....",
		".....",
		"..*..",
		".....",
		".....")
	g.Play(moveAt(verbOpen, 4, 5))
	wantSquares(t, g,
		"F1001",
		"12111",
		"01F10",
		"01110",
		"11001")
	if got := g.field.BBBV(); got != 1 {
		t.Errorf("3BV is %d, want 1", got)
	}
}

func TestTheFrameworkDrawsTheGridThatIsPlayed(t *testing.T) {
	for _, kind := range grid.Kinds() {
		g := dealt(t, 1, optionSize, "5x4/3", optionGrid, kind.String())
		for square := range g.field.Squares() {
			var drawn []int
			for _, p := range g.Layout().Grid.Neighbours(g.point(square), 4, 5) {
				drawn = append(drawn, g.square(p))
			}
			slices.Sort(drawn)
			if played := g.field.Neighbours(square, new([8]int)); g.field.Kind != kind || !slices.Equal(drawn, played) {
				t.Errorf("%s: square %d is drawn beside %v, and plays beside %v", kind, square, drawn, played)
			}
		}
	}
}

func TestTheStartIsEmptyOnTheSmallestAndDensestBoards(t *testing.T) {
	for _, kind := range grid.Kinds() {
		for _, c := range []struct {
			size, guessing string
			mines          int
		}{{"4x4/7", "1", 7}, {"4x4/6", "0", 6}, {"5x4/11", "1", 11}} {
			for square := range 16 {
				start := framework.Point{Row: square / 4, Col: square % 4}
				g := dealtFrom(t, framework.Setup{Number: 1 + square, FirstSquare: &start,
					Options: optionsOf(optionGrid, kind.String(), optionSize, c.size, optionGuessing, c.guessing, optionFirstClick, firstSafe)})
				g.Play(framework.Move{Verb: verbOpen, At: start})
				if g.Cell(start).Char != '0' || g.field.Mines() != c.mines {
					t.Errorf("%s %s: the start at %v shows %c, among %d mines", kind, c.size, start, g.Cell(start).Char, g.field.Mines())
				}
			}
		}
	}
}

// Saved games and scores hold only a number, so these must never change.
func TestBoardsOnOtherGridsAreFrozen(t *testing.T) {
	for _, c := range []struct{ grid, logic, size, want string }{
		{"hex", "", "4x4/7", "da68eee7 27d3f436 85f46001 c96ec89a"},
		{"hex", "", "30x16/99", "cc69964b 4dc4fc8d 2d9737d7 42694939"},
		{"hex", "any", "4x4/6", "9fad60af 2b0c26b4 9fad60af 69041418"},
		{"hex", "any", "9x9/10", "3bb403cc af5fa741 af20f78d cbc6c156"},
		{"hex", "any", "30x16/80", "1d98974b 71baad41 a16ccabb a55a93ab"},
		{"hex", "any", "30x16/173", "cf0356ff 464a983e 9e0e1120 c959fa0b"},
		{"hex", "any", "200x100/4000", "4494f4a1 2d58f069 b18a2055 3a5cdc4e"},
		{"hex", "basic", "30x16/99", "ed738597 be5d1b95 c44e4867 3b542d9c"},
		{"hex", "patterns", "9x9/10", "8a62c65e f037f331 e3519cae 49b71604"},
		{"hex", "patterns", "30x16/99", "439962d1 d4b630e8 4b584bac bd9754ae"},
		{"hex", "deep", "9x9/10", "6a3fdbf8 d42238f6 31a251bf 4209a134"},
		{"hex", "deep", "30x16/99", "ed0381fa 6f9866f1 b95cf85e 05ebac8f"},
		{"hex", "deep", "60x50/600", "e91c3144 11d348cb 0a42e4c8 969cc234"},
		{"wrap", "", "4x4/7", "ac1a0b79 ac1a0b79 ac1a0b79 0f40fe8f"},
		{"wrap", "", "30x16/99", "440e006d 0d63dd2d 1f344874 f9fc4637"},
		{"wrap", "any", "4x4/6", "220deeea bdba10e0 8e3cfaff 9a13c4c4"},
		{"wrap", "any", "9x9/10", "78faffa1 98c594fb 757e6872 bf0ff4e5"},
		{"wrap", "any", "30x16/80", "bc45e311 43d9a651 d8715f1a 54e21304"},
		{"wrap", "any", "30x16/173", "7656fa78 61140bbc c5cbd489 d58cf7b7"},
		{"wrap", "any", "200x100/4000", "adc2e1ce bcf8ce51 2e7436d8 d7eb9458"},
		{"wrap", "basic", "30x16/99", "0cda78cc cdc53b4e b77df2a9 635d2263"},
		{"wrap", "patterns", "9x9/10", "ca17ebef cce55f99 54180e59 f97ff249"},
		{"wrap", "patterns", "30x16/99", "f9ab8f40 d9ff01cd c66812d0 8f3038db"},
		{"wrap", "deep", "9x9/10", "f405e1e4 917340ba e81f9adf 0d337549"},
		{"wrap", "deep", "30x16/99", "8f1d735a 6aca3d10 4bd4f3b4 27857cdb"},
		{"wrap", "deep", "60x50/600", "b043e77c f54f68cf 581c207b 539407f5"},
	} {
		var digests []string
		for _, setup := range []framework.Setup{
			{Number: 1}, {Number: 42}, {Number: 5000}, {Number: 42, FirstSquare: &framework.Point{Row: 0, Col: 3}},
		} {
			setup.Options = optionsOf(optionGrid, c.grid, optionSize, c.size)
			if c.logic != "" {
				setup.Options[optionGuessing], setup.Options[optionLogic] = "0", c.logic
			}
			if setup.FirstSquare != nil {
				setup.Options[optionFirstClick] = firstAnywhere
			}
			digests = append(digests, digestOf(dealtFrom(t, setup)))
		}
		if got := strings.Join(digests, " "); got != c.want {
			t.Errorf("%s %s with logic %q: got %q, want %q", c.grid, c.size, c.logic, got, c.want)
		}
	}
}

func TestAGameNumberGivesNoOtherGridAway(t *testing.T) {
	squares := dealt(t, 1, optionSize, "9x9/10").field.Layout()
	if wrapped := dealt(t, 1, optionSize, "9x9/10", optionGrid, "wrap").field.Layout(); slices.Equal(squares.Mined, wrapped.Mined) {
		t.Error("game 1 has the same mines on both grids")
	}
}

func TestOnlyOtherGridsHaveScoreTablesOfTheirOwn(t *testing.T) {
	for value, want := range map[string][]string{"square": nil, "": nil, "hex": {optionGrid, "hex"}, "WRAP": {optionGrid, "wrap"}} {
		got := setting(optionsOf(optionSize, "9x9/10", optionGrid, value))
		if want := optionsOf(append(want, optionSize, "9x9/10")...); !maps.Equal(got, want) {
			t.Errorf("the grid %q has the score table %v, want %v", value, got, want)
		}
	}
}

func TestEachGridHasItsOwnLimitsOfLogic(t *testing.T) {
	for _, c := range []struct{ grid, logic, size, want string }{
		{"hex", "any", "30x16/173", ""},
		{"hex", "patterns", "30x16/115", ""},
		{"hex", "patterns", "30x16/116", "with the grid hex, a 30x16 board with 116 mines cannot have the logic patterns: want 8 to 115 mines, or the logic any"},
		{"hex", "deep", "9x9/10", ""},
		{"hex", "deep", "8x8/10", "with the grid hex, a 8x8 board is too small for the logic deep: want sides of at least 9, or the logic any"},
		{"wrap", "basic", "4x100/128", ""},
		{"wrap", "basic", "4x101/40", "with the grid wrap, a 4x101 board is too small for the logic basic: want sides of at least 5, or the logic any"},
		{"wrap", "deep", "9x9/9", "with the grid wrap, a 9x9 board with 9 mines cannot have the logic deep: want 10 to 29 mines, or the logic any"},
	} {
		got := ""
		if err := check(optionsOf(optionGrid, c.grid, optionSize, c.size, optionGuessing, "0", optionLogic, c.logic)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// anyPosition draws a small game on any grid, with some safe squares open and some mines flagged.
func anyPosition(t *rapid.T) *game {
	layout := core.Layout{Grid: grid.Grid{
		Rows: rapid.IntRange(2, 5).Draw(t, "rows"), Cols: rapid.IntRange(2, 5).Draw(t, "cols"),
		Kind: rapid.SampledFrom([]grid.Kind{grid.Hexagons, grid.Wrapped}).Draw(t, "grid"),
	}}
	random := framework.Setup{Number: rapid.Int().Draw(t, "seed")}.Rand()
	layout.Mined = make([]bool, layout.Squares())
	for square := range layout.Mined {
		layout.Mined[square] = random.IntN(4) == 0
	}
	// One safe square stays closed, so that the game goes on.
	spared := random.IntN(layout.Squares())
	layout.Mined[spared] = false
	g := &game{field: core.NewField(layout), start: noStart}
	for square, mined := range layout.Mined {
		switch {
		case square == spared || random.IntN(2) == 0:
		case mined:
			g.field.Mark(square, false)
		default:
			g.field.Show(square)
		}
	}
	return g
}

func TestOddsHintsAndVerdictsAgreeWithBruteForceOnOtherGrids(t *testing.T) {
	rapid.Check(t, func(draws *rapid.T) {
		g := anyPosition(draws)
		if fault := faultAgainstBruteForce(t, g); fault != "" {
			draws.Fatalf("%s in\n%s", fault, g.seen().Text())
		}
	})
}

func faultAgainstBruteForce(t *testing.T, g *game) string {
	b, odds := bruteOf(g), advised(t, probabilities, g).Odds
	safe, led := b.safe(), advised(t, hint, g).Lists[0].Squares
	if len(led) > 0 != (len(safe) > 0) || slices.ContainsFunc(led, func(p framework.Point) bool { return !slices.Contains(safe, g.square(p)) }) {
		return fmt.Sprintf("the hint leads to %v, but the safe squares are %v", led, safe)
	}
	for square := range g.field.Squares() {
		if g.field.TileState(square) == core.OPEN {
			continue
		}
		risk := b.risk(square)
		if got, _ := odds(g.point(square)); math.Abs(got-risk) > 1e-9 {
			return fmt.Sprintf("square %d has odds %v, want %v", square, got, risk)
		}
		got := judged(t, g, framework.Move{Verb: verbOpen, At: g.point(square)})
		if want := labelOf(risk, len(safe) > 0); g.field.CanOpen(square) && (got.Label != want || math.Abs(got.Risk-risk) > 1e-9) {
			return fmt.Sprintf("opening square %d is %+v, want a %s with risk %v", square, got, want, risk)
		}
	}
	return ""
}
