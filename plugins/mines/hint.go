package mines

import (
	"context"
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
)

// hint leads to a safe square, or else shows the best guess. Following its
// suggestions ends any game.
func hint(ctx context.Context, played framework.Game) (framework.Advice, error) {
	g := played.(*game)
	if g.unlaid || g.startClosed() {
		return g.startAdvice(ctx), nil
	}
	knowledge := g.study()
	way, err := knowledge.Way(ctx, g.flagged(), explain.Goal{Square: explain.Anywhere, Correcting: true, Near: g.last})
	switch {
	case err != nil:
		return framework.Advice{}, err
	case len(way) == 0:
		return g.guessAdvice(ctx, knowledge)
	}
	safe := way[len(way)-1].Safe
	answer := say.Text("hint.answer").Count(len(safe))
	if !g.field.CanOpen(safe[0]) {
		answer = say.Text("proof.wrong-flag").Part("Place", g.place(safe[0]))
	}
	advice := told(ctx, answer)
	advice.Marks, advice.Suggest = g.mark(nil, framework.Safe, safe...), g.towardsOpen(safe[0])
	advice = g.proven(ctx, advice, way)
	advice.Proof.Nudge = g.nudge(ctx, way)
	if len(way) > 1 {
		// A program that only follows suggestions takes the steps one at a time.
		advice.Suggest = &framework.Move{Verb: verbMark, At: g.point(way[0].Mines[0])}
	}
	return advice, nil
}

func (g *game) flagged() []bool {
	flagged := make([]bool, g.field.Squares())
	for square := range flagged {
		flagged[square] = g.field.TileState(square) == core.MARKED
	}
	return flagged
}

func (g *game) startAdvice(ctx context.Context) framework.Advice {
	if g.unlaid {
		square := recipe{size: size{Grid: g.field.Grid}}.markedStart()
		return g.openAdvice(ctx, square, framework.Safe, say.Text("hint.first-is-safe"), say.Text("hint.this-will-do"))
	}
	// A flag beside the start would stand in the way of its opening.
	var buf [8]int
	for _, square := range g.field.Neighbours(g.start, &buf) {
		if g.field.TileState(square) == core.MARKED {
			advice := g.pointOut(ctx, square, framework.Safe, say.Text("proof.wrong-flag").Part("Place", g.place(square)), say.Text("hint.none-near-start"))
			g.mark(advice.Marks, framework.Evidence, g.start)
			return g.leadingTo(square, advice)
		}
	}
	return g.openAdvice(ctx, g.start, framework.Safe, say.Text("hint.start"))
}

func (g *game) guessAdvice(ctx context.Context, knowledge *explain.Knowledge) (framework.Advice, error) {
	if g.field.Remaining() == 0 { // A position that is only studied never ends.
		return withProof(told(ctx, say.Text("hint.all-mines")), nil), nil
	}
	square, err := knowledge.Guess(ctx)
	if err != nil {
		return framework.Advice{}, err
	}
	odds, exact := knowledge.Odds(square)
	if !exact {
		return g.openAdvice(ctx, square, framework.Guess, say.Text("hint.too-hard"), say.Text("hint.rough-guess")), nil
	}
	guess := say.Text("hint.guess").Part("Place", g.place(square)).Part("Chance", say.Percent(odds))
	return g.openAdvice(ctx, square, framework.Guess, append([]words.Text{guess}, whyNotLowest(knowledge, square)...)...), nil
}

// whyNotLowest says why the best guess is that, if another square has a lower chance.
func whyNotLowest(knowledge *explain.Knowledge, best int) []words.Text {
	odds, _ := knowledge.Odds(best)
	if least, _ := knowledge.Odds(knowledge.Safest()); !looksLower(least, odds) {
		return nil
	}
	return []words.Text{say.Text("hint.not-lowest")}
}

// looksLower reports whether one chance is lower than another as the player reads them.
func looksLower(a, b float64) bool { return math.Round(100*a) < math.Round(100*b) }

// openAdvice recommends opening one square, for a reason that takes no steps.
func (g *game) openAdvice(ctx context.Context, square int, mark framework.Mark, sentences ...words.Text) framework.Advice {
	if !g.field.CanOpen(square) {
		sentences = append(sentences, say.Text("hint.unflag-first"))
	}
	return g.leadingTo(square, g.pointOut(ctx, square, mark, sentences...))
}

// leadingTo makes advice that marks a square into a hint of at most one step.
func (g *game) leadingTo(square int, advice framework.Advice) framework.Advice {
	at := g.point(square)
	advice.Suggest = g.towardsOpen(square)
	if advice.Marks[at] == framework.Guess {
		return withProof(advice, nil)
	}
	return withProof(advice, []framework.Point{at}, framework.Step{Text: advice.Message, Marks: advice.Marks})
}

// towardsOpen returns the move that opens a square, or else takes its flag off.
func (g *game) towardsOpen(square int) *framework.Move {
	if g.field.CanOpen(square) {
		return &framework.Move{Verb: verbOpen, At: g.point(square)}
	}
	return &framework.Move{Verb: verbMark, At: g.point(square)}
}
