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
	guesses, err := Play(t.Context(), board(&opened,
		"...",
		"...",
		"*.*"))
	slices.Sort(opened)
	if guesses != 0 || err != nil || !slices.Equal(opened, []int{0, 1, 2, 3, 4, 5, 7}) {
		t.Errorf("got %d guesses and error %v in opening %v, want every safe square and no guess", guesses, err, opened)
	}
}

func TestThePlayerCannotSeeThroughA5050(t *testing.T) {
	var upper, lower []int
	guesses, errUpper := Play(t.Context(), board(&upper,
		"..*",
		"..."))
	_, errLower := Play(t.Context(), board(&lower,
		"...",
		"..*"))
	if err := errors.Join(errUpper, errLower); err != nil || guesses != 1 || !slices.Equal(upper, lower) {
		t.Errorf("opened %v and %v with %d guesses and error %v, want the same one guess on both", upper, lower, guesses, err)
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
