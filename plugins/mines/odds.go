package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

// mustGuess answers yes or no, and gives nothing else away.
func mustGuess(ctx context.Context, played framework.Game) (framework.Advice, error) {
	const no = "No. At least one square is certainly safe."
	g := played.(*game)
	if g.unlaid {
		return framework.Advice{Message: no}, nil
	}
	knowledge := g.study()
	_, found, err := g.safeSquare(ctx, knowledge, 0)
	if err != nil {
		return framework.Advice{}, err
	}
	switch {
	case found:
		return framework.Advice{Message: no}, nil
	case knowledge.TooHard():
		return framework.Advice{Message: tooHard + " There may or may not be a safe square."}, nil
	}
	return framework.Advice{Message: "Yes. No square is certainly safe."}, nil
}

// probabilities gives each closed square its chance of a mine.
func probabilities(ctx context.Context, played framework.Game) (framework.Advice, error) {
	g := played.(*game)
	if g.unlaid {
		return framework.Advice{Message: firstIsSafe, Odds: func(framework.Point) (float64, bool) { return 0, true }}, nil
	}
	knowledge := g.study()
	if err := knowledge.Complete(ctx); err != nil {
		return framework.Advice{}, err
	}
	legend := "Each closed square shows its chance of a mine: 0% is certainly safe, and 100% certainly a mine. Flags do not count."
	if knowledge.TooHard() {
		legend = tooHard + " Only the squares that simple steps prove are shown: 0% is safe, and 100% a mine."
	}
	return framework.Advice{Message: legend, Odds: func(p framework.Point) (float64, bool) {
		if g.field.TileState(g.square(p)) == core.OPEN {
			return 0, false
		}
		return knowledge.Odds(g.square(p))
	}}, nil
}
