package solver

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

// mesh returns a position whose numbers make one part, wide in both directions.
func mesh(side int) Position {
	rows := slices.Repeat([]string{strings.Repeat("..", side/2), strings.Repeat(".2", side/2)}, side/2)
	return position(side*side/5, rows...)
}

func TestAMeshIsTooHard(t *testing.T) {
	// The first spends the budget. The second has more open rules than slots.
	for _, side := range []int{40, 200} {
		if a, err := Analyze(t.Context(), mesh(side)); a != nil || !errors.Is(err, ErrTooHard) {
			t.Errorf("side %d: got error %v, want ErrTooHard and no analysis", side, err)
		}
	}
}

// endsAfter is a context that is cancelled once it has been asked so many times.
type endsAfter struct {
	context.Context
	looks int
}

func (c *endsAfter) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnalyzeStopsWhenCancelled(t *testing.T) {
	for looks, p := range map[int]Position{0: position(1, ".."), 10: mesh(40)} {
		if _, err := Analyze(&endsAfter{t.Context(), looks}, p); !errors.Is(err, context.Canceled) {
			t.Errorf("after %d looks: got error %v, want the context's", looks, err)
		}
	}
}
