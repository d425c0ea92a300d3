package guard

import (
	"math"
	"slices"

	"example.com/gridgame/framework"
)

// Measures are the figures of one game.
type Measures []framework.Measurement

// Measure returns those of the game's figures that can be told.
func (g Game) Measure(effort framework.Effort) Measures {
	measure := g.has().measure
	if measure == nil {
		return nil
	}
	all := ask(g, g.raw, nil, func(raw framework.Game) Measures { return slices.Clone(measure(raw, effort)) })
	return slices.DeleteFunc(all, func(m framework.Measurement) bool { return math.IsNaN(m.Value) || math.IsInf(m.Value, 0) })
}

// Values returns the figures that are numbers, by their keys. It is nil if there are none.
func (all Measures) Values() (values map[string]float64) {
	for _, m := range all {
		if m.Text != "" {
			continue
		}
		if values == nil {
			values = map[string]float64{}
		}
		values[m.Key] = m.Value
	}
	return values
}
