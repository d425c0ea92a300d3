package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/wording"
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
	square, found = knowledge.NearestSafe(near)
	if !found {
		err = knowledge.Complete(ctx)
		square, found = knowledge.NearestSafe(near)
	}
	return square, found, err
}

// pointOut returns advice that marks one square.
func (g *game) pointOut(ctx context.Context, square int, mark framework.Mark, sentences ...words.Text) framework.Advice {
	advice := told(ctx, sentences...)
	advice.Marks = map[framework.Point]framework.Mark{g.point(square): mark}
	return advice
}

// place names a square as the player counts.
func (g *game) place(square int) words.Text { return say.Place(g.field.Grid, square) }

// told returns advice that is only words.
func told(ctx context.Context, sentences ...words.Text) framework.Advice {
	return framework.Advice{Message: wording.Sentences(ctx, sentences...)}
}
