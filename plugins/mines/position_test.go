package mines

import (
	"math"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func loadedPosition(t *testing.T, file string) *game {
	t.Helper()
	board, err := readText([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return dealtFrom(t, framework.Setup{Board: board})
}

func TestAPositionCanBeFlaggedAndStudiedButNotOpened(t *testing.T) {
	for _, file := range []string{"01...\n12...\nF....\n3 mines", `{"mines":3,"rows":["01...","12...","F...."]}`} {
		g := loadedPosition(t, file)
		wantSquares(t, g, "01...", "12...", "F....")
		safe := moveAt(verbOpen, 3, 3)
		if got := advised(t, hint, g).Lists[0].Squares; len(got) != 1 || got[0] != safe.At {
			t.Errorf("the hint leads to %v, want %v", got, safe.At)
		}
		if odds, _ := advised(t, probabilities, g).Odds(moveAt(verbOpen, 1, 5).At); math.Abs(odds-1.0/6) > 1e-12 {
			t.Errorf("got odds %v, want 1/6", odds)
		}
		opened, flagged := g.Play(safe), g.Play(moveAt(verbMark, 1, 3))
		if opened || !flagged || g.Objection(t.Context(), safe) == "" {
			t.Errorf("opened: %v, flagged: %v, objection: %q", opened, flagged, g.Objection(t.Context(), safe))
		}
		wantSquaresThrough(t, cheat, g, "01F..", "12...", "F....")
	}
}

func TestAPositionWithNoSafeSquareLeftHasNoHint(t *testing.T) {
	for _, file := range []string{"mines 1\n1.", "mines 0\n00", "mines 2\n.."} {
		if advice := advised(t, hint, loadedPosition(t, file)); advice.Message != "No safe square is left to open." || advice.Suggest != nil {
			t.Errorf("%q: got %+v", file, advice)
		}
	}
}

func TestAnImpossiblePositionIsRefused(t *testing.T) {
	for _, file := range []string{"mines 2\n.1.", "mines 1\n3.", "mines 9\n.."} {
		if _, err := readText([]byte(file)); err == nil || !strings.Contains(err.Error(), "the position is impossible") {
			t.Errorf("%q: got error %v", file, err)
		}
	}
}

func TestAPositionFromASpreadsheetOpensAndOneWithHashesDoesNot(t *testing.T) {
	wantSquares(t, loadedPosition(t, "mines;1;\n1;.;.\n1;.;.\n"), "1..", "1..")
	if _, err := readText([]byte("mines 1\n1.##\n1.##\n")); err == nil || !strings.Contains(err.Error(), "line 2: square 3 is '#'") {
		t.Errorf("got error %v, want a refusal of line 2", err)
	}
}

func TestACopiedPositionGetsTheSameHelp(t *testing.T) {
	g := dealt(t, 7, optionSize, "9x9/16")
	for g.field.Open(g.start); g.State() == framework.Playing; {
		copied := loadedPosition(t, g.seen().Text())
		copied.last = g.last
		got, want := advised(t, hint, copied), advised(t, hint, g)
		if got.Message != want.Message || *got.Suggest != *want.Suggest {
			t.Fatalf("in\n%s\ngot  %+v\nwant %+v", g.seen().Text(), got, want)
		}
		g.Play(*want.Suggest)
	}
}
