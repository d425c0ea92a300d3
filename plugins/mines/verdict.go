package mines

import (
	"context"
	"fmt"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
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
		return framework.Judgement{Label: labelCertain, Advice: framework.Advice{Message: firstIsSafe}}, nil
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
	return g.mistake(labelWrongFlag, square, framework.Safe, "A wrong flag: %s was certainly safe."), nil
}

// mistake returns a verdict that marks a square, and names it at the %s.
func (g *game) mistake(label string, square int, mark framework.Mark, format string) framework.Judgement {
	return framework.Judgement{Label: label, Mistake: true, Advice: g.pointOut(square, mark, fmt.Sprintf(format, g.place(square)))}
}

// opening is a move at one square that opens it, or others if it is a chord.
type opening struct {
	*game
	knowledge *explain.Knowledge
	at        int
	squares   []int
}

func (o opening) judge(ctx context.Context) (framework.Judgement, error) {
	if verdict, ok := o.certainVerdict(); ok {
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
	switch verdict, ok := o.certainVerdict(); {
	case ok:
		return verdict, nil
	case len(o.squares) > 1 && o.knowledge.HoldMine(ctx, o.squares):
		return o.mistake(labelKnownMine, o.at, framework.Evidence,
			"A mine that could have been known: the flags around %s could not all be right."), nil
	case ctx.Err() != nil:
		return framework.Judgement{}, ctx.Err()
	case o.knowledge.TooHard():
		return framework.Judgement{Label: labelTooHard, Advice: framework.Advice{Message: "No verdict. " + tooHard}}, nil
	case needless:
		verdict = o.mistake(labelNeedless, safe, framework.Safe, "A needless guess: %s was certainly safe.")
		verdict.Advice.Message += " " + o.riskWords() + "."
		return verdict, nil
	}
	return o.forcedVerdict(), nil
}

// certainVerdict judges a move whose outcome has been proved.
func (o opening) certainVerdict() (framework.Judgement, bool) {
	if square, ok := o.first(o.squares, explain.Mine); ok {
		return o.mistake(labelKnownMine, square, framework.Danger, "A mine that could have been known: the numbers proved it at %s."), true
	}
	if _, ok := o.first(o.squares, explain.Unknown); !ok {
		message := "Certain: " + o.place(o.at) + " could not be a mine."
		if o.squares[0] != o.at {
			message = "Certain: no square that this chord opens could be a mine."
		}
		return framework.Judgement{Label: labelCertain, Advice: framework.Advice{Message: message}}, true
	}
	return framework.Judgement{}, false
}

func (o opening) forcedVerdict() framework.Judgement {
	const intro = "A forced guess: no square was certainly safe. "
	safest := o.knowledge.Safest()
	least, _ := o.knowledge.Odds(safest)
	advice := framework.Advice{Message: intro + o.riskWords() + ", as low as any."}
	if percent(least) != percent(o.risk()) {
		advice = o.pointOut(safest, framework.Guess,
			fmt.Sprintf("%s%s, and the lowest was %s, at %s.", intro, o.riskWords(), percent(least), o.place(safest)))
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

func (o opening) riskWords() string {
	if len(o.squares) > 1 {
		return "The chance of a mine on this chord's worst square was " + percent(o.risk())
	}
	return "The chance of a mine here was " + percent(o.risk())
}
