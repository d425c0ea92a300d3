package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/wording"
)

// mustGuess answers yes or no, and gives nothing else away.
func mustGuess(ctx context.Context, played framework.Game) (framework.Advice, error) {
	no := told(ctx, say.Text("must-guess.no"))
	g := played.(*game)
	if g.unlaid {
		return no, nil
	}
	knowledge := g.study()
	_, found := knowledge.NearestSafe(0)
	if !found {
		if err := knowledge.Complete(ctx); err != nil {
			return framework.Advice{}, err
		}
		_, found = knowledge.NearestSafe(0)
	}
	switch {
	case found || g.startClosed():
		return no, nil
	case knowledge.TooHard():
		return told(ctx, say.Text("hint.too-hard"), say.Text("must-guess.unknown")), nil
	}
	return told(ctx, say.Text("must-guess.yes")), nil
}

// probabilities gives each closed square its chance of a mine.
func probabilities(ctx context.Context, played framework.Game) (framework.Advice, error) {
	g := played.(*game)
	if g.unlaid {
		return framework.Advice{Message: say.Text("hint.first-is-safe").In(ctx), Odds: func(framework.Point) (float64, bool) { return 0, true }}, nil
	}
	knowledge := g.study()
	if err := knowledge.Complete(ctx); err != nil {
		return framework.Advice{}, err
	}
	legend := say.Text("odds.legend").In(ctx)
	if knowledge.TooHard() {
		legend = wording.Sentences(ctx, say.Text("hint.too-hard"), say.Text("odds.only-proved"))
	}
	return framework.Advice{Message: legend, Odds: func(p framework.Point) (float64, bool) {
		if g.field.TileState(g.square(p)) == core.OPEN {
			return 0, false
		}
		return knowledge.Odds(g.square(p))
	}}, nil
}
