package mines

import (
	"context"
	"fmt"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
)

// What the hint, the odds and the verdict all say alike.
const (
	firstIsSafe = "Whichever square you open first is safe."
	tooHard     = "This position is too hard to work out exactly."
)

// startClosed reports whether the board has a start square that is yet to be
// opened.
func (g *game) startClosed() bool {
	return g.start != noStart && g.field.TileState(g.start) != core.OPEN
}

// study returns what the player could know. The rules promise that the start
// square is empty, so it counts as open even before it is.
func (g *game) study() *explain.Knowledge {
	p := g.position()
	if g.start != noStart {
		p.Clues[g.start] = 0
	}
	return explain.Study(p)
}

// safeSquare returns a closed square that is provably safe, if one can be found.
// It prefers one that is easy to see, and then one near the given square.
func (g *game) safeSquare(ctx context.Context, knowledge *explain.Knowledge, near int) (square int, found bool, err error) {
	if g.startClosed() {
		return g.start, true, nil
	}
	if square, found = knowledge.NearestSafe(near); !found {
		err = knowledge.Complete(ctx)
		square, found = knowledge.NearestSafe(near)
	}
	return square, found, err
}

// pointOut returns advice that marks one square.
func (g *game) pointOut(square int, mark framework.Mark, message string) framework.Advice {
	return framework.Advice{Message: message, Marks: map[framework.Point]framework.Mark{g.point(square): mark}}
}

// place names a square as the player counts.
func (g *game) place(square int) string {
	p := g.point(square)
	return fmt.Sprintf("row %d, column %d", p.Row+1, p.Col+1)
}

// percent writes a chance. Only certainty is 0% or 100%.
func percent(odds float64) string {
	switch {
	case odds > 0 && odds < 0.01:
		return "under 1%"
	case odds < 1 && odds > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", math.Round(100*odds))
}
