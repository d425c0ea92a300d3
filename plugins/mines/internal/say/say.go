// Package say is the catalogue of Mines, for each of its packages that has something
// to tell the player.
package say

import (
	"math"

	resources "example.com/gridgame/Mines"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/grid"
)

var catalogue = words.Read(resources.Files())

// Text returns the text with an id in Mines/Languages.
func Text(id string) words.Text { return catalogue.Text(id) }

// Place names a square as the player counts.
func Place(g grid.Grid, square int) words.Text {
	row, col := g.RowCol(square)
	return Text("bit.place").Int("Row", row+1).Int("Col", col+1)
}

// Percent writes a chance. Only certainty is 0% or 100%.
func Percent(odds float64) words.Text {
	switch {
	case odds > 0 && odds < 0.01:
		return Text("bit.under-one-percent")
	case odds < 1 && odds > 0.99:
		return Text("bit.over-99-percent")
	}
	return Text("bit.percent").Int("Percent", int(math.Round(100*odds)))
}
