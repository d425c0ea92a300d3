package mines

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
)

// The labels of a verdict.
const (
	labelCertain   = "certain"
	labelForced    = "forced guess"
	labelNeedless  = "needless guess"
	labelKnownMine = "known mine"
	labelWrongFlag = "wrong flag"
	labelTooHard   = "too hard"
)

var _ framework.Judge = (*game)(nil)

// Judge weighs a move by what could be known before it, never by how it turned
// out. A move that would change nothing gets no verdict.
func (g *game) Judge(ctx context.Context, m framework.Move) (framework.Judgement, error) {
	if !g.field.Contains(m.At.Row, m.At.Col) {
		return framework.Judgement{}, nil
	}
	square := g.square(m.At)
	targets, ready := g.field.ChordTargets(square)
	switch {
	case m.Verb == verbMark && g.field.TileState(square) == core.CLOSED && !g.unlaid:
		return g.judgeFlag(ctx, square)
	case m.Verb == verbOpen && g.field.CanOpen(square) && g.unlaid:
		return framework.Judgement{Label: labelCertain, Advice: told(ctx, say.Text("hint.first-is-safe"))}, nil
	case m.Verb == verbOpen && g.field.CanOpen(square):
		return opening{game: g, knowledge: g.study(), at: square, squares: []int{square}}.judge(ctx)
	case m.Verb == verbChord && ready:
		return opening{game: g, knowledge: g.study(), at: square, squares: targets}.judge(ctx)
	}
	return framework.Judgement{}, nil
}

func (g *game) judgeFlag(ctx context.Context, square int) (framework.Judgement, error) {
	if certainty, err := g.study().Decide(ctx, square); certainty != explain.Safe {
		return framework.Judgement{}, err
	}
	return mistake(labelWrongFlag, g.pointOut(ctx, square, framework.Safe, say.Text("judged.wrong-flag").Part("Place", g.place(square)))), nil
}

func mistake(label string, advice framework.Advice) framework.Judgement {
	return framework.Judgement{Label: label, Mistake: true, Advice: advice}
}

// opening is a move at one square that opens it, or others if it is a chord.
type opening struct {
	*game
	knowledge *explain.Knowledge
	at        int
	squares   []int
}

func (o opening) judge(ctx context.Context) (framework.Judgement, error) {
	if verdict, ok := o.certainVerdict(ctx); ok {
		return verdict, nil
	}
	// Before the exact analysis, so as to find an easy square if there is one.
	safe, needless, err := o.safeSquare(ctx, o.knowledge, o.at)
	if err != nil {
		return framework.Judgement{}, err
	}
	if err := o.knowledge.Complete(ctx); err != nil {
		return framework.Judgement{}, err
	}
	switch verdict, ok := o.certainVerdict(ctx); {
	case ok:
		return verdict, nil
	case len(o.squares) > 1 && o.knowledge.HoldMine(ctx, o.squares):
		return mistake(labelKnownMine, o.pointOut(ctx, o.at, framework.Evidence, say.Text("judged.bad-flags").Part("Place", o.place(o.at)))), nil
	case ctx.Err() != nil:
		return framework.Judgement{}, ctx.Err()
	case o.knowledge.TooHard():
		return framework.Judgement{Label: labelTooHard, Advice: told(ctx, say.Text("judged.none"), say.Text("hint.too-hard"))}, nil
	case needless:
		return mistake(labelNeedless, o.pointOut(ctx, safe, framework.Safe,
			say.Text("judged.needless").Part("Place", o.place(safe)), say.Text("judged.risk").Part("Risk", o.riskWords()))), nil
	}
	return o.forcedVerdict(ctx), nil
}

// certainVerdict judges a move whose outcome has been proved.
func (o opening) certainVerdict(ctx context.Context) (framework.Judgement, bool) {
	if square, ok := o.first(o.squares, explain.Mine); ok {
		return mistake(labelKnownMine, o.pointOut(ctx, square, framework.Danger, say.Text("judged.known-mine").Part("Place", o.place(square)))), true
	}
	if _, ok := o.first(o.squares, explain.Unknown); !ok {
		sentence := say.Text("judged.certain").Part("Place", o.place(o.at))
		if o.squares[0] != o.at {
			sentence = say.Text("judged.certain-chord")
		}
		return framework.Judgement{Label: labelCertain, Advice: told(ctx, sentence)}, true
	}
	return framework.Judgement{}, false
}

func (o opening) forcedVerdict(ctx context.Context) framework.Judgement {
	intro, safest := say.Text("judged.forced"), o.knowledge.Safest()
	least, _ := o.knowledge.Odds(safest)
	advice := told(ctx, intro, say.Text("judged.lowest-risk").Part("Risk", o.riskWords()))
	if say.Percent(least).Error() != say.Percent(o.risk()).Error() {
		advice = o.pointOut(ctx, safest, framework.Guess, intro,
			say.Text("judged.higher-risk").Part("Risk", o.riskWords()).Part("Chance", say.Percent(least)).Part("Place", o.place(safest)))
	}
	return framework.Judgement{Label: labelForced, Advice: advice}
}

// first returns the first of some squares to have a certainty.
func (o opening) first(squares []int, want explain.Certainty) (square int, found bool) {
	i := slices.IndexFunc(squares, func(square int) bool { return o.knowledge.Certainty(square) == want })
	if i < 0 {
		return 0, false
	}
	return squares[i], true
}

// risk returns the highest chance of a mine on any square that the move opens.
func (o opening) risk() (highest float64) {
	for _, square := range o.squares {
		odds, _ := o.knowledge.Odds(square)
		highest = max(highest, odds)
	}
	return highest
}

func (o opening) riskWords() words.Text {
	if len(o.squares) > 1 {
		return say.Text("bit.chord-risk").Part("Chance", say.Percent(o.risk()))
	}
	return say.Text("bit.risk").Part("Chance", say.Percent(o.risk()))
}
