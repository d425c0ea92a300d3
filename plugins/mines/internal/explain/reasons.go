package explain

import (
	"maps"
	"slices"
)

// findCrowded takes as found the mines that the single numbers of a view prove. No other mine can
// help with that, so one pass finds them all.
func (g *guide) findCrowded(among view) {
	clear(g.reasons)
	for n := range among.numbers() {
		if p, ok := n.alone(); ok && p.are == Mine {
			g.accept(p)
		}
	}
}

// findOverflowing takes as found the mines that two numbers prove, and reports whether there
// were any.
func (g *guide) findOverflowing() bool {
	var found []proof
	for n := range g.found.numbers() {
		for _, p := range g.found.overlaps(n) {
			if p.are == Mine {
				p.restsOn = g.minesBeside(p, g.found)
				found = append(found, p)
			}
		}
	}
	for _, p := range found {
		// A mine keeps its first reason, so that none comes to rest on itself.
		p.squares = slices.DeleteFunc(slices.Clone(p.squares), func(square int) bool { return g.found.given[square] == Mine })
		g.accept(p)
	}
	return len(found) > 0
}

func (g *guide) accept(p proof) {
	for _, square := range p.squares {
		g.found.given[square], g.reasons[square] = Mine, append(g.reasons[square], &p)
	}
}

// minesBeside returns those that a proof takes as given, and that have no flag.
func (g *guide) minesBeside(p proof, from view) (mines []int) {
	unflagged := func(square int) bool { return from.given[square] == Mine && g.seen.given[square] != Mine }
	if p.rule == NoneLeft || p.rule == Counted {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(g.reasons)), func(square int) bool { return !unflagged(square) })
	}
	var buf [8]int
	for _, n := range p.numbers {
		for _, square := range g.seen.Neighbours(n.square, &buf) {
			if unflagged(square) && !slices.Contains(mines, square) {
				mines = append(mines, square)
			}
		}
	}
	return mines
}

// supportOf returns the steps that find the mines on which a proof rests, each after its own.
func (g *guide) supportOf(p proof, from view) (steps []*proof) {
	mines := g.minesBeside(p, from)
	if len(mines) == 0 {
		return nil
	}
	covered := map[int]bool{}
	var cover func(mines []int)
	cover = func(mines []int) {
		// Of a mine's reasons, the best is the one that finds the most of the others too.
		worth := func(reason *proof) (n int) {
			for _, square := range reason.squares {
				if _, needed := slices.BinarySearch(mines, square); needed && !covered[square] {
					n++
				}
			}
			return n
		}
		for _, mine := range mines {
			if covered[mine] {
				continue
			}
			reason := slices.MaxFunc(g.reasons[mine], func(a, b *proof) int { return worth(a) - worth(b) })
			cover(slices.Sorted(slices.Values(reason.restsOn)))
			steps = append(steps, reason)
			for _, square := range reason.squares {
				covered[square] = true
			}
		}
	}
	cover(slices.Sorted(slices.Values(mines)))
	return steps
}
