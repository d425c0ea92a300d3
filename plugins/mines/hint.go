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

// hint shows the simplest step, or else the best guess. Following its
// suggestions ends any game.
func hint(ctx context.Context, played framework.Game) (framework.Advice, error) {
	g := played.(*game)
	if g.unlaid || g.startClosed() {
		return g.startAdvice(ctx), nil
	}
	knowledge := g.study()
	proof, found, err := knowledge.Next(ctx, g.flagged())
	switch {
	case err != nil:
		return framework.Advice{}, err
	case found:
		return g.proofAdvice(ctx, proof, wording.Proof(g.field.Grid, proof)...), nil
	}
	return g.guessAdvice(ctx, knowledge)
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
			proof := explain.Proof{Numbers: []explain.Number{{Square: g.start}}, Squares: []int{square}, Are: explain.Safe}
			return g.proofAdvice(ctx, proof, say.Text("proof.wrong-flag").Part("Place", g.place(square)), say.Text("hint.none-near-start"))
		}
	}
	return g.openAdvice(ctx, g.start, framework.Safe, say.Text("hint.start"))
}

func (g *game) proofAdvice(ctx context.Context, proof explain.Proof, sentences ...words.Text) framework.Advice {
	first := proof.Squares[0]
	advice := framework.Advice{Marks: map[framework.Point]framework.Mark{}, Suggest: g.towardsOpen(first)}
	conclusion := framework.Safe
	if proof.Are == explain.Mine {
		conclusion, advice.Suggest.Verb = framework.Danger, verbMark
		if g.field.TileState(first) == core.QUESTIONED {
			sentences = append(sentences, say.Text("hint.clear-question"))
		}
	}
	for _, n := range proof.Numbers {
		advice.Marks[g.point(n.Square)] = framework.Evidence
	}
	for _, square := range proof.Squares {
		advice.Marks[g.point(square)] = g.heedingFlag(square, conclusion)
	}
	advice.Message = wording.Sentences(ctx, sentences...)
	return advice
}

func (g *game) guessAdvice(ctx context.Context, knowledge *explain.Knowledge) (framework.Advice, error) {
	square, err := knowledge.Guess(ctx)
	if err != nil {
		return framework.Advice{}, err
	}
	if odds, exact := knowledge.Odds(square); exact {
		return g.openAdvice(ctx, square, framework.Guess, say.Text("hint.guess").Part("Place", g.place(square)).Part("Chance", say.Percent(odds))), nil
	}
	return g.openAdvice(ctx, square, framework.Guess, say.Text("hint.too-hard"), say.Text("hint.rough-guess")), nil
}

// openAdvice recommends opening one square.
func (g *game) openAdvice(ctx context.Context, square int, mark framework.Mark, sentences ...words.Text) framework.Advice {
	if !g.field.CanOpen(square) {
		sentences = append(sentences, say.Text("hint.unflag-first"))
	}
	advice := g.pointOut(ctx, square, g.heedingFlag(square, mark), sentences...)
	advice.Suggest = g.towardsOpen(square)
	return advice
}

// heedingFlag returns the mark to show on a square. A tick on a flag would read as
// praise for the flag.
func (g *game) heedingFlag(square int, mark framework.Mark) framework.Mark {
	if mark == framework.Safe && !g.field.CanOpen(square) {
		return framework.Wrong
	}
	return mark
}

// towardsOpen returns the move that opens a square, or else takes its flag off.
func (g *game) towardsOpen(square int) *framework.Move {
	if g.field.CanOpen(square) {
		return &framework.Move{Verb: verbOpen, At: g.point(square)}
	}
	return &framework.Move{Verb: verbMark, At: g.point(square)}
}
