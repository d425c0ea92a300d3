package scripts

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

func pluginNamed(name string) framework.Plugin {
	return framework.Plugins()[slices.IndexFunc(framework.Plugins(), func(p framework.Plugin) bool { return p.Name == name })]
}

func dealt(t testing.TB, name string, number int, options framework.Options) framework.Game {
	g, err := pluginNamed(name).Deal(t.Context(), framework.Setup{Number: number, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func board(g framework.Game) (chars []byte) {
	rows, cols := g.Size()
	for i := range rows * cols {
		chars = append(chars, byte(g.Cell(framework.Point{Row: i / cols, Col: i % cols}).Char))
	}
	return chars
}

func TestContract(t *testing.T) {
	for _, p := range framework.Plugins() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if err := plugintest.Check(p); err != nil {
				t.Error(err)
			}
		})
	}
}

// clues are what the digest holds of a header. Its colour is that of the release which made the digest.
type clues struct {
	labels []string
	color  framework.Color
}

func cluesOf(headers []framework.Heading) (all []clues) {
	for _, h := range headers {
		all = append(all, clues{h.Labels, framework.Blue})
	}
	return all
}

func TestNumberedGamesStayTheSame(t *testing.T) {
	tiles := dealt(t, "2048", 7, nil)
	for i := range 40 {
		tiles.Play(framework.Move{Verb: []string{"left", "down", "right", "up"}[i%4]})
	}
	all := board(tiles)
	for _, level := range []string{"easy", "medium", "hard"} { // This hard is the old one.
		all = append(all, board(dealt(t, "Sudoku", 7, framework.Options{"level": level}))...)
	}
	for _, size := range []string{"5x5", "15x10"} {
		rows, cols := headers(dealt(t, "Nonogram", 7, framework.Options{"board-size": size}))
		all = fmt.Append(all, fmt.Sprint(cluesOf(rows), cluesOf(cols)))
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(all)); got != "a7ffc5aab4ebad19" {
		t.Errorf("the digest is %s of\n%s", got, all)
	}
}

func headers(g framework.Game) (rows, cols []framework.Heading) {
	layout := g.(framework.LayoutProvider).Layout()
	return layout.Left, layout.Top
}
