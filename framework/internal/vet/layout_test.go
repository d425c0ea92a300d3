package vet

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestALayoutMustFitItsBoard(t *testing.T) {
	dot, two := framework.Cell{Char: '.'}, []framework.Heading{{}, {Labels: []string{"1", "2"}, Colors: []framework.Color{framework.Red}}}
	for want, still := range map[string]testgame.Still{
		"2 headers on the right: want 3": {Others: dot, Shape: framework.Layout{Right: two}},
		"one for each of its 2 labels":   {Others: dot, Shape: framework.Layout{Bottom: two}},
		"its grid is 9":                  {Others: dot, Shape: framework.Layout{Grid: 9}},
		"want the plain grid":            {Others: dot, Sided: true, Shape: framework.Layout{Grid: framework.Wrapped}},
		`its picture is "gallows"`:       {Others: dot, Shape: framework.Layout{Picture: "gallows"}},
		`has the value "8"`:              {Others: dot, Shape: framework.Layout{Values: "8"}},
		`has the value "7"`:              {Others: dot, Shape: framework.Layout{Remaining: map[rune]int{'7': 1}}},
		"on a side: want no":             {Others: framework.Cell{Char: '.', Spokes: framework.Top}, Shape: framework.Layout{Grid: framework.Hexagons}},
	} {
		still.Rows, still.Cols = 3, 2
		testgame.WantError(t, new(Tally).Check(t.Context(), still.Plugin()), want)
	}
}
