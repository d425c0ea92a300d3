package mines

import (
	"maps"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func TestPluginKeepsTheContract(t *testing.T) {
	err := plugintest.Check(plugin(),
		framework.Options{optionSize: "4x4/1", optionQuestions: "1"},
		framework.Options{optionSize: "30x16/99", optionFirstClick: "1"},
		framework.Options{optionGuessing: "0"},
		framework.Options{optionGrid: "hex", optionGuessing: "0"},
		framework.Options{optionGrid: "wrap", optionSize: "4x4/6", optionFirstClick: "1"},
		framework.Options{optionGuessing: "0", optionFirstClick: "1"})
	if err != nil {
		t.Fatal(err)
	}
}

func TestButtonsHaveThePromisedKeys(t *testing.T) {
	for _, want := range []framework.Button{
		{Label: "Restart", Key: 'R'},
		{Label: "New Game", Key: 'N'},
		{Label: "Select Game", Key: 'G'},
		{Label: "Scores", Key: 'S'},
		{Label: "About", Key: 'A', Hidden: true},
		{Label: "Cheat", Key: 'C', Hidden: true},
		{Label: "Easy", Key: 'E', Hidden: true},
	} {
		if got := buttonCalled(t, want.Label); got.Key != want.Key || got.Hidden != want.Hidden {
			t.Errorf("%s has Alt-%c and Hidden %t", got.Label, got.Key, got.Hidden)
		}
	}
}

func buttonCalled(t *testing.T, label string) framework.Button {
	t.Helper()
	buttons := plugin().Buttons
	at := slices.IndexFunc(buttons, func(b framework.Button) bool { return b.Label == label })
	if at < 0 {
		t.Fatalf("there is no button %s", label)
	}
	return buttons[at]
}

func TestALeftClickOpensBeforeItChords(t *testing.T) {
	for click, want := range map[framework.Click][]string{
		framework.LeftClick:   {"open", "chord"},
		framework.RightClick:  {"mark"},
		framework.MiddleClick: {"chord"},
	} {
		var got []string
		for _, verb := range plugin().Verbs {
			if verb.Clicks&click != 0 {
				got = append(got, verb.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("click %d means %q, want %q", click, got, want)
		}
	}
}

func TestEasyDealsOneMineInTheCornerAndNoStartSquare(t *testing.T) {
	var variant string
	buttonCalled(t, "Easy").Do(&framework.Host{Vary: func(v string) { variant = v }})
	for _, setup := range []framework.Setup{
		{Number: 7, Options: optionsOf(optionSize, "5x4")},
		{Number: 7, Options: optionsOf(optionSize, "5x4", optionFirstClick, "1")},
		{Board: "..*..\n.....\n*...*\n.....\n"},
	} {
		setup.Variant = variant
		g := dealtFrom(t, setup)
		wantSquares(t, g, ".....", ".....", ".....", ".....")
		g.Play(moveAt(verbOpen, 4, 5))
		wantSquares(t, g,
			"F1000",
			"11000",
			"00000",
			"00000")
	}
}

func TestScoresAreSetApartByWhatMakesABoardHard(t *testing.T) {
	for _, c := range []struct{ options, want framework.Options }{
		{
			optionsOf(optionSize, "8x8", optionDifficulty, "2", optionQuestions, "1", optionFirstClick, "1"),
			framework.Options{optionSize: "8x8", optionDifficulty: "2"},
		},
		{
			optionsOf(optionSize, "9x9/10", optionDifficulty, "2", optionGuessing, "0"),
			framework.Options{optionSize: "9x9/10", optionGuessing: "0"},
		},
	} {
		if got := plugin().Scoring.Setting(c.options); !maps.Equal(got, c.want) {
			t.Errorf("%v ranks under %v, want %v", c.options, got, c.want)
		}
	}
}
