package history

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
)

func event(n, moves, seconds int, standing record.Standing, state framework.State) Play {
	return Play{
		ID: fmt.Sprintf("g%016x", n), Board: fmt.Sprintf("g%016x", 0xb0+n), Setting: "length=4", Number: n,
		Moves: moves, Clock: time.Duration(seconds) * time.Second, Standing: standing, State: state,
	}
}

func won(n, seconds int) Play { return event(n, 3, seconds, record.Clean, framework.Solved) }

func begun(n, moves, seconds int) Play {
	return event(n, moves, seconds, record.Clean, framework.Playing)
}

func (h *History) note(plays ...Play) {
	for _, p := range plays {
		h.Note(p, time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC))
	}
	if err := h.Flush(context.Background()); err != nil {
		h.file.report(err)
	}
}

// open returns the history of a folder, where any trouble fails the test.
func open(t testing.TB, dir string) *History {
	h := Open(resources.Folder(dir), func(err error) { t.Error(err) })
	h.Refresh()
	return h
}

func TestStanding(t *testing.T) {
	dir := t.TempDir()
	open(t, dir).note(begun(1, 5, 9), event(2, 0, 0, record.Aided, framework.Playing))
	other := begun(1, 0, 0)
	other.ID = "g00000000000000ff"
	for name, c := range map[string]struct {
		play Play
		want record.Standing
	}{
		"a new board":               {begun(3, 0, 0), record.Clean},
		"going on":                  {begun(1, 5, 9), record.Clean},
		"going on past the history": {begun(1, 8, 20), record.Clean},
		"from further back":         {begun(1, 4, 7), record.Repeat},
		"another game on the board": {other, record.Repeat},
		"aided since":               {begun(2, 0, 0), record.Aided},
	} {
		if got := open(t, dir).Standing(c.play); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTimeSpentOnAPositionCounts(t *testing.T) {
	h := open(t, t.TempDir())
	h.note(begun(1, 5, 60))
	if got := h.Clock(begun(1, 5, 9)); got != time.Minute {
		t.Errorf("got %v", got)
	}
	if got := h.Clock(begun(1, 4, 7)); got != 7*time.Second {
		t.Errorf("an earlier position has %v", got)
	}
}

func TestPlayedIsBySetting(t *testing.T) {
	h, long := open(t, t.TempDir()), won(2, 1)
	long.Setting = "length=12"
	h.note(won(1, 1), long)
	if got := h.Played("length=4"); !maps.Equal(got, map[int]bool{1: true}) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			dir := longHistory(b, games)
			for b.Loop() {
				open(b, dir).Played("length=4")
			}
		})
	}
}

// BenchmarkNoteInTurn has two copies of the program each read what the other added.
func BenchmarkNoteInTurn(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			dir := longHistory(b, games)
			copies := []*History{open(b, dir), open(b, dir)}
			for _, h := range copies {
				h.Played("")
			}
			for turn := 0; b.Loop(); turn++ {
				copies[turn%2].note(won(games+turn, 1))
			}
		})
	}
}

func longHistory(b *testing.B, games int) (dir string) {
	var file strings.Builder
	file.WriteString(table.Head())
	for n := range games {
		file.WriteString(begun(n, 1, 0).row(time.Time{}) + won(n, 9).row(time.Time{}))
	}
	return filepath.Dir(testgame.WriteFile(b, b.TempDir(), "History.txt", file.String()))
}
