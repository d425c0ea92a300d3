package coach

import (
	"slices"

	"example.com/gridgame/framework/deduce"
)

// strokeOf returns the move of a proof's last step, together with the squares in a line with it that
// the step settles for the same reason. One stroke then enters them all.
func (c *Coach) strokeOf(step deduce.Step) []deduce.Fact {
	move := step.Sets[0]
	if c.MarkChar == 0 || move.True && !c.MarksStrokes {
		return step.Sets
	}
	alike := settledAlike(step)
	across, down := c.strokeAlong(move, alike, 0, 1), c.strokeAlong(move, alike, 1, 0)
	if len(down) > len(across) {
		return down
	}
	return across
}

// settledAlike returns the squares that a step settles as it does its move.
func settledAlike(step deduce.Step) (squares []deduce.Square) {
	move := step.Sets[0]
	switch step.Shape {
	case deduce.Line:
		l := lineOf(step)
		why := l.causeOf(slices.Index(l.rule.Squares, move.Square), move.True)
		for i, square := range l.rule.Squares {
			if why.sort != byFitting && (move.True || !l.filled[i]) && l.causeOf(i, move.True) == why {
				squares = append(squares, square)
			}
		}
	case deduce.Full:
		squares = those(step.Rules[0].Squares, func(square deduce.Square) bool {
			return !slices.ContainsFunc(step.Because, func(e deduce.Evidence) bool { return e.True && e.Square == square })
		})
	case deduce.Overlap, deduce.Cover:
		if move.True || step.Shape == deduce.Overlap && slices.Min(step.Counts) < slices.Max(step.Within[0].Numbers) {
			return nil
		}
		// The first rules use up the others, whose remaining squares stay empty.
		for _, rule := range step.Within {
			squares = append(squares, rule.Squares...)
		}
		for _, rule := range step.Rules {
			squares = those(squares, func(square deduce.Square) bool { return !slices.Contains(rule.Squares, square) })
		}
	default:
	}
	return squares
}

// strokeAlong returns the facts that a stroke through a move enters, as far as some squares go on.
func (c *Coach) strokeAlong(move deduce.Fact, squares []deduce.Square, down, right int) (facts []deduce.Fact) {
	step := func(from deduce.Square, by int) deduce.Square {
		return deduce.Square{Row: from.Row + by*down, Col: from.Col + by*right}
	}
	first := move.Square
	for slices.Contains(squares, step(first, -1)) {
		first = step(first, -1)
	}
	for at := first; at == move.Square || slices.Contains(squares, at); at = step(at, 1) {
		if fact := (deduce.Fact{Choice: deduce.Choice{Square: at}, True: move.True}); !c.entered[fact] {
			facts = append(facts, fact)
		}
	}
	return facts
}
