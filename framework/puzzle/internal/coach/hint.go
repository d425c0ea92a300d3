package coach

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Told is a hint in words and marks.
type Told struct {
	// Nudge says where to look.
	Nudge  framework.Step
	Stages []Stage
	// Answer says which move to make, and Move holds the facts that it enters.
	Answer framework.Advice
	Move   []deduce.Fact
}

// A Stage is what one press of Hint shows.
type Stage struct {
	framework.Step
	Sketch Sketch
}

// A Sketch is what a stage draws on the board beside the player's own entries.
type Sketch struct {
	// Facts are those that the proof has found or supposed so far.
	Facts []deduce.Fact
	// Pencilled are the squares whose candidates matter.
	Pencilled []deduce.Square
}

// Hint words a hint whose position has nothing wrong.
func (c *Coach) Hint(hint deduce.Hint) Told {
	steps := slices.Clone(hint.Steps)
	last := &steps[len(steps)-1]
	last.Sets = c.strokeOf(*last)
	t := telling{Coach: c}
	for _, step := range steps {
		t.tell(step)
	}
	told := Told{Nudge: c.nudge(steps[0]), Stages: t.stages, Move: last.Sets}
	told.Answer = Marked(paragraph(c.say(c.answer(told.Move))), markOf(hint.Move), told.Move)
	told.Answer.Legend = map[framework.Mark]string{
		framework.Safe: c.say(messages.New("proof.follows")), framework.Danger: c.say(messages.New("proof.ruled-out")),
		framework.Guess: c.say(messages.New("proof.supposed")),
	}
	told.Answer.Lists = []framework.List{{Key: "wrong"}}
	return told
}

// nudge shades where the first step looks, and gives nothing away.
func (c *Coach) nudge(first deduce.Step) framework.Step {
	m := newMarking()
	for _, step := range append([]deduce.Step{first}, first.Chain...) {
		for _, rule := range slices.Concat(step.Rules, step.Within) {
			m.squares(framework.Shaded, c.areaOf(rule, step)...)
		}
	}
	if len(m.onSquares) == 0 {
		m.squares(framework.Shaded, first.Sets[0].Square)
	}
	return framework.Step{Text: c.say(messages.New("proof.nudge").Count(len(m.onSquares))), Marks: m.onSquares}
}

// areaOf returns the squares that a step looks at for one of its rules.
func (c *Coach) areaOf(rule deduce.Rule, step deduce.Step) []deduce.Square {
	switch {
	case rule.Form == deduce.LoopRule:
		return squaresOf(choicesOf(step.Sets))
	case c.isNumberOnSquare(rule):
		return append(slices.Clone(rule.Squares), rule.Name.At)
	}
	return rule.Squares
}

// A telling goes through the steps of a proof, and the chains of its suppositions.
type telling struct {
	*Coach
	stages []Stage
	// found holds what the steps so far have set. Supposed holds those that only hold while the
	// suppositions that are open do.
	found, supposed []deduce.Fact
}

func (t *telling) tell(step deduce.Step) {
	t.turnTo(step)
	if step.Shape == deduce.Supposition {
		t.suppose(step)
	} else {
		t.add(func() string { return paragraph(t.patternName(step.Pattern()), t.reason(step), t.conclusion(step)) }, step, step)
	}
	if len(t.supposed) > 0 {
		t.supposed = append(t.supposed, step.Sets...)
	} else {
		t.found = append(t.found, step.Sets...)
	}
}

// turnTo readies the names for a step. It forgets the signs of earlier ones if too few are left.
func (t *telling) turnTo(step deduce.Step) {
	rules := slices.Concat(step.Rules, step.Within)
	if len(t.signs)+len(rules) > framework.Signs {
		clear(t.signs)
	}
	t.focus = nil
	if at := slices.IndexFunc(rules, t.isNumberOnSquare); at >= 0 {
		t.focus = &rules[at].Name.At
	}
}

func (t *telling) conclusion(step deduce.Step) string {
	if len(t.supposed) > 0 {
		return t.say(messages.New("proof.then").With("Facts", t.clauses(step.Sets)))
	}
	return t.say(messages.New("proof.so").With("Facts", t.clauses(step.Sets)))
}

// suppose tells a supposition, each link of its chain, and what follows from the end of that. A chain
// of one link takes one stage in all.
func (t *telling) suppose(step deduce.Step) {
	before, links := len(t.supposed), step.Chain
	opening := paragraph(t.patternName(step.Pattern()), t.say(messages.New("proof.suppose").With("Facts", t.clauses([]deduce.Fact{step.Supposed()}))))
	ending := t.say(messages.New("proof.refuted").With("Facts", t.clauses(step.Sets)))
	t.supposed = append(t.supposed, step.Supposed())
	if len(links) > 1 {
		t.add(func() string { return opening }, deduce.Step{}, deduce.Step{})
		opening = ""
	}
	for _, link := range links[:len(links)-1] {
		t.tell(link)
	}
	broken := links[len(links)-1]
	t.turnTo(broken)
	t.add(func() string { return paragraph(opening, t.crowdedOut(broken), t.reason(broken), ending) }, broken, step)
	t.supposed = t.supposed[:before]
	if before == 0 {
		stage := &t.stages[len(t.stages)-1]
		stage.Pattern, stage.Lists = string(step.Pattern()), t.listsOf(stage.Step, step.Sets)
	}
}

// crowdedOut says which squares a step finds empty because they may not share a rule with a supposed mark.
func (t *telling) crowdedOut(step deduce.Step) string {
	var facts []deduce.Fact
	for _, e := range step.Because {
		isSupposed := func(c deduce.Choice) bool { return slices.Contains(t.supposed, deduce.Fact{Choice: c, True: true}) }
		if e.By.Form == deduce.CountRule && slices.ContainsFunc(e.From, isSupposed) {
			facts = append(facts, e.Fact)
		}
	}
	if len(facts) == 0 {
		return ""
	}
	return t.say(messages.New("proof.then").With("Facts", t.clauses(facts)))
}

// wordAndMark words a stage, and marks it. A region whose squares all get other marks shows no sign,
// so the stage is then worded again, with a square for that region's name.
func (t *telling) wordAndMark(word func() string, argued, setting deduce.Step) (string, marking) {
	said := word()
	m := t.marksOf(argued)
	m.choices(framework.Guess, choicesOf(those(t.supposed, isTrue))...)
	if len(t.supposed) > 0 {
		m.choices(framework.Guess, t.supposed[0].Choice)
	}
	for _, fact := range setting.Sets {
		m.choices(markOf(fact), fact.Choice)
	}
	for _, rule := range slices.Concat(argued.Rules, argued.Within) {
		if sign := t.signs[rule.Name]; sign != 0 && !m.has(sign) {
			t.unsigned = append(t.unsigned, rule.Name)
		}
	}
	if len(t.unsigned) > 0 {
		said, t.unsigned = word(), nil
	}
	return said, m
}

// add makes a stage that shows the argument of one step, and what another sets. They differ only at
// the end of a chain.
func (t *telling) add(word func() string, argued, setting deduce.Step) {
	said, m := t.wordAndMark(word, argued, setting)
	sketch := Sketch{Facts: slices.Concat(t.found, t.supposed), Pencilled: t.pencilled(argued)}
	for _, evidence := range argued.Because {
		if evidence.Value == 0 {
			sketch.Facts = append(sketch.Facts, evidence.Fact) // What is seen at a glance gets its cross.
		}
	}
	stage := Stage{Step: framework.Step{Text: said, Marks: m.onSquares, SideMarks: m.onSides}, Sketch: sketch}
	// What follows only from a supposition rules nothing out.
	stage.Lists = t.listsOf(stage.Step, nil)
	if len(t.supposed) == 0 {
		stage.Pattern, stage.Lists = string(setting.Pattern()), t.listsOf(stage.Step, setting.Sets)
	}
	t.stages = append(t.stages, stage)
}

// pencilled returns the squares whose candidates a step rests on or changes. A single that the
// board shows by itself has none.
func (t *telling) pencilled(step deduce.Step) []deduce.Square {
	if step.Shape == deduce.Needed && len(t.found)+len(t.supposed) == 0 {
		return nil
	}
	squares := squaresOf(choicesOf(step.Sets))
	for _, rule := range slices.Concat(step.Rules, step.Within) {
		squares = append(squares, rule.Squares...)
	}
	return squares
}

// listsOf returns what JSON says of a stage that proves some facts. Programs rely on the keys.
func (c *Coach) listsOf(stage framework.Step, proved []deduce.Fact) []framework.List {
	var squares []deduce.Square
	for at := range stage.Marks {
		if at.Row >= 0 && at.Row < c.Rows && at.Col >= 0 && at.Col < c.Cols {
			squares = append(squares, deduce.Square(at))
		}
	}
	for side := range stage.SideMarks {
		squares = append(squares, deduce.Square(side.At))
	}
	ruledOut := framework.List{Key: "ruled_out"}
	for _, fact := range those(proved, isFalse) {
		value := string(c.MarkChar)
		if fact.Value != 0 {
			value = strconv.Itoa(fact.Value)
		} else if c.HasLines {
			value = geometry.NameOf(SideOf(fact.Choice).Side)
		}
		ruledOut.Squares, ruledOut.Values = append(ruledOut.Squares, framework.Point(fact.Square)), append(ruledOut.Values, value)
	}
	return []framework.List{{Key: "squares", Squares: pointsOf(inReadingOrder(squares))}, ruledOut}
}

// reason words why a step holds. For the end of a chain, that is why its rule is broken.
func (c *Coach) reason(step deduce.Step) string {
	switch step.Shape {
	case deduce.Full, deduce.Needed:
		return c.countReason(step)
	case deduce.Table:
		return c.tableReason(step)
	case deduce.Line:
		return c.lineReason(step)
	case deduce.EarlyLoop:
		return c.loopReason(step)
	case deduce.Overlap:
		return c.overlapReason(step)
	case deduce.Cover:
		return c.coverReason(step)
	default:
		return c.say(messages.New("proof.search"))
	}
}
