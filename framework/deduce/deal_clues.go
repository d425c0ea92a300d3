package deduce

import (
	"fmt"
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/search"
	"example.com/gridgame/framework/deduce/internal/shape"
)

// groupPlaces returns the groups of places whose clues may be taken away. A clue that
// goes together with no other is a group of one.
func (m *model) groupPlaces() ([][]int, error) {
	placeOf := make(map[Name]int, len(m.places))
	// leader holds the first place of the group that each place is in.
	leader := make([]int, len(m.places))
	for i, p := range m.places {
		placeOf[p.Name] = i
		leader[i] = i
	}
	for name := range m.rules.kept {
		if _, ok := placeOf[name]; !ok {
			return nil, fmt.Errorf("%s is to be kept, but no clue has that name", name.describe())
		}
	}
	for _, names := range m.rules.together {
		for _, name := range names {
			if _, ok := placeOf[name]; !ok {
				return nil, fmt.Errorf("%s is to go together with others, but no clue has that name", name.describe())
			}
			mergeGroups(leader, leader[placeOf[names[0]]], leader[placeOf[name]])
		}
	}
	groups := make([][]int, len(m.places))
	for i, first := range leader {
		groups[first] = append(groups[first], i)
	}
	isKept := func(place int) bool { return m.rules.kept[m.places[place].Name] }
	return slices.DeleteFunc(groups, func(group []int) bool {
		return len(group) == 0 || slices.ContainsFunc(group, isKept)
	}), nil
}

func mergeGroups(leader []int, a, b int) {
	for i := range leader {
		if leader[i] == max(a, b) {
			leader[i] = min(a, b)
		}
	}
}

// takeCluesAway goes through the groups of clues in a seeded order, and hides each one
// without which the level's top rung still solves the draft.
func (d *dealing) takeCluesAway(puzzle draft) draft {
	d.solver.Save()
	puzzle.addRules()
	inGroup := make([]bool, len(d.places))
	for _, group := range d.groups {
		for _, place := range group {
			inGroup[place] = true
		}
	}
	for place, c := range puzzle.clues {
		if c.shown && !inGroup[place] {
			d.solver.Add(c.rule)
		}
	}
	d.thin(puzzle, d.orderOfRemoval(puzzle))
	d.solver.Restore()
	puzzle.rung = d.rate(puzzle, nil)
	return puzzle
}

// orderOfRemoval shuffles the groups, and puts those that give values first. For a hard
// level, a table with few combinations tends to come early too, since it gives much away.
func (d *dealing) orderOfRemoval(puzzle draft) [][]int {
	turn := make([]int, len(d.places))
	for _, group := range d.groups {
		switch first, table := group[0], puzzle.clues[group[0]].rule.Table; {
		case d.places[first].Form == OneValueRule:
			turn[first] = -1
		case table != nil && d.Level.From >= FewRules:
			turn[first] = d.Random.IntN(1 + table.Len())
		}
	}
	order := shape.Shuffled(d.Random, d.groups)
	slices.SortStableFunc(order, func(a, b []int) int { return turn[a[0]] - turn[b[0]] })
	return order
}

// thin decides on some groups of clues, while the solver holds all the other clues that
// are still shown. It gives the same result as trying the groups one by one. But it
// halves them again and again, so that what follows from one half is worked out only
// once for all the trials of the other.
func (d *dealing) thin(puzzle draft, groups [][]int) {
	if d.ctx.Err() != nil {
		return
	}
	if len(groups) == 1 {
		if d.canDoWithout(puzzle, groups[0]) {
			puzzle.hide(groups)
		}
		return
	}
	if d.Level.To == ShortSupposition && !d.seeksRivals() {
		d.solver.Climb(d.ctx, ladder.ShortSupposition, puzzle.solution())
	} else {
		d.solver.Settle(ladder.OneRule)
	}
	if d.solver.Unknown() == 0 {
		puzzle.hide(groups)
		return
	}
	first, second := groups[:len(groups)/2], groups[len(groups)/2:]
	d.solver.Save()
	d.addShown(puzzle, second)
	d.thin(puzzle, first)
	d.solver.Restore()
	d.addShown(puzzle, first)
	d.thin(puzzle, second)
}

// canDoWithout reports whether the ladder solves the puzzle without a group of clues.
// It does so with them, and so it is enough that it settles the choices they are about.
func (d *dealing) canDoWithout(puzzle draft, group []int) bool {
	d.report()
	goal := []ladder.Choice{}
	for _, place := range group {
		goal = append(goal, puzzle.clues[place].rule.Choices...)
	}
	if d.seeksRivals() && search.HasRival(d.solver, puzzle.solution(), goal) {
		return false
	}
	return d.solver.ClimbTo(d.ctx, ladder.Rung(d.Level.To), puzzle.solution(), goal)
}

// seeksRivals reports whether it pays to look for a second solution before supposing
// anything. That is so where squares have values, because there is then much to suppose
// and a search is quick. Elsewhere it pays to suppose early, for many trials at once. The
// deal is the same either way.
func (d *dealing) seeksRivals() bool { return d.Level.To == ShortSupposition && d.values > 0 }

func (d *dealing) addShown(puzzle draft, groups [][]int) {
	for _, group := range groups {
		for _, place := range group {
			if c := &puzzle.clues[place]; c.shown {
				d.solver.Add(c.rule)
			}
		}
	}
}

func (puzzle draft) hide(groups [][]int) {
	for _, group := range groups {
		for _, place := range group {
			puzzle.clues[place].shown = false
		}
	}
}
