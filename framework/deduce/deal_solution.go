package deduce

import (
	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/search"
	"example.com/gridgame/framework/deduce/internal/shape"
)

// Walls returns random squares, about so many percent of a board, that look the same
// when the board is turned upside down. They suit the walls of LightUp or Kakuro.
func Walls(random Random, rows, cols, percent int) []Square {
	var walls []Square
	for _, index := range shape.Walls(random, shape.Grid{Rows: max(rows, 0), Cols: max(cols, 0)}, percent) {
		walls = append(walls, Square{index / cols, index % cols})
	}
	return walls
}

func (m *model) grid() shape.Grid { return shape.Grid{Rows: m.rows, Cols: m.cols} }

// A plainLayout is a solution and no more. It is changed by changing the solution.
type plainLayout struct {
	dealing *dealing
	truth   ladder.Solution
}

func (l plainLayout) solution() ladder.Solution { return l.truth }
func (l plainLayout) addRules()                 {}
func (l plainLayout) regions() []Region         { return nil }

// laySolution draws a solution of the fixed rules.
func (d *dealing) laySolution() (layout, bool) {
	if d.rules.hasLoop {
		return d.layLoop(shape.NewLoop(d.Random, d.grid()))
	}
	return d.grant(d.randomWishes())
}

// randomWishes returns a fact about every choice, in a seeded order. A choice that rules
// out others, as a value or a lamp does, is always wished true, which picks it from among
// them. For any other a coin is tossed. The choices that count clues are about come first,
// since lamps beside walls give a puzzle one solution far more often than lamps elsewhere.
func (d *dealing) randomWishes() []ladder.Fact {
	counted := make([]bool, len(d.choices))
	for _, p := range d.places {
		for _, c := range p.choices {
			counted[c] = counted[c] || p.Form == CountRule
		}
	}
	wishes := make([]ladder.Fact, len(d.choices))
	firsts := 0
	for c := range ladder.Choice(len(wishes)) {
		wishes[c] = c.Is(d.solver.CanBlock(c) || d.Random.IntN(2) == 0)
		if counted[c] {
			wishes[c], wishes[firsts] = wishes[firsts], wishes[c]
			firsts++
		}
	}
	shape.Shuffle(d.Random, wishes[:firsts])
	shape.Shuffle(d.Random, wishes[firsts:])
	return wishes
}

// grant returns the layout whose solution best follows the wishes.
func (d *dealing) grant(wishes []ladder.Fact) (plainLayout, bool) {
	// Starting again with other wishes is quicker than getting out of a bad corner.
	const patience = 200
	solution := search.First(d.solver, wishes, patience)
	return plainLayout{d, solution}, solution != nil
}

// changed makes a few of the stalled choices true that were false, and keeps as much of
// the rest as the rules allow. So a nonogram gains a filled square, and a lamp moves.
func (l plainLayout) changed(stalled []ladder.Choice) (layout, bool) {
	// Where much is open, one change at a time would take too long.
	const stalledForEachChange = 60
	d := l.dealing
	var wishes, falses []ladder.Fact
	for _, c := range shape.Shuffled(d.Random, stalled) {
		if !l.truth[c] && len(wishes) <= len(stalled)/stalledForEachChange {
			wishes = append(wishes, c.Is(true))
		}
	}
	changes := len(wishes)
	for c := range ladder.Choice(len(l.truth)) {
		if l.truth[c] {
			wishes = append(wishes, c.Is(true))
		} else {
			falses = append(falses, c.Is(false))
		}
	}
	shape.Shuffle(d.Random, wishes[changes:])
	shape.Shuffle(d.Random, falses)
	return d.grant(append(wishes, falses...))
}

func (l plainLayout) varied() (layout, []ladder.Choice, bool) { return l.dealing.changedAnywhere(l) }

// changedAnywhere varies a layout by changing it at a few random choices.
func (d *dealing) changedAnywhere(l layout) (layout, []ladder.Choice, bool) {
	choices := make([]ladder.Choice, 8)
	for i := range choices {
		choices[i] = ladder.Choice(d.Random.IntN(len(d.choices)))
	}
	changed, ok := l.changed(choices)
	return changed, nil, ok
}
