package collapse

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// drawn returns the game that shows the given rows.
func drawn(rows ...string) *game {
	g := &game{rows: len(rows), cols: len(rows[0])}
	for col := range g.cols {
		var column []color
		for _, row := range slices.Backward(rows) {
			if row[col] != '.' {
				column = append(column, color(row[col]-'A'+1))
			}
		}
		if len(column) > 0 {
			g.board = append(g.board, column)
		}
	}
	return g
}

func draw(g framework.Game) []string {
	rows, cols := g.Size()
	lines := make([]string, rows)
	for row := range rows {
		for col := range cols {
			lines[row] += string(g.Cell(framework.Point{Row: row, Col: col}).Char)
		}
	}
	return lines
}

func want(t *testing.T, g framework.Game, rows ...string) {
	t.Helper()
	if got := draw(g); !slices.Equal(got, rows) {
		t.Errorf("the board is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func remove(row, col int) framework.Move {
	return framework.Move{Verb: verbRemove, At: framework.Point{Row: row, Col: col}}
}

func TestTilesFallWhereAGroupWas(t *testing.T) {
	g := drawn(
		"CBCA",
		"AABC",
		"BAAB",
		"CBCA")
	g.Play(remove(1, 0))
	want(t, g,
		"...A",
		"C.CC",
		"BBBB",
		"CBCA")
	wantStatus := []framework.Stat{{Name: "Remaining", Value: 12}, {Name: "Score", Value: 4}}
	if !slices.Equal(g.Status(), wantStatus) || g.Score() != 4 || g.State() != framework.Playing {
		t.Errorf("status %v, score %d, state %s", g.Status(), g.Score(), g.State())
	}
}

func TestEmptyColumnsCloseToTheLeft(t *testing.T) {
	g := drawn(
		"..B.C",
		"ABBAC",
		"BBABA")
	g.Play(remove(1, 1))
	want(t, g,
		"...C.",
		"..AC.",
		"AABA.")
}

func TestLoneTilesAndGapsAreRefused(t *testing.T) {
	rows := []string{
		"..B",
		"ABA",
		"BCC"}
	g := drawn(rows...)
	for _, m := range []framework.Move{remove(0, 0), remove(1, 1), remove(0, 2), remove(3, 1), remove(2, -1)} {
		if g.Play(m) || g.Reach(m) != nil {
			t.Errorf("%v has a group", m)
		}
	}
	want(t, g, rows...)
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		rows  []string
		state framework.State
		score int
	}{
		{[]string{"AA", "AA"}, framework.Solved, 4},
		{[]string{"BC", "AA"}, "NO_POSSIBLE_MOVES", 2},
		{[]string{"BB", "AA"}, framework.Playing, 2},
		{[]string{"AB", "AB"}, framework.Playing, 2},
	} {
		g := drawn(c.rows...)
		g.Play(remove(1, 0))
		if g.State() != c.state || g.Score() != c.score {
			t.Errorf("%v: %s with %d points, want %s with %d", c.rows, g.State(), g.Score(), c.state, c.score)
		}
	}
}

func TestReachIsTheGroup(t *testing.T) {
	got := drawn(
		"AAB",
		"BAB",
		"ABA").Reach(remove(0, 0))
	if want := []framework.Point{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 1}}; !slices.Equal(got, want) {
		t.Errorf("Reach = %v, want %v", got, want)
	}
}

func TestEachColorHasALookOfItsOwn(t *testing.T) {
	if cells[none].Face != framework.Open || cells[none].Piece != "" {
		t.Errorf("a gap hides the background: %+v", cells[none])
	}
	tiles := cells[1:]
	for i, a := range tiles {
		if a.Face != framework.Closed || a.Char != rune('A'+i) {
			t.Errorf("colour %d is %+v", i+1, a)
		}
		for _, b := range tiles[:i] {
			if a.Symbol == b.Symbol || a.Piece == b.Piece || a.Color == b.Color {
				t.Errorf("%c and %c look alike", a.Char, b.Char)
			}
		}
	}
}

func TestTheMotionsLeadFromOneBoardToTheNext(t *testing.T) {
	for number := 1; number <= 20; number++ {
		dealt, err := deal(t.Context(), framework.Setup{Number: number, Options: framework.Options{"board-size": "6x5", "colors": "3"}})
		if err != nil {
			t.Fatal(err)
		}
		g, random := dealt.(*game), framework.Setup{Number: number}.Rand()
		for g.State() == framework.Playing {
			want := tilesOf(g)
			if !g.Play(framework.Move{Verb: verbRemove, At: framework.Point{Row: random.IntN(g.rows), Col: random.IntN(g.cols)}}) {
				continue
			}
			for step := range 3 {
				want = afterStep(want, g.Motions(), step)
			}
			if got := tilesOf(g); !maps.Equal(got, want) {
				t.Fatalf("game %d: the board is %v, but the motions give %v", number, got, want)
			}
		}
	}
}

func tilesOf(g *game) map[framework.Point]color {
	tiles := map[framework.Point]color{}
	for col, column := range g.board {
		for height, c := range column {
			tiles[g.point(spot{col, height})] = c
		}
	}
	return tiles
}

func afterStep(before map[framework.Point]color, motions []framework.Motion, step int) map[framework.Point]color {
	after, landed := maps.Clone(before), map[framework.Point]color{}
	for _, m := range motions {
		if m.Step == step {
			delete(after, m.From)
		}
		if m.Step == step && m.Kind != framework.Vanish {
			landed[m.To] = before[m.From]
		}
	}
	maps.Copy(after, landed)
	return after
}
