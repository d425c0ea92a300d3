package mines

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/wording"
)

// The themes that are no pattern of the explainer's. The player's progress holds these names.
const (
	themeBasic   = "basic"
	themeReduced = "reduced"
	themePair    = "pair"
	themeChain   = "chain"
	themeGuess   = "guess"
)

// themes lists them all, the simplest first.
var themes = []string{
	themeBasic, string(explain.OneOne), string(explain.OneTwo), string(explain.OneTwoOne), string(explain.OneTwoTwoOne),
	themeReduced, string(explain.Hole), themePair, themeChain, string(explain.Counting), themeGuess,
}

// themeOf names the hardest step of a way, or is empty for none.
func themeOf(way []explain.Proof) (hardest string) {
	for _, p := range way {
		if theme := themeOfStep(p); slices.Index(themes, theme) > slices.Index(themes, hardest) {
			hardest = theme
		}
	}
	return hardest
}

func themeOfStep(p explain.Proof) string {
	switch {
	case p.Rule == explain.Satisfied || p.Rule == explain.Crowded || p.Rule == explain.Gathered:
		return themeBasic
	case p.Pattern == explain.Hole || p.Pattern == explain.Counting || p.Pattern != "" && !p.Reduced():
		return string(p.Pattern)
	case p.Pattern != "":
		return themeReduced
	case len(p.Numbers) == 2:
		return themePair
	}
	return themeChain
}

// signs gives each number of a way a shape and a colour, which it keeps from step to step.
type signs map[int]framework.Mark

// give finds a sign for as many of a step's numbers as it can, and returns their names.
func (s signs) give(p explain.Proof) (names []string) {
	if p.Rule == explain.Gathered {
		return nil
	}
	if len(s)+len(p.Numbers) > framework.Signs {
		clear(s)
	}
	for _, n := range p.Numbers[:min(len(p.Numbers), framework.Signs)] {
		s[n.Square] = cmp.Or(s[n.Square], framework.Signed+framework.Mark(len(s)))
		names = append(names, s[n.Square].Sign()+strconv.Itoa(n.Clue))
	}
	return names
}

// proven adds the steps of a way to advice, on the board and in words.
func (g *game) proven(ctx context.Context, advice framework.Advice, way []explain.Proof) framework.Advice {
	var steps []framework.Step
	var safe []framework.Point
	given := signs{}
	for _, p := range way {
		step := framework.Step{Text: wording.Sentences(ctx, wording.Proof(p, given.give(p))...), Pattern: string(p.Pattern), Marks: map[framework.Point]framework.Mark{}}
		if p.Rule != explain.Gathered {
			g.mark(step.Marks, framework.Shaded, p.Shared...)
		}
		g.mark(step.Marks, framework.Known, p.Known...)
		g.mark(step.Marks, framework.Danger, p.Mines...)
		g.mark(step.Marks, framework.Safe, p.Safe...)
		for _, n := range p.Numbers {
			step.Marks[g.point(n.Square)] = cmp.Or(given[n.Square], framework.Evidence)
		}
		steps = append(steps, step)
		for _, square := range p.Safe {
			safe = append(safe, g.point(square))
		}
	}
	return withProof(advice, safe, steps...)
}

// mark marks some squares. A tick on a flag would read as praise for the flag, so that gets a cross.
func (g *game) mark(marks map[framework.Point]framework.Mark, mark framework.Mark, squares ...int) map[framework.Point]framework.Mark {
	if marks == nil {
		marks = map[framework.Point]framework.Mark{}
	}
	for _, square := range squares {
		marks[g.point(square)] = mark
		if mark == framework.Safe && !g.field.CanOpen(square) {
			marks[g.point(square)] = framework.Wrong
		}
	}
	return marks
}

// nudge shades the squares around the numbers of a way's last step.
func (g *game) nudge(ctx context.Context, way []explain.Proof) framework.Step {
	last, nudge := way[len(way)-1], framework.Step{Text: say.Text("hint.nudge").In(ctx)}
	if last.Pattern == explain.Counting {
		return framework.Step{Text: say.Text("hint.nudge-count").In(ctx)}
	}
	centres := last.Safe[:1]
	if len(last.Numbers) > 0 {
		centres = nil
	}
	for _, n := range last.Numbers {
		centres = append(centres, n.Square)
	}
	var buf [8]int
	for _, centre := range centres {
		nudge.Marks = g.mark(nudge.Marks, framework.Shaded, append(g.field.Neighbours(centre, &buf), centre)...)
	}
	return nudge
}
