package coach

import (
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
)

// A marking is the marks of one stage. A later mark takes the place of an earlier one.
type marking struct {
	onSquares map[framework.Point]framework.Mark
	onSides   map[framework.SquareSide]framework.Mark
}

func newMarking() marking {
	return marking{map[framework.Point]framework.Mark{}, map[framework.SquareSide]framework.Mark{}}
}

func (m marking) squares(mark framework.Mark, squares ...deduce.Square) {
	for _, square := range squares {
		m.onSquares[framework.Point(square)] = mark
	}
}

func (m marking) choices(mark framework.Mark, choices ...deduce.Choice) {
	for _, c := range choices {
		if c.Side == deduce.NoSide {
			m.squares(mark, c.Square)
		} else {
			m.onSides[SideOf(c)] = mark
		}
	}
}

func (m marking) has(mark framework.Mark) bool {
	return slices.Contains(slices.Collect(maps.Values(m.onSquares)), mark)
}

// markOf returns the mark of a fact that a step sets.
func markOf(fact deduce.Fact) framework.Mark {
	if fact.True {
		return framework.Safe
	}
	return framework.Danger
}

// marksOf shades the rules of a step, and rings what it rests on. Its rules must have been named.
func (c *Coach) marksOf(step deduce.Step) marking {
	m := newMarking()
	for _, rule := range slices.Concat(step.Within, step.Rules) {
		c.markRule(m, rule)
	}
	for _, evidence := range step.Because {
		if evidence.By.Form != deduce.OneValueRule {
			m.choices(framework.Evidence, evidence.From...)
		}
		if evidence.True && step.Shape != deduce.Line {
			m.choices(framework.Evidence, evidence.Choice)
		}
	}
	if step.Shape == deduce.Overlap || step.Shape == deduce.Cover && step.Rules[0].Form != deduce.CountRule {
		m.choices(framework.Evidence, placesLeft(step)...)
	}
	return m
}

func (c *Coach) markRule(m marking, rule deduce.Rule) {
	sign := c.signs[rule.Name]
	switch {
	case rule.Form == deduce.LoopRule:
	case rule.Form == deduce.PointRule:
		m.choices(framework.Shaded, rule.Choices...)
	case sign != 0 && c.isNumberOnSquare(rule):
		m.squares(sign, rule.Name.At)
	case sign != 0:
		m.squares(sign, rule.Squares...)
	default:
		m.squares(framework.Shaded, rule.Squares...)
	}
	if IsOnRim(rule.Name) {
		m.squares(framework.Evidence, c.headerOf(rule.Name))
	}
}

// headerOf returns the square just off the board that stands for a clue on the rim.
func (c *Coach) headerOf(name deduce.Name) deduce.Square {
	switch name.Kind {
	case "left":
		return deduce.Square{Row: name.Number, Col: -1}
	case "right":
		return deduce.Square{Row: name.Number, Col: c.Cols}
	case "top":
		return deduce.Square{Row: -1, Col: name.Number}
	}
	return deduce.Square{Row: c.Rows, Col: name.Number}
}

// placesLeft returns the choices that the two sides of an overlap or a cover have in common, as far
// as the evidence leaves them open.
func placesLeft(step deduce.Step) (left []deduce.Choice) {
	if step.Shape == deduce.Overlap {
		return step.Shared
	}
	for _, rule := range step.Rules {
		left = append(left, those(rule.Choices, func(c deduce.Choice) bool {
			return !slices.ContainsFunc(step.Because, func(e deduce.Evidence) bool { return e.Choice == c })
		})...)
	}
	return left
}
