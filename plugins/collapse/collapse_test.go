package collapse

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func TestContract(t *testing.T) {
	err := plugintest.Check(plugin(),
		framework.Options{optionSize: "4", optionColors: "7"},
		framework.Options{optionSize: "30x5", optionColors: "5"})
	if err != nil {
		t.Fatal(err)
	}
}

func TestBothEndingsAreSaved(t *testing.T) {
	saves := plugin().Scoring.Saves
	if !saves(framework.Solved) || !saves(noPossibleMoves) || saves(framework.Playing) {
		t.Error("want both endings saved, and no game in progress")
	}
}
