package explain

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// drawn reads a position: a digit is open, . is closed and F is flagged.
func drawn(mines int, rows ...string) (p solver.Position, flagged []bool) {
	p = solver.Position{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}, Mines: mines}
	for _, char := range strings.Join(rows, "") {
		clue := int8(solver.Closed)
		if char >= '0' && char <= '8' {
			clue = int8(char - '0')
		}
		p.Clues, flagged = append(p.Clues, clue), append(flagged, char == 'F')
	}
	return p, flagged
}

func TestAProofNamesItsNumbersAndTheSquaresThatTheyShare(t *testing.T) {
	p, flagged := drawn(2,
		"111.",
		"....")
	got, _, err := Study(p).Next(t.Context(), flagged)
	want := Proof{
		Rule: Contained, Numbers: []Number{{Square: 0, Clue: 1, Need: 1}, {Square: 1, Clue: 1, Need: 1}},
		Shared: []int{4, 5}, Squares: []int{6}, Are: Safe, MinesLeft: 2,
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestNextFindsNothingInACoinToss(t *testing.T) {
	p, flagged := drawn(1,
		"01F",
		"01.")
	if step, found, err := Study(p).Next(t.Context(), flagged); found || err != nil {
		t.Errorf("got %+v and error %v, want no step", step, err)
	}
}

func TestNextFindsNothingOnAClearedBoard(t *testing.T) {
	p, flagged := drawn(1, "01F")
	if step, found, err := Study(p).Next(t.Context(), flagged); found || err != nil {
		t.Errorf("got %+v and error %v, want no step", step, err)
	}
}

func TestNextStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, flagged := drawn(1,
		"01.",
		"01.")
	if _, _, err := Study(p).Next(ctx, flagged); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}
