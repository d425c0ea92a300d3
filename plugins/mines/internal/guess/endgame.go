package guess

import (
	"math/bits"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

const (
	// maxLayouts is the most layouts that are worth trying to search.
	maxLayouts = 2000
	// searchSteps is the budget for the searches of one guess. A step is one look
	// at one layout.
	searchSteps = 1 << 20
)

// inEndgame returns the square that wins most often with perfect play, if the
// layouts are few enough to tell.
func (g *guesser) inEndgame() int {
	if all, ok := g.explorer.Remainder(maxLayouts); ok {
		return g.solve(all)
	}
	return none
}

// onIsland returns the best square of a region that the rest of the board can
// never help with. Its risk must be run sooner or later, and sooner may tell
// something of the rest.
func (g *guesser) onIsland() int {
	for island := range g.explorer.Islands(maxLayouts) {
		if !g.isCutOff(island) {
			continue
		}
		if square := g.solve(island); square != none {
			return square
		}
	}
	return none
}

// isCutOff reports whether play outside an island has no bearing on play inside.
// That is so if it touches no uncertain square, or if it has only two layouts and
// they look the same from every square outside.
func (g *guesser) isCutOff(island solver.Region) bool {
	var buf [8]int
	for _, square := range island.Squares {
		for _, outside := range g.Neighbours(square, &buf) {
			if !g.isUncertain(outside) || slices.Contains(island.Squares, outside) {
				continue
			}
			seen := g.around(outside, island)
			if len(island.Layouts) > 2 || bits.OnesCount64(island.Layouts[0]&seen) != bits.OnesCount64(island.Layouts[1]&seen) {
				return false
			}
		}
	}
	return true
}

// around returns the bits of a region's squares that touch a square.
func (g *guesser) around(square int, r solver.Region) (touching uint64) {
	var buf [8]int
	for _, n := range g.Neighbours(square, &buf) {
		if bit := slices.Index(r.Squares, n); bit >= 0 {
			touching |= 1 << bit
		}
	}
	return touching
}

// solve returns the best first square in a region, unless the budget runs out.
func (g *guesser) solve(r solver.Region) int {
	s := g.newSearch(r)
	bit, _ := s.guess(r.Layouts, 0, 0)
	g.searchSteps = s.steps
	if s.steps < 0 {
		return none
	}
	return r.Squares[bit]
}

func (g *guesser) newSearch(r solver.Region) *search {
	s := &search{steps: g.searchSteps, known: map[uint64]bound{}}
	for _, square := range r.Squares {
		s.around = append(s.around, g.around(square, r))
	}
	return s
}
