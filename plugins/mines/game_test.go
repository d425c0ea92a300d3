package mines

import (
	"slices"
	"testing"

	"example.com/gridgame/framework"
)

func wantCounters(t *testing.T, g *game, state framework.State, remaining, revealed, mines int) {
	t.Helper()
	want := []framework.Stat{{Name: "Remaining", Value: remaining}, {Name: "Revealed", Value: revealed}, {Name: "Mines", Value: mines}}
	if g.State() != state || !slices.Equal(g.Status(), want) || g.Score() != revealed {
		t.Errorf("%s with %v and %d points, want %s with %v", g.State(), g.Status(), g.Score(), state, want)
	}
}

// twoCorners returns this game, whose mines are in the upper left and lower right:
//
//	....
//	111.
//	001.
func twoCorners(t *testing.T) *game {
	t.Helper()
	g := loadedBoard(t, "*...", "....", "...*")
	g.Play(moveAt(verbOpen, 3, 1))
	return g
}

func TestStatusFollowsAGameToItsWin(t *testing.T) {
	g := twoCorners(t)
	wantCounters(t, g, framework.Playing, 4, 6, 2)
	g.Play(moveAt(verbMark, 1, 1))
	wantCounters(t, g, framework.Playing, 4, 6, 1)
	if g.Play(moveAt(verbOpen, 2, 2)) {
		t.Error("the verb open chords")
	}
	g.Play(moveAt(verbChord, 2, 2))
	wantCounters(t, g, framework.Solved, 0, 10, 0)
	wantSquares(t, g,
		"F100",
		"1111",
		"001F")
}

func TestALossChangesNoCounter(t *testing.T) {
	g := twoCorners(t)
	for col := 2; col <= 4; col++ {
		g.Play(moveAt(verbMark, 1, col))
	}
	wantCounters(t, g, framework.Playing, 4, 6, -1)
	g.Play(moveAt(verbChord, 2, 1))
	wantCounters(t, g, framework.Failed, 4, 6, -1)
}

func TestQuestionMarksAreOffUnlessChosen(t *testing.T) {
	g := dealtFrom(t, framework.Setup{Board: "*.", Options: optionsOf()})
	g.Play(moveAt(verbMark, 1, 1))
	g.Play(moveAt(verbMark, 1, 1))
	wantSquares(t, g, "..")
}

func TestReachIsWhatAMoveWouldOpen(t *testing.T) {
	g := twoCorners(t)
	g.Play(moveAt(verbMark, 1, 1))
	for m, want := range map[framework.Move][]framework.Point{
		moveAt(verbOpen, 1, 4):  {{Row: 0, Col: 3}},
		moveAt(verbOpen, 1, 1):  nil,
		moveAt(verbOpen, 2, 2):  nil,
		moveAt(verbChord, 2, 2): {{Row: 0, Col: 1}, {Row: 0, Col: 2}},
		moveAt(verbChord, 3, 3): {{Row: 1, Col: 3}, {Row: 2, Col: 3}},
		moveAt(verbChord, 1, 4): nil,
	} {
		if got := g.Reach(m); !slices.Equal(got, want) {
			t.Errorf("%v reaches %v, want %v", m, got, want)
		}
	}
}

func TestOnlyOpeningASquareChoosesTheStart(t *testing.T) {
	g := dealt(t, 1, optionSize, "4x4/5", optionFirstClick, "1")
	if !g.Play(moveAt(verbMark, 1, 1)) || g.Play(moveAt(verbOpen, 4, 4)) {
		t.Error("want flags, but no opening, before the mines are laid")
	}
	wantCounters(t, g, framework.Playing, 11, 0, 4)
	for m, want := range map[framework.Move]bool{
		moveAt(verbOpen, 4, 4):  true,
		moveAt(verbOpen, 1, 1):  false,
		moveAt(verbMark, 4, 4):  false,
		moveAt(verbChord, 4, 4): false,
	} {
		if got := g.dealsAround(m, true); got != want {
			t.Errorf("Starts(%v) is %t", m, got)
		}
	}
	if dealt(t, 1, optionSize, "4x4/5").dealsAround(moveAt(verbOpen, 1, 1), true) {
		t.Error("a board with a marked start is laid again")
	}
}
