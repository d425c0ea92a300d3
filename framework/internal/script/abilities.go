package script

import (
	"context"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// Abilities says which of the optional interfaces the script has a function for.
func (g *game) Abilities() guard.Abilities {
	a := guard.Abilities{Animator: g, Cloner: g, Layout: g, Objection: g, Pure: true}
	for name, grant := range map[string]func(){
		"judge": func() { a.Judge = g }, "reach": func() { a.Reach = g },
		"speak": func() { a.Speaker = g }, "typed": func() { a.Typist = g },
	} {
		if g.function(name) != nil {
			grant()
		}
	}
	return a
}

func (g *game) Motions() []framework.Motion { return g.motions }

func (g *game) Layout() framework.Layout {
	l := g.seen.layout.of(g, "headers", g.asFittingLayout)
	if g.function("starts") != nil || g.function("spares") != nil {
		l.DealsAround = g.dealsAround
	}
	return l
}

func (g *game) Speak(ctx context.Context) string {
	l, speak, state := messages.From(ctx), g.function("speak"), g.state
	said := g.seen.speech[l]
	if !said.known {
		said.ask(g, speak, func(thread *starlark.Thread) (string, error) {
			errandOf(thread).ctx = ctx
			return invoke(thread, speak, asText, state)
		})
		g.seen.speech[l] = said
	}
	return sentence(must(said.value, said.err)).In(ctx)
}

func (g *game) Reach(m framework.Move) []framework.Point {
	return new(answer[[]framework.Point]).of(g, "reach", listOf(asPoint), g.moveOf(m))
}

func (g *game) dealsAround(m framework.Move, informed bool) bool {
	says := func(function string) bool { return new(answer[bool]).of(g, function, asBool, g.moveOf(m)) }
	return says("starts") || !informed && says("spares")
}

func (g *game) Type(char rune) (framework.Move, bool) {
	if m := new(answer[*framework.Move]).of(g, "typed", asMove, starlark.String(char)); m != nil {
		return *m, true
	}
	return framework.Move{}, false
}

// measure returns the figures of the script's summary.
func (s *script) measure(played framework.Game, effort framework.Effort) (figures []framework.Measurement) {
	moves, seconds := starlark.MakeInt(effort.Moves), starlark.Float(effort.Took.Seconds())
	for _, e := range new(answer[[]entry[string, string]]).of(s.own(played), "summary", few(dictOf(asLabel, asText)), moves, seconds) {
		figures = append(figures, framework.Measurement{Key: e.key, Text: e.value})
	}
	return figures
}

func (g *game) Judge(ctx context.Context, m framework.Move, _ framework.Care) (framework.Verdict, error) {
	return call(ctx, g.script, g.function("judge"), func(v starlark.Value) (framework.Verdict, error) {
		if v == starlark.None {
			return framework.Verdict{}, nil
		}
		return unboxed[framework.Verdict]("judgement")(v)
	}, g.state, g.moveOf(m))
}

func newJudgement(c invocation) (starlark.Value, error) {
	var j framework.Verdict
	return box(c, &j, into("label", &j.Label, asText), into("mistake?", &j.Mistake, asBool), into("advice", &j.Advice, asAdvice(c.ctx)),
		into("weak", &j.Weak, asBool), into("risk", &j.Risk, asShare), into("theme", &j.Theme, asText))
}

// asAdvice takes a message alone too.
func asAdvice(ctx context.Context) reader[framework.Advice] {
	return func(v starlark.Value) (framework.Advice, error) {
		if message, err := asText(v); err == nil {
			return framework.Advice{Message: sentence(message).In(ctx)}, nil
		}
		return unboxed[framework.Advice]("advice")(v)
	}
}

func newAdvice(c invocation) (starlark.Value, error) {
	var a framework.Advice
	var marks []entry[framework.SquareSide, framework.Mark]
	var odds []entry[framework.Point, float64]
	var nudge framework.Advice
	var steps []framework.Advice
	err := c.unpack(into("message", &a.Message, asText),
		into("marks?", &marks, dictOf(asPlace, oneOf[framework.Mark](markNames...))),
		into("odds", &odds, dictOf(asPoint, asShare)), into("suggest", &a.Suggest, asMove),
		into("nudge", &nudge, asAdvice(c.ctx)), into("steps", &steps, few(listOf(asAdvice(c.ctx)))))
	a.Proof = proofOf(nudge, steps)
	a.Message = sentence(a.Message).In(c.ctx)
	a.Marks, a.SideMarks = marksOf(marks)
	if a.Proof != nil {
		a.Lists = listsOf(a)
	}
	if chances := mapOf(odds); chances != nil {
		a.Odds = func(p framework.Point) (float64, bool) { chance, ok := chances[p]; return chance, ok }
	}
	return &boxed[framework.Advice]{kind: c.name, value: a}, err
}

// proofOf returns nil for no steps.
func proofOf(nudge framework.Advice, steps []framework.Advice) *framework.Proof {
	if len(steps) == 0 {
		return nil
	}
	proof := &framework.Proof{Nudge: framework.Step{Text: nudge.Message, Marks: nudge.Marks, SideMarks: nudge.SideMarks}}
	for _, step := range steps {
		proof.Steps = append(proof.Steps, framework.Step{Text: step.Message, Marks: step.Marks, SideMarks: step.SideMarks, Lists: listsOf(step)})
	}
	return proof
}

// markNames are a script's names of the marks, in their order.
var markNames = []string{"none", "evidence", "safe", "danger", "guess", "wrong", "shaded", "known"}

// marksOf parts the marks on squares from those on sides.
func marksOf(marks []entry[framework.SquareSide, framework.Mark]) (map[framework.Point]framework.Mark, map[framework.SquareSide]framework.Mark) {
	var onSquares []entry[framework.Point, framework.Mark]
	var onSides []entry[framework.SquareSide, framework.Mark]
	for _, e := range marks {
		if e.key.Side == 0 {
			onSquares = append(onSquares, entry[framework.Point, framework.Mark]{e.key.At, e.value})
		} else {
			onSides = append(onSides, e)
		}
	}
	return mapOf(onSquares), mapOf(onSides)
}

// listsOf returns the sides and the squares of each mark under its name, for JSON mode. The
// safe ones are listed even where there are none.
func listsOf(advice framework.Advice) (lists []framework.List) {
	for mark := framework.Evidence; int(mark) < len(markNames); mark++ {
		list, wanted := framework.List{Key: markNames[mark]}, func(m framework.Mark) bool { return m == mark }
		for _, side := range scene.MarkedSides(advice.SideMarks, wanted) {
			list.Squares = append(list.Squares, side.At)
			list.Values = append(list.Values, geometry.NameOf(side.Side))
		}
		list.Squares = append(list.Squares, scene.Marked(advice.Marks, wanted)...)
		if list.Squares != nil || mark == framework.Safe {
			lists = append(lists, list)
		}
	}
	return lists
}

// mapOf returns nil for no entries.
func mapOf[K comparable, V any](entries []entry[K, V]) map[K]V {
	if len(entries) == 0 {
		return nil
	}
	all := make(map[K]V, len(entries))
	for _, e := range entries {
		all[e.key] = e.value
	}
	return all
}
