package mines

import (
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
)

// The keys of the figures. JSON holds these names.
const (
	metricMines       = "mines"
	metricBBBV        = "bbbv"
	metricSolved      = "solved_bbbv"
	metricPace        = "bbbv_per_second"
	metricIOE         = "ioe"
	metricThroughput  = "throughput"
	metricCorrectness = "correctness"
	metricZiNi        = "zini"
	metricEstimate    = "estimated_seconds"
)

// mostZiNiSquares keeps the end of a game from stalling. No other program's binary format holds a
// larger board.
const mostZiNiSquares = 256 * 256

func metrics() []framework.Metric {
	all := []framework.Metric{
		{Key: metricMines, Name: "Mines"},
		{Key: metricBBBV, Name: "3BV", Shown: true, Kept: true},
		{Key: metricSolved, Name: "Solved 3BV", Shown: true},
		{Key: metricPace, Name: "3BV/s", Decimals: 2, Shown: true, Trend: true},
		{Key: metricIOE, Name: "IOE", Decimals: 2, Shown: true, Trend: true},
		{Key: metricThroughput, Name: "Throughput", Decimals: 2, Shown: true, Kept: true},
		{Key: metricCorrectness, Name: "Correctness", Decimals: 2, Shown: true, Kept: true},
		{Key: metricZiNi, Name: "ZiNi", Shown: true, Kept: true},
		{Key: metricEstimate, Name: "Heading for", Decimals: 2, Time: true, Shown: true},
	}
	for i, m := range all {
		if m.Shown {
			all[i].Help = say.Text("metric." + strings.ToLower(strings.NewReplacer(" ", "-", "/", "-").Replace(m.Name))).Error()
		}
	}
	return all
}

func measure(played framework.Game, effort framework.Effort) (all []framework.Measurement) {
	figures := played.(*game).figures(effort)
	for _, key := range slices.Sorted(maps.Keys(figures)) {
		all = append(all, framework.Measurement{Key: key, Value: figures[key]})
	}
	return all
}

// figures returns those of the game by their keys, as the Minesweeper community defines them.
func (g *game) figures(effort framework.Effort) map[string]float64 {
	figures := map[string]float64{metricMines: float64(g.field.Mines())}
	if g.unlaid || g.studied != "" {
		return figures
	}
	solved, bbbv := g.measuredField().SolvedBBBV()
	figures[metricBBBV], figures[metricSolved] = float64(bbbv), float64(solved)
	if g.field.Squares() <= mostZiNiSquares {
		figures[metricZiNi] = float64(g.field.ZiNi())
	}
	if effort.Took >= time.Millisecond {
		figures[metricPace] = float64(solved) / effort.Took.Seconds()
		if solved > 0 && g.field.State() != core.SOLVED {
			figures[metricEstimate] = effort.Took.Seconds() * float64(bbbv) / float64(solved)
		}
	}
	effective := effort.Moves
	if clicks := effort.Clicks.Left + effort.Clicks.Right + effort.Clicks.Double; clicks > 0 {
		effective = effort.Clicks.Effective
		figures[metricIOE] = float64(solved) / float64(clicks)
		figures[metricCorrectness] = float64(effective) / float64(clicks)
	}
	if effective > 0 {
		figures[metricThroughput] = float64(solved) / float64(effective)
	}
	return figures
}

// measuredField returns the field as other programs would have left it.
func (g *game) measuredField() *core.Field {
	if g.field.State() == core.FAILED && !g.field.Exploded(g.last) {
		return g.field.AfterLosingChord(g.last)
	}
	return g.field
}
