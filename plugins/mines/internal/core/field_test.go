package core

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// field returns the closed field whose mines are drawn as *.
func field(rows ...string) *Field {
	layout := Layout{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}}
	for _, char := range strings.Join(rows, "") {
		layout.Mined = append(layout.Mined, char == '*')
	}
	return NewField(layout)
}

// want compares what the player has done: . closed, F flag, ? question mark, X
// the mine that went off, and the clue of an open square.
func want(t *testing.T, f *Field, state GameState, rows ...string) {
	t.Helper()
	got := make([]string, f.Rows)
	for square := range f.Squares() {
		char := map[TileState]rune{CLOSED: '.', MARKED: 'F', QUESTIONED: '?'}[f.TileState(square)]
		if f.Exploded(square) {
			char = 'X'
		} else if f.TileState(square) == OPEN {
			char = '0' + rune(f.Tile(square).(Clue))
		}
		got[square/f.Cols] += string(char)
	}
	if !slices.Equal(got, rows) || f.State() != state {
		t.Errorf("the field is in state %d:\n%s\nwant state %d:\n%s", f.State(), strings.Join(got, "\n"), state, strings.Join(rows, "\n"))
	}
}

func TestCluesCountTheMinesAround(t *testing.T) {
	f := field(
		"***..",
		"*.*..",
		"***.*")
	m := Mine{}
	tiles := []Tile{
		m, m, m, Clue(2), Clue(0),
		m, Clue(8), m, Clue(4), Clue(1),
		m, m, m, Clue(3), m}
	for square, want := range tiles {
		if got := f.Tile(square); got != want {
			t.Errorf("square %d is %#v, want %#v", square, got, want)
		}
	}
	if f.Mines() != 9 || f.Remaining() != 6 || f.Revealed() != 0 || f.Flags() != 0 {
		t.Errorf("%d mines, %d remaining, %d revealed, %d flags", f.Mines(), f.Remaining(), f.Revealed(), f.Flags())
	}
}

func TestCloneIsPlayedApart(t *testing.T) {
	f := field("*..*")
	f.Open(1)
	clone := f.Clone()
	f.Mark(3, false)
	clone.Open(0)
	want(t, f, PLAYING, ".1.F")
	want(t, clone, FAILED, "X1..")
}

func TestLayoutOutlastsPlay(t *testing.T) {
	f := field("*..*")
	f.Open(1)
	f.Open(3)
	if got := f.Layout(); got.Grid != f.Grid || !slices.Equal(got.Mined, []bool{true, false, false, true}) {
		t.Errorf("the layout is %+v", got)
	}
}
