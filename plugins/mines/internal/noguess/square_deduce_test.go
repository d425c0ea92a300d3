package noguess

import (
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

func TestTheRules(t *testing.T) {
	for _, c := range []struct {
		name  string
		rows  []string
		clear bool
	}{
		{"single numbers", []string{
			"S...",
			"..*.",
			"...."}, true},
		{"overlapping numbers", []string{
			"S..",
			"...",
			"*.*"}, true},
		{"no mine is left for a square behind a wall", []string{
			"S...",
			"....",
			"..**",
			"..*."}, true},
		{"a coin toss", []string{
			"S.*",
			"..."}, false},
		{"one mine is left for two squares behind a wall", []string{
			"S.**",
			"..*."}, false},
	} {
		squares := strings.Join(c.rows, "")
		layout := core.Layout{Grid: grid.Grid{Rows: len(c.rows), Cols: len(c.rows[0])}}
		for _, char := range squares {
			layout.Mined = append(layout.Mined, char == '*')
		}
		b := newSquareBoard(Request{Grid: layout.Grid, Mines: strings.Count(squares, "*"), Start: strings.Index(squares, "S")})
		b.load(layout)
		if got := b.play(); got != c.clear {
			t.Errorf("%s: cleared is %v, want %v", c.name, got, c.clear)
		}
	}
}
