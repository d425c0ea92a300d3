package framework

import (
	"slices"
	"strings"
	"testing"
)

func TestNeighboursOnEachGrid(t *testing.T) {
	for _, c := range []struct {
		grid Grid
		// want has "o" for the square, and "#" for its neighbours.
		want []string
	}{
		{Squares, []string{"#o#.", "###.", "...."}},
		{Hexagons, []string{".##.", "#o#.", ".##."}},
		{Hexagons, []string{"....", "##..", "#o#.", "##.."}},
		{Wrapped, []string{"o#.#", "##.#", "....", "##.#"}},
		{Wrapped, []string{"o#"}},
	} {
		rows, cols, all := len(c.want), len(c.want[0]), strings.Join(c.want, "")
		at := strings.Index(all, "o")
		got := c.grid.Neighbours(Point{Row: at / cols, Col: at % cols}, rows, cols)
		if len(got) != strings.Count(all, "#") || slices.ContainsFunc(got, func(p Point) bool { return c.want[p.Row][p.Col] != '#' }) {
			t.Errorf("on grid %d, %q has the neighbours %v", c.grid, c.want, got)
		}
	}
}
