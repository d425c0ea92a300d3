package mines

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/wording"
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
func (g *game) Judge(ctx context.Context, m framework.Move, care framework.Care) (framework.Verdict, error) {
	if care == framework.Quick {
		return g.skim(ctx, m)
	}
	return g.weigh(ctx, m)
}

// weigh looks at the whole board afresh.
func (g *game) weigh(ctx context.Context, m framework.Move) (framework.Verdict, error) {
	t, weighed := g.trialOf(m)
	switch {
	case !weighed:
		return framework.Verdict{}, nil
	case g.unlaid || g.isSpared(m):
		return framework.Verdict{Label: labelCertain, Advice: told(ctx, say.Text("hint.first-is-safe"))}, nil
	}
	t.knowledge, t.thorough = g.study(), true
	return t.judge(ctx)
}

// isSpared reports whether a move is a first one that could not have lost.
func (g *game) isSpared(m framework.Move) bool {
	square := g.square(m.At)
	return (g.sparing || g.recorded) && g.field.Revealed() == 0 && m.Verb == verbOpen && square != g.start && g.field.Tile(square) != core.Mine{}
}

// trial is a move at one square that flags it or opens it, or opens others if it is a chord.
type trial struct {
	*game
	knowledge *explain.Knowledge
	at        int
	// squares are those that it opens: none for a flag.
	squares []int
	// thorough asks for the proof, the theme and the best guess, each of which looks at the
	// whole board.
	thorough bool
}

// trialOf returns false for a move that gets no verdict.
func (g *game) trialOf(m framework.Move) (trial, bool) {
	if !g.field.Contains(m.At.Row, m.At.Col) {
		return trial{}, false
	}
	t, ready := trial{game: g, at: g.square(m.At)}, false
	switch m.Verb {
	case verbMark:
		ready = g.field.TileState(t.at) == core.CLOSED && !g.unlaid
	case verbOpen:
		t.squares, ready = []int{t.at}, g.field.CanOpen(t.at)
	case verbChord:
		t.squares, ready = g.field.ChordTargets(t.at)
	}
	return t, ready
}

func (t trial) judge(ctx context.Context) (framework.Verdict, error) {
	if t.squares == nil {
		return t.judgeFlag(ctx)
	}
	// Before the exact analysis, so as to find an easy square if there is one.
	safe, needless := t.knowledge.NearestSafe(t.at)
	if _, open := t.first(explain.Unknown); open {
		if err := t.knowledge.Complete(ctx); err != nil {
			return framework.Verdict{}, err
		}
	}
	if !needless {
		safe, needless = t.knowledge.NearestSafe(t.at)
	}
	if t.startClosed() {
		safe, needless = t.start, true
	}
	mine, known := t.first(explain.Mine)
	switch _, uncertain := t.first(explain.Unknown); {
	case known:
		return t.prove(ctx, t.knownMine(ctx, mine), mine)
	case !uncertain:
		return t.name(ctx, t.certain(ctx), t.squares[0])
	case len(t.squares) > 1 && t.knowledge.HoldMine(ctx, t.squares):
		return mistake(labelKnownMine, 1, t.pointOut(ctx, t.at, framework.Evidence, say.Text("judged.bad-flags").Part("Place", t.place(t.at)))), nil
	case t.knowledge.TooHard():
		return framework.Verdict{Label: labelTooHard, Advice: told(ctx, say.Text("judged.none"), say.Text("hint.too-hard"))}, ctx.Err()
	case needless:
		return t.judgeNeedless(ctx, safe)
	}
	return t.judgeForced(ctx)
}

func (t trial) judgeFlag(ctx context.Context) (framework.Verdict, error) {
	switch certainty, err := t.knowledge.Decide(ctx, t.at); {
	case certainty == explain.Safe:
		return t.prove(ctx, t.wrongFlag(ctx), t.at)
	case certainty == explain.Mine && t.thorough:
		return t.name(ctx, framework.Verdict{Advice: told(ctx, say.Text("judged.right-flag"))}, t.at)
	default:
		return framework.Verdict{}, err
	}
}

func (t trial) judgeNeedless(ctx context.Context, safe int) (framework.Verdict, error) {
	risk := t.knowledge.Risk(ctx, t.squares)
	if !t.thorough || t.startClosed() {
		return t.needless(ctx, safe, risk), nil
	}
	way, err := t.knowledge.Way(ctx, t.flagged(), explain.Goal{Square: explain.Anywhere, Near: t.at, Plainest: true})
	if err != nil {
		return framework.Verdict{}, err
	}
	verdict := t.needless(ctx, way[len(way)-1].Safe[0], risk)
	verdict.Theme, verdict.Advice = themeOf(way), t.proven(ctx, verdict.Advice, way)
	return verdict, nil
}

// judgeForced weighs a guess against the one that a hint advises.
func (t trial) judgeForced(ctx context.Context) (framework.Verdict, error) {
	verdict := framework.Verdict{Label: labelForced, Risk: t.knowledge.Risk(ctx, t.squares)}
	sentences := []words.Text{say.Text("judged.forced"), t.riskWords(verdict.Risk)}
	if t.thorough {
		best, err := t.knowledge.Guess(ctx)
		if err != nil {
			return verdict, err
		}
		verdict.Theme = themeGuess
		switch odds, _ := t.knowledge.Odds(best); {
		case slices.Equal(t.squares, []int{best}):
			sentences = append(append(sentences, say.Text("judged.best")), whyNotLowest(t.knowledge, best)...)
		case !looksLower(odds, verdict.Risk) && !looksLower(verdict.Risk, odds):
			sentences = append(sentences, say.Text("judged.as-good"))
		default:
			better := say.Text("judged.better").Part("Place", t.place(best)).Part("Chance", say.Percent(odds))
			sentences = append(append(sentences, better), whyNotLowest(t.knowledge, best)...)
			verdict.Weak, verdict.Advice.Marks = verdict.Risk > odds, t.mark(nil, framework.Guess, best)
		}
	}
	verdict.Advice.Message = wording.Sentences(ctx, sentences...)
	return verdict, nil
}

// prove adds the way to a certain square, and name only its theme.
func (t trial) prove(ctx context.Context, verdict framework.Verdict, square int) (framework.Verdict, error) {
	way, err := t.wayTo(ctx, square)
	if len(way) > 0 {
		verdict.Theme, verdict.Advice = themeOf(way), t.proven(ctx, verdict.Advice, way)
	}
	return verdict, err
}

func (t trial) name(ctx context.Context, verdict framework.Verdict, square int) (framework.Verdict, error) {
	way, err := t.wayTo(ctx, square)
	verdict.Theme = themeOf(way)
	return verdict, err
}

// wayTo returns none where the start square is reason enough.
func (t trial) wayTo(ctx context.Context, square int) ([]explain.Proof, error) {
	if !t.thorough || t.startClosed() {
		return nil, nil
	}
	return t.knowledge.Way(ctx, t.flagged(), explain.Goal{Square: square, Near: square, Plainest: true})
}

// first returns the first square that the move opens to have a certainty.
func (t trial) first(want explain.Certainty) (square int, found bool) {
	i := slices.IndexFunc(t.squares, func(square int) bool { return t.knowledge.Certainty(square) == want })
	if i < 0 {
		return 0, false
	}
	return t.squares[i], true
}
