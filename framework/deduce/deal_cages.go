package deduce

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
	"example.com/gridgame/framework/deduce/internal/shape"
)

// largestCage is the most squares that an author may ask for in a cage.
const largestCage = 6

// A cageLayout has cages all over its solution. It is changed by laying two neighbouring
// cages again.
type cageLayout struct {
	plainLayout
	cages []*cage
}

type cage struct {
	Region
	rule ladder.Rule
}

func (d *dealing) layCages(solution ladder.Solution) (layout, bool) {
	empty := cageLayout{plainLayout: plainLayout{d, solution}}
	return empty.withCagesOn(d.rules.Squares())
}

// withCagesOn adds cages on some squares that have none.
func (l cageLayout) withCagesOn(squares []Square) (layout, bool) {
	d := l.dealing
	indexes := make([]int, len(squares))
	for i, square := range squares {
		indexes[i] = d.index(square)
	}
	for _, indexes := range shape.Cages(d.Random, d.grid(), indexes, d.cageSizes()) {
		c, ok := d.newCage(d.squaresAt(indexes), l.truth)
		if !ok {
			return nil, false
		}
		l.cages = append(l.cages, c)
	}
	return l, true
}

// cageSizes returns the sizes that a cage's size is drawn from. Only the lowest level has
// cages of one square on purpose, and only the others have cages of more than three.
func (d *dealing) cageSizes() []int {
	largest := d.rules.division.largestCage
	sizes := []int{2, 2, 2, 2, 3, 3, 3, 3, 4, 5, 6}
	if d.Level.From == OneRule {
		sizes = []int{1, 2, 2, 2, 2, 2, 3, 3}
	}
	return slices.DeleteFunc(sizes, func(size int) bool { return size > largest })
}

// newCage gives some squares an operation that has a number for their values. Above the
// lowest level it mostly draws two, and keeps the one that gives less away.
func (d *dealing) newCage(squares []Square, solution ladder.Solution) (*cage, bool) {
	operations, draws := d.rules.division.operations, 1
	if len(squares) > 1 {
		operations = shape.Shuffled(d.Random, operations)
	}
	if len(squares) > 1 && d.Level.From > OneRule && d.Random.IntN(3) > 0 {
		draws = 2
	}
	values, place := d.valuesOf(squares, solution), d.cagePlace(squares)
	var drawn []*cage
	for _, operation := range operations {
		if len(drawn) == draws {
			break
		}
		if number, ok := operation.Measure.number(values); ok {
			place.measure = operation.Measure
			drawn = append(drawn, &cage{Region{squares, operation.Kind, number}, place.rule([]int{number})})
		}
	}
	if len(drawn) == 0 {
		return nil, false
	}
	return slices.MaxFunc(drawn, func(a, b *cage) int { return a.rule.Table.Len() - b.rule.Table.Len() }), true
}

func (l cageLayout) addRules() {
	for _, c := range l.cages {
		l.dealing.solver.Add(c.rule)
	}
}

// regions lists the cages by their first squares, row by row.
func (l cageLayout) regions() []Region {
	regions := make([]Region, len(l.cages))
	for i, c := range l.cages {
		regions[i] = c.Region
	}
	slices.SortFunc(regions, func(a, b Region) int {
		return l.dealing.index(a.Squares[0]) - l.dealing.index(b.Squares[0])
	})
	return regions
}

func (l cageLayout) changed(stalled []ladder.Choice) (layout, bool) {
	d := l.dealing
	square := d.choices[shape.Pick(d.Random, stalled)].Square
	own := slices.IndexFunc(l.cages, func(c *cage) bool { return slices.Contains(c.Squares, square) })
	neighbour := d.squareBeside(l.cages[own].Squares)
	rest := cageLayout{plainLayout: l.plainLayout, cages: make([]*cage, 0, len(l.cages)+2)}
	var freed []Square
	for _, c := range l.cages {
		if slices.Contains(c.Squares, square) || slices.Contains(c.Squares, neighbour) {
			freed = append(freed, c.Squares...)
		} else {
			rest.cages = append(rest.cages, c)
		}
	}
	return rest.withCagesOn(freed)
}

func (l cageLayout) varied() (layout, []ladder.Choice, bool) { return l.dealing.changedAnywhere(l) }

// squareBeside returns a random square that touches a cage, or one of its own if it fills the board.
func (d *dealing) squareBeside(cage []Square) Square {
	var beside []Square
	for _, square := range cage {
		for side := Top; side <= Left; side++ {
			if other := square.beyond(side); d.isOnBoard(other) && !slices.Contains(cage, other) {
				beside = append(beside, other)
			}
		}
	}
	if len(beside) == 0 {
		return cage[0]
	}
	return shape.Pick(d.Random, beside)
}
