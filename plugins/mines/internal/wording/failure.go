package wording

import (
	"errors"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"

	"example.com/gridgame/framework/words"
)

// Impossible says why no layout fits a position, or returns false for another error.
func Impossible(g grid.Grid, err error) (words.Text, bool) {
	if clash, ok := errors.AsType[solver.Clash](err); ok {
		place := say.Place(g, clash.Square)
		if clash.Clue > clash.Closed {
			return say.Text("impossible.too-high").Int("Clue", clash.Clue).Part("Place", place).Int("Closed", clash.Closed), true
		}
		return say.Text("impossible.clash").Int("Clue", clash.Clue).Part("Place", place), true
	}
	switch m, ok := errors.AsType[solver.Miscount](err); {
	case !ok:
		return words.Text{}, false
	case m.Fewest == m.Most:
		return say.Text("impossible.count").Int("Mines", m.Mines).Int("Most", m.Most), true
	case m.Fewest < m.Mines && m.Mines < m.Most:
		return say.Text("impossible.count-gap").Int("Mines", m.Mines).Int("Fewest", m.Fewest).Int("Most", m.Most), true
	default:
		return say.Text("impossible.count-range").Int("Mines", m.Mines).Int("Fewest", m.Fewest).Int("Most", m.Most), true
	}
}
