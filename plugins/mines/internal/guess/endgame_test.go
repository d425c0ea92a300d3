package guess

import "testing"

func TestAnIslandIsNeverPlayedTooSoon(t *testing.T) {
	islands := 0
	smallEndgames(t, 1000, func(g *guesser, regret func(int) int) {
		if square := g.onIsland(); square != none {
			islands++
			if regret(square) != 0 {
				t.Fatalf("%v: square %d wins %d layouts too few", g.Position, square, regret(square))
			}
		}
	})
	if islands < 50 {
		t.Errorf("there were only %d islands: want enough to test them", islands)
	}
}

func TestAnUnavoidable5050ComesBeforeASaferSquare(t *testing.T) {
	wantCrossed(t, 8,
		"xx*.........",
		"13*.........",
		"012.........")
}

func TestASearchBeyondItsBudgetGivesNoAnswer(t *testing.T) {
	smallEndgames(t, 20, func(g *guesser, _ func(int) int) {
		g.searchSteps = 1
		if g.inEndgame() != none {
			t.Fatalf("%v: got an answer from one step", g.Position)
		}
	})
}
