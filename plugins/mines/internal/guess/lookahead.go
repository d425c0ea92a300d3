package guess

import (
	"cmp"
	"errors"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// candidate is a square that may be opened.
type candidate struct {
	square int
	// lift is the factor by which 50/50s raise its worth.
	lift float64
	// ceiling is a score that it cannot pass.
	ceiling float64
}

// lookAhead returns the square with the best score: the worth of the position
// after each number that it may show, times the chance of that number. It returns
// none if no square can tell anything.
func (g *guesser) lookAhead(lifts map[int]float64) (int, error) {
	best, most := none, 0.0
	for _, c := range g.candidates(lifts) {
		if c.ceiling <= most {
			break
		}
		score, err := g.score(c, most)
		if errors.Is(err, solver.ErrTooHard) {
			break
		} else if err != nil {
			return none, err
		}
		if score > most {
			best, most = c.square, score
		}
	}
	return best, nil
}

// candidates returns the uncertain squares, the most promising first. Of those
// that are far from every number, it keeps one for each count of neighbours.
func (g *guesser) candidates(lifts map[int]float64) []candidate {
	var all []candidate
	var kept [9]bool
	for square := range g.Clues {
		if !g.isUncertain(square) {
			continue
		}
		lift := 1 + liftShare*lifts[square]
		if neighbours, far := g.isFar(square); far && lift == 1 {
			if kept[neighbours] {
				continue
			}
			kept[neighbours] = true
		}
		all = append(all, candidate{square, lift, lift * (1 - g.Probability(square)) * bestWorth})
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.ceiling, a.ceiling) })
	return all
}

// isFar reports whether no number bears on a square or its uncertain neighbours,
// and counts those.
func (g *guesser) isFar(square int) (neighbours int, far bool) {
	if !g.explorer.IsFree(square) {
		return 0, false
	}
	var buf [8]int
	for _, n := range g.Neighbours(square, &buf) {
		if g.explorer.IsFree(n) {
			neighbours++
		} else if g.isUncertain(n) {
			return 0, false
		}
	}
	return neighbours, true
}

// score returns a candidate's score, or 0 if that cannot pass floor. It is also 0
// for a dead square, whose number is known already: that is all risk and no news.
func (g *guesser) score(c candidate, floor float64) (float64, error) {
	const rounding = 1e-9
	var buf [8]int
	around := g.Neighbours(c.square, &buf)
	safety := 1 - g.Probability(c.square)
	sum, left := 0.0, safety
	for _, clue := range g.likelyClues(around) {
		o, err := g.explorer.Suppose(solver.Fact{Squares: []int{c.square}}, solver.Fact{Squares: around, Mines: clue})
		switch {
		case err != nil:
			return 0, err
		case o.Chance == 0:
			continue
		case o.Chance > safety*(1-rounding):
			return 0, nil
		}
		sum += o.Chance * g.worth(o, c.square)
		left -= o.Chance
		if left < rounding {
			break
		}
		if c.lift*(sum+left*bestWorth) <= floor {
			return 0, nil
		}
	}
	return c.lift * sum, nil
}

// likelyClues returns the numbers that a square with these neighbours may show,
// the nearest to the mean first, so that a poor candidate is found out early.
func (g *guesser) likelyClues(around []int) []int {
	mean, fewest, most := 0.0, 0, 0
	for _, n := range around {
		p := g.Probability(n)
		mean += p
		if p == 1 {
			fewest++
		}
		if p > 0 {
			most++
		}
	}
	clues := make([]int, 0, 9)
	for clue := fewest; clue <= most; clue++ {
		clues = append(clues, clue)
	}
	slices.SortStableFunc(clues, func(a, b int) int {
		return cmp.Compare(max(float64(a)-mean, mean-float64(a)), max(float64(b)-mean, mean-float64(b)))
	})
	return clues
}
