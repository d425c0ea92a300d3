package mines

import (
	"maps"
	"testing"
	"time"

	"example.com/gridgame/framework"
)

func TestMeasureGivesEveryFigureOfAGameThatIsNotWon(t *testing.T) {
	g := inProgress(t, "01*.*..")
	got := g.figures(framework.Effort{Took: 2 * time.Second, Moves: 9, Clicks: framework.Clicks{Left: 5, Right: 2, Double: 1, Effective: 4}})
	want := map[string]float64{
		"mines": 2, "bbbv": 3, "solved_bbbv": 1, "zini": 3, "bbbv_per_second": 0.5,
		"ioe": 0.125, "throughput": 0.25, "correctness": 0.5, "estimated_seconds": 6,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, metric := range metrics() {
		delete(got, metric.Key)
	}
	if len(got) > 0 || len(metrics()) != len(want) {
		t.Errorf("the metrics are %v, and leave out %v", metrics(), got)
	}
}

func TestMeasureLeavesOutWhatCannotBeTold(t *testing.T) {
	won := inProgress(t, "01F")
	for name, c := range map[string]struct {
		game   *game
		effort framework.Effort
		want   map[string]float64
	}{
		"no time":   {won, framework.Effort{}, map[string]float64{"mines": 1, "bbbv": 1, "solved_bbbv": 1, "zini": 1}},
		"no clicks": {won, framework.Effort{Took: time.Second, Moves: 2}, map[string]float64{"mines": 1, "bbbv": 1, "solved_bbbv": 1, "zini": 1, "bbbv_per_second": 1, "throughput": 0.5}},
		"unsolved":  {inProgress(t, "..*"), framework.Effort{Took: time.Second}, map[string]float64{"mines": 1, "bbbv": 1, "solved_bbbv": 0, "zini": 1, "bbbv_per_second": 0}},
		"unlaid":    {dealt(t, 1, optionSize, "8x8/10", optionFirstClick, "1"), framework.Effort{}, map[string]float64{"mines": 10}},
		"studied":   {dealtFrom(t, framework.Setup{Board: "mines 1\n1.\n"}), framework.Effort{}, map[string]float64{"mines": 1}},
	} {
		if got := c.game.figures(c.effort); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestALosingChordSolvesWhatItWouldOpenElsewhere(t *testing.T) {
	g := inProgress(t,
		"!*",
		"1.")
	g.Play(moveAt(verbChord, 2, 1))
	if got := g.figures(framework.Effort{})[metricSolved]; got != 2 || g.field.Revealed() != 1 {
		t.Errorf("%v is solved with %d open, want 2 with 1", got, g.field.Revealed())
	}
}

func BenchmarkMeasure(b *testing.B) {
	for _, size := range []string{"30x16/99", "256x256/13000", "1000x1000/160000"} {
		b.Run(size, func(b *testing.B) {
			g := dealt(b, 1, optionSize, size)
			for b.Loop() {
				g.figures(framework.Effort{})
			}
		})
	}
}
