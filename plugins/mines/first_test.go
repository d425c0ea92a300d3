package mines

import (
	"slices"
	"testing"

	"example.com/gridgame/framework"
)

func dealtWith(t *testing.T, number int, start *framework.Point, firstClick string) *game {
	values := framework.Options{optionSize: "8x8", optionDifficulty: "3", optionFirstClick: firstClick}
	dealt, err := deal(t.Context(), framework.Setup{Number: number, Options: values, FirstSquare: start})
	if err != nil {
		t.Fatal(err)
	}
	return dealt.(*game)
}

func TestASafeFirstClickKeepsTheNumberedBoardUnlessItWouldLose(t *testing.T) {
	spared := 0
	for number := 1; number <= 50; number++ {
		corner := framework.Move{Verb: verbOpen}
		marked, safe := dealtWith(t, number, nil, "0"), dealtWith(t, number, nil, firstSafe)
		mined := marked.field.Layout().Mined
		if !slices.Equal(safe.field.Layout().Mined, mined) || safe.dealsAround(corner, false) != mined[0] || marked.dealsAround(corner, false) || safe.Layout().Home != (framework.Point{Row: 3, Col: 3}) {
			t.Fatalf("game %d differs from the marked one", number)
		}
		if !mined[0] {
			if verdict, _ := safe.Judge(t.Context(), corner, framework.Thorough); verdict.Mistake || verdict.Risk > 0 {
				t.Errorf("game %d faults its first click: %+v", number, verdict)
			}
			continue
		}
		spared++
		again, anywhere := dealtWith(t, number, &corner.At, firstSafe), dealtWith(t, number, &corner.At, firstAnywhere)
		if !slices.Equal(again.field.Layout().Mined, anywhere.field.Layout().Mined) {
			t.Errorf("game %d is not dealt again as with anywhere", number)
		}
		safe.Play(framework.Move{Verb: verbOpen, At: safe.Layout().Home})
		if safe.dealsAround(corner, false) {
			t.Errorf("game %d spares a second click", number)
		}
	}
	if spared == 0 {
		t.Error("no corner had a mine")
	}
}

func TestAClickOnANumberFlagsAroundItOnlyIfThatIsChosen(t *testing.T) {
	for value, want := range map[string]int{"0": 0, "1": 2} {
		for _, verb := range []string{verbChord, verbMark} {
			setup := exercise("12221", "1**.*", "2....", "1*...")
			setup.Options = framework.Options{optionFlagAround: value}
			g, err := deal(t.Context(), setup)
			if err != nil {
				t.Fatal(err)
			}
			g.Play(framework.Move{Verb: verb, At: framework.Point{Col: 2}}) // It touches three closed squares.
			g.Play(framework.Move{Verb: verb, At: framework.Point{Col: 1}})
			if got := g.(*game).field.Flags(); got != want {
				t.Errorf("%s with %s sets %d flags", verb, value, got)
			}
		}
	}
}
