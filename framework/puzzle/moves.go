package puzzle

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// Moves are the ways in which a player enters a solution: [Digits], [Marks] or [Lines].
type Moves interface {
	verbs() []framework.Verb
	buttons() []framework.Button
	// prepare refuses a puzzle whose solution these moves could not enter.
	prepare(*dealt, []deduce.Standing, framework.Setup) error
	// play changes a new copy of a position, or says why not.
	play(*Position, framework.Move) error
	// moveFor returns the move that enters some facts which lie in a line.
	moveFor([]deduce.Fact) framework.Move
	// takingBack returns the move that removes a fact.
	takingBack(deduce.Fact) framework.Move
	// draw adds the player's entries to a look.
	draw(*Position, *Look)
}

// Marks are the moves of a puzzle in which each square is marked or not, as by a lamp or a queen.
// The left button and F mark a square, and the right button and X cross it out.
type Marks struct {
	// Verb and Help are those of the move that marks a square.
	Verb, Help string
	// Look is that of a marked square.
	Look framework.Cell
	// Stroke lets one move mark a line of squares. One move can always cross out a line of them.
	Stroke bool
}

// Lines are the moves of a puzzle in which each side of a square is a line or not. They have the
// buttons and the keys of [Marks].
type Lines struct{}

const (
	verbLine  = "line"
	verbCross = "cross"
)

func markingVerbs(name, help string, shape, crossShape framework.Shape) []framework.Verb {
	return []framework.Verb{
		{Name: name, Help: help, Shape: shape, Clicks: framework.LeftClick, Keys: []string{"f"}},
		{Name: verbCross, Help: "cross out what stays empty, or take crosses away", Shape: crossShape, Clicks: framework.RightClick, Keys: []string{"x"}},
	}
}

func (m Marks) verbs() []framework.Verb {
	if m.Stroke {
		return markingVerbs(m.Verb, m.Help, framework.Stroke, framework.Stroke)
	}
	return markingVerbs(m.Verb, m.Help, framework.OneSquare, framework.Stroke)
}

func (Lines) verbs() []framework.Verb {
	return markingVerbs(verbLine, "draw lines, or rub them out", framework.Sides, framework.Sides)
}

func (Marks) buttons() []framework.Button { return nil }
func (Lines) buttons() []framework.Button { return nil }

func (Marks) prepare(_ *dealt, rules []deduce.Standing, _ framework.Setup) error {
	return checkChoices(rules, "marks on squares", func(c deduce.Choice) bool { return c.Value == 0 && c.Side == deduce.NoSide })
}

func (Lines) prepare(_ *dealt, rules []deduce.Standing, _ framework.Setup) error {
	return checkChoices(rules, "sides", func(c deduce.Choice) bool { return c.Side != deduce.NoSide })
}

//nolint:unparam // Only digits are ever refused.
func (m Marks) play(p *Position, played framework.Move) error {
	if played.Verb != verbCross && !m.Stroke {
		played.To = played.At
	}
	var places []int
	for _, at := range played.Squares() {
		places = append(places, p.indexOf(deduce.Choice{Square: deduce.Square(at)}))
	}
	p.toggle(places, played.Verb)
	return nil
}

//nolint:unparam // Only digits are ever refused.
func (Lines) play(p *Position, played framework.Move) error {
	var places []int
	for _, side := range played.Sides() {
		places = append(places, p.indexOf(coach.ChoiceOf(side)))
	}
	p.toggle(places, played.Verb)
	return nil
}

// toggle enters a mark or a cross in those of some places that are empty. If none is, it enters it
// in them all. If they all have it already, it empties them.
//
// Frozen: saved games rest on it.
func (p *Position) toggle(places []int, verb string) {
	entered := marked
	if verb == verbCross {
		entered = crossed
	}
	opposite := marked + crossed - entered
	for _, change := range []struct{ from, to entry }{{empty, entered}, {opposite, entered}, {entered, empty}} {
		changed := false
		for _, place := range places {
			if p.entries[place] == change.from && !p.fixed[place] {
				p.entries[place], changed = change.to, true
			}
		}
		if changed {
			return
		}
	}
}

func (m Marks) moveFor(facts []deduce.Fact) framework.Move {
	first, last := framework.Point(facts[0].Square), framework.Point(facts[len(facts)-1].Square)
	switch {
	case !facts[0].True:
		return framework.Move{Verb: verbCross, At: first, To: last}
	case m.Stroke:
		return framework.Move{Verb: m.Verb, At: first, To: last}
	}
	return framework.Move{Verb: m.Verb, At: first}
}

func (Lines) moveFor(facts []deduce.Fact) framework.Move {
	if facts[0].True {
		return framework.MoveAlong(verbLine, coach.SideOf(facts[0].Choice))
	}
	return framework.MoveAlong(verbCross, coach.SideOf(facts[0].Choice))
}

func (m Marks) takingBack(fact deduce.Fact) framework.Move { return m.moveFor([]deduce.Fact{fact}) }
func (l Lines) takingBack(fact deduce.Fact) framework.Move { return l.moveFor([]deduce.Fact{fact}) }
