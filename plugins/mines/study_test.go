package mines

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
)

func TestOnlyCertaintyIsNoneOrAllPercent(t *testing.T) {
	for odds, want := range map[float64]string{
		0: "0%", 1e-300: "under 1%", 0.0099: "under 1%", 0.01: "1%", 0.125: "13%", 0.99: "99%", 0.9951: "over 99%", 1: "100%",
	} {
		if got := say.Percent(odds).Error(); got != want {
			t.Errorf("%v is %q, want %q", odds, got, want)
		}
	}
}

// tangled returns a game with numbers all over the board, each linked to its
// neighbours and none enough to prove anything.
func tangled(t *testing.T) *game {
	g := dealt(t, 1, optionSize, "60x60/1300")
	g.start = noStart
	for square := range g.field.Squares() {
		row, col := g.field.RowCol(square)
		clue, safe := g.field.Tile(square).(core.Clue)
		if safe && row%2 == 1 && col%2 == 1 && max(row, col) < 59 && clue >= 2 && clue <= 5 {
			g.field.Open(square)
		}
	}
	return g
}

func TestTooHardIsSaidPlainly(t *testing.T) {
	g := tangled(t)
	for name, adviser := range map[string]framework.Adviser{"hint": hint, "must I guess": mustGuess, "probabilities": probabilities} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			advice := advised(t, adviser, g)
			if !strings.HasPrefix(advice.Message, "This position is too hard") {
				t.Errorf("got %q", advice.Message)
			}
			if advice.Suggest != nil && !g.Clone().Play(*advice.Suggest) {
				t.Errorf("%v changes nothing", *advice.Suggest)
			}
			if advice.Odds != nil {
				if odds, shown := advice.Odds(framework.Point{}); shown {
					t.Errorf("an estimate of %v is passed off as exact", odds)
				}
			}
		})
	}
	if verdict := judged(t, g, moveAt(verbOpen, 1, 1)); verdict.Label != labelTooHard || verdict.Mistake {
		t.Errorf("got %+v, want no verdict", verdict)
	}
}

func TestSimpleStepsWorkWhereThePositionIsTooHard(t *testing.T) {
	g := tangled(t)
	for square := range g.field.Squares() {
		if g.field.Tile(square) == core.Clue(0) {
			g.field.Open(square)
			break
		}
	}
	if knowledge := g.study(); knowledge.Complete(t.Context()) != nil || !knowledge.TooHard() {
		t.Fatal("the position is not too hard")
	}
	advice := advised(t, hint, g)
	if safe := advice.Lists[0].Squares; len(safe) == 0 || g.field.Tile(g.square(safe[0])) == (core.Mine{}) {
		t.Errorf("got %q, want a certain step", advice.Message)
	}
}

func TestTheHelpsWorkOnTheLargestBoard(t *testing.T) {
	g := dealt(t, 1, optionSize, "1000x1000/150000", optionGuessing, "0")
	for range 3 {
		move := *advised(t, hint, g).Suggest
		if verdict := judged(t, g, move); verdict.Mistake || verdict.Label == labelForced || !g.Play(move) {
			t.Fatalf("%v is no step forward: %+v", move, verdict)
		}
	}
}
