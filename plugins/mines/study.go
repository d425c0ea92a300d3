package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
	"example.com/gridgame/plugins/mines/internal/wording"
)

// startClosed reports whether the board has a start square that is yet to be
// opened.
func (g *game) startClosed() bool {
	return g.start != noStart && g.field.TileState(g.start) != core.OPEN
}

// known returns the position as the player knows it. The rules promise that the
// start square is empty, so it counts as open even before it is.
func (g *game) known() solver.Position {
	p := g.position()
	if g.start != noStart {
		p.Clues[g.start] = 0
	}
	return p
}

// study returns what follows from that.
func (g *game) study() *explain.Knowledge { return explain.Study(g.known()) }

// pointOut returns advice that marks one square.
func (g *game) pointOut(ctx context.Context, square int, mark framework.Mark, sentences ...words.Text) framework.Advice {
	advice := told(ctx, sentences...)
	advice.Marks = g.mark(nil, mark, square)
	return advice
}

// place names a square as the player counts.
func (g *game) place(square int) words.Text { return say.Place(g.field.Grid, square) }

// told returns advice that is only words.
func told(ctx context.Context, sentences ...words.Text) framework.Advice {
	return framework.Advice{Message: wording.Sentences(ctx, sentences...)}
}
