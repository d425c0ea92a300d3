package deduce

import (
	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/shape"
)

// A regionLayout has a region around each mark of its solution. It is changed by
// moving squares from one region to the next.
type regionLayout struct {
	plainLayout
	shapes shape.Regions
}

func (d *dealing) layRegions(solution ladder.Solution) (layout, bool) {
	var marked []int
	for _, c := range d.trueChoices(solution) {
		if c.Value == 0 && c.Side == NoSide {
			marked = append(marked, d.index(c.Square))
		}
	}
	if len(marked) == 0 {
		return nil, false
	}
	return regionLayout{plainLayout{d, solution}, shape.NewRegions(d.Random, d.grid(), marked)}, true
}

func (l regionLayout) regions() []Region {
	var regions []Region
	for _, indexes := range l.shapes.List() {
		regions = append(regions, Region{Squares: l.dealing.squaresAt(indexes), Kind: l.dealing.rules.division.regionKind})
	}
	return regions
}

func (l regionLayout) addRules() {
	for _, region := range l.regions() {
		l.dealing.solver.Add(l.dealing.regionRule(region.Squares))
	}
}

func (l regionLayout) changed(stalled []ladder.Choice) (layout, bool) {
	// Where much is open, one move at a time would take too long.
	const stalledForEachMove = 25
	d := l.dealing
	squares := make([]int, len(stalled))
	for i, c := range stalled {
		squares[i] = d.index(d.choices[c].Square)
	}
	shapes, ok := l.shapes.Changed(d.Random, squares)
	for range len(stalled) / stalledForEachMove {
		shapes, _ = shapes.Changed(d.Random, squares)
	}
	return regionLayout{l.plainLayout, shapes}, ok
}

func (l regionLayout) varied() (layout, []ladder.Choice, bool) {
	d := l.dealing
	shapes, ok := l.shapes.Evened(d.Random)
	moved := d.squaresAt(shapes.MovedSince(l.shapes))
	return regionLayout{l.plainLayout, shapes}, d.numbers(Marks(moved...)), ok
}

func (m *model) squaresAt(indexes []int) []Square {
	squares := make([]Square, len(indexes))
	for i, index := range indexes {
		squares[i] = m.square(index)
	}
	return squares
}
