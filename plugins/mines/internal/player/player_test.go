package player

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// board reads rows with * for a mine, starts in the upper left corner, and lists
// the squares that are opened.
func board(opened *[]int, rows ...string) Board {
	tiles := strings.Join(rows, "")
	g := grid.Grid{Rows: len(rows), Cols: len(rows[0])}
	return Board{Grid: g, Mines: strings.Count(tiles, "*"), Open: func(square int) (clue int8, safe bool) {
		*opened = append(*opened, square)
		var buf [8]int
		for _, n := range g.Neighbours(square, &buf) {
			if tiles[n] == '*' {
				clue++
			}
		}
		return clue, tiles[square] != '*'
	}}
}

func TestLogicOpensEachSafeSquareOnce(t *testing.T) {
	var opened []int
	got, err := Play(t.Context(), board(&opened,
		"...",
		"...",
		"*.*"))
	slices.Sort(opened)
	if got != (Result{Won: true}) || err != nil || !slices.Equal(opened, []int{0, 1, 2, 3, 4, 5, 7}) {
		t.Errorf("got %+v and error %v after opening %v, want a win with no guess", got, err, opened)
	}
}

func TestThePlayerCannotSeeThroughA5050(t *testing.T) {
	var opened []int
	upper, errUpper := Play(t.Context(), board(&opened,
		"..*",
		"..."))
	lower, errLower := Play(t.Context(), board(&opened,
		"...",
		"..*"))
	if err := errors.Join(errUpper, errLower); err != nil || upper.Won == lower.Won || upper.Guesses != 1 || lower.Guesses != 1 {
		t.Errorf("got %+v, %+v and error %v, want one guess each, and one win", upper, lower, err)
	}
}

func TestPlayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var opened []int
	if _, err := Play(ctx, board(&opened, "..*", "...")); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
}
