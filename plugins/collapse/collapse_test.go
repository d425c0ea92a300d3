package collapse

import (
	"slices"
	"testing"
	"time"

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

func TestRanksByScoreThenTime(t *testing.T) {
	ranked := []framework.Result{
		{State: framework.Solved, Score: 100, Time: time.Minute},
		{State: framework.Solved, Score: 100, Time: time.Hour},
		{State: noPossibleMoves, Score: 97, Time: time.Second},
	}
	got := []framework.Result{ranked[2], ranked[1], ranked[0]}
	slices.SortFunc(got, plugin().Scoring.Compare)
	if !slices.Equal(got, ranked) {
		t.Errorf("ranked %v, want %v", got, ranked)
	}
}
