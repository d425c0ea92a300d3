package deduce

import (
	"context"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/search"
)

// A dealing is one deal while it is being made.
type dealing struct {
	Dealer
	*model
	ctx context.Context
	// groups lists the places whose clues may be taken away, and only together.
	groups [][]int
	// layouts counts the layouts that have been given their clues.
	layouts int
	// climbs counts how often the ladder has been asked, for the progress alone.
	climbs int
}

// A layout is a solution, with the regions or cages that lie around it. Each way to lay
// a puzzle has its own, and never changes one that it has made.
type layout interface {
	solution() ladder.Solution
	// addRules gives the solver the rules of the regions or cages, and regions describes them.
	addRules()
	regions() []Region
	// changed returns a layout that differs near some of the choices on which the
	// ladder stalled, or false if it found no such change.
	changed(stalled []ladder.Choice) (layout, bool)
	// varied returns a layout that differs a little, in a way that may make it harder.
	// If it can tell, it also returns some choices of which any second solution must have one.
	varied() (_ layout, suspects []ladder.Choice, ok bool)
}

// A draft is a layout with its clues.
type draft struct {
	layout
	// clues has an entry for each of the model's places.
	clues []clue
	rung  Rung
}

// useNext makes ready to deal by the next rules.
func (d *dealing) useNext(next func() (*Rules, error)) error {
	rules, err := next()
	if err != nil || d.model != nil && d.rules == rules {
		return err
	}
	m, err := newModel(rules)
	if err != nil {
		return err
	}
	if err := (combinationSet{squares: rules.division.largestCage, values: m.values}).check(); err != nil {
		return err
	}
	d.model = m
	d.groups, err = m.groupPlaces()
	return err
}

// attempt lays one puzzle that the level's top rung can solve. It may be too easy.
func (d *dealing) attempt() (draft, bool) {
	first, ok := d.lay()
	if !ok {
		return draft{}, false
	}
	found, ok := d.mend(first)
	switch {
	case !ok:
		return draft{}, false
	case len(d.groups) > 0:
		return d.takeCluesAway(found), true
	}
	return d.harden(found), true
}

// lay draws a layout, in the way that the rules call for.
func (d *dealing) lay() (layout, bool) {
	division := d.rules.division
	plain, ok := d.laySolution()
	switch {
	case !ok:
		return nil, false
	case division.hasRegions:
		return d.layRegions(plain.solution())
	case division.operations != nil:
		return d.layCages(plain.solution())
	}
	return plain, true
}

// mend changes a layout until, with all its clues shown, it can be solved without supposing
// anything. It keeps each change that leaves no more choices open, and gives up after too
// many changes in a row that leave no fewer.
func (d *dealing) mend(l layout) (draft, bool) {
	const patience = 12
	current := d.withAllClues(l)
	rung, stalled := d.climb(current)
	for futile := 0; len(stalled) > 0; futile++ {
		if futile > patience || d.ctx.Err() != nil {
			return draft{}, false
		}
		changed, ok := current.changed(stalled)
		if !ok {
			continue
		}
		next := d.withAllClues(changed)
		nextRung, nextStalled := d.climb(next)
		if len(nextStalled) < len(stalled) {
			futile = 0
		}
		if len(nextStalled) <= len(stalled) {
			current, rung, stalled = next, nextRung, nextStalled
		}
	}
	current.rung = rung
	return current, true
}

// harden changes a draft here and there until it is hard enough. It keeps each change
// that leaves it solvable and no easier, and gives up after a number of them.
func (d *dealing) harden(current draft) draft {
	const patience = 400
	for range patience {
		if current.rung >= d.Level.From || d.ctx.Err() != nil {
			break
		}
		changed, suspects, ok := current.varied()
		if !ok {
			continue
		}
		next := d.withAllClues(changed)
		next.rung = d.rate(next, suspects)
		if next.rung >= current.rung {
			current = next
		}
	}
	return current
}

func (d *dealing) withAllClues(l layout) draft {
	d.layouts++
	return draft{layout: l, clues: d.readAll(l.solution())}
}

// load gives the solver the rules of a draft, until it is next restored.
func (d *dealing) load(puzzle draft) {
	d.solver.Save()
	puzzle.addRules()
	for i := range puzzle.clues {
		if c := &puzzle.clues[i]; c.shown {
			d.solver.Add(c.rule)
		}
	}
}

// climb returns the rung that a draft needs, or else the choices that are left open. It
// supposes nothing, which would take long where many choices are open.
func (d *dealing) climb(puzzle draft) (Rung, []ladder.Choice) {
	d.report()
	d.load(puzzle)
	defer d.solver.Restore()
	rung, _ := d.solver.Rate(d.ctx, ladder.Rung(min(d.Level.To, FewRules)), puzzle.solution())
	return Rung(rung), d.solver.OpenChoices()
}

// rate returns the rung that a draft needs, or zero if the level's top rung is not enough.
// A second solution at one of the suspects shows that sooner than the ladder does.
func (d *dealing) rate(puzzle draft, suspects []ladder.Choice) Rung {
	d.report()
	d.load(puzzle)
	defer d.solver.Restore()
	if search.HasRival(d.solver, puzzle.solution(), suspects) {
		return 0
	}
	rung, _ := d.solver.Rate(d.ctx, ladder.Rung(d.Level.To), puzzle.solution())
	return Rung(rung)
}

// report counts a climb of the ladder. Nobody knows how many a deal will take, so the
// progress nears 1 ever more slowly, and is at a half after a climb for each square.
func (d *dealing) report() {
	d.climbs++
	if d.Progress != nil {
		d.Progress(float64(d.climbs) / float64(d.climbs+len(d.squares)))
	}
}

func (d *dealing) result(found draft) Deal {
	clues := d.cluesOf(found.clues)
	clues.Regions = found.regions()
	return Deal{Rules: d.rules, Clues: clues, Solution: d.trueChoices(found.solution()), Rung: found.rung}
}
