package guess

import (
	"iter"
	"slices"

	"example.com/gridgame/plugins/mines/internal/solver"
)

// rareToss is the rough chance below which a toss is not worth counting.
const rareToss = 0.004

// toss is a shape on the board. It is a 50/50 if its facts hold: each pair has
// one mine, and every watcher is a mine.
type toss struct {
	squares []int
	facts   []solver.Fact
}

// weighTosses looks at the 50/50s that may lie ahead. Half of the layouts that
// have one are lost whatever is played, so a risk that falls on those costs less
// than it seems. For each square, lifts holds the share by which that raises its
// worth. If a square is a mine only within a 50/50, opening it costs nothing at
// all, and it is returned as forced.
func (g *guesser) weighTosses() (forced int, lifts map[int]float64, err error) {
	const rounding = 1e-9
	lifts = map[int]float64{}
	for t := range g.tosses() {
		o, err := g.explorer.Suppose(t.facts...)
		if err != nil {
			return none, nil, err
		}
		if o.Chance == 0 {
			continue
		}
		doomed := o.Chance / 2
		for _, square := range t.squares {
			if g.Probability(square) <= doomed*(1+rounding) {
				return square, nil, nil
			}
		}
		for _, square := range o.Border {
			// Of the layouts in which the square is safe, those with the toss count
			// half, unless opening the square is the toss.
			halved := doomed * (1 - o.Probability(square)) / (1 - g.Probability(square))
			if slices.Contains(t.squares, square) {
				halved = 0
			}
			lifts[square] = (1+lifts[square])*(1-halved)/(1-doomed) - 1
		}
	}
	return none, lifts, nil
}

// tosses yields the places where a 50/50 is likely enough to matter.
func (g *guesser) tosses() iter.Seq[toss] {
	return func(yield func(toss) bool) {
		all := shapes(g.Grid)
		for square := range g.Clues {
			if !g.isUncertain(square) {
				continue
			}
			row, col := g.RowCol(square)
			for _, s := range all {
				if g.mayToss(s, row, col) && !yield(g.place(s, row, col)) {
					return
				}
			}
		}
	}
}

// mayToss estimates the chance of a 50/50 as if its watchers were independent.
func (g *guesser) mayToss(s shape, row, col int) bool {
	chance := 1.0
	for _, o := range s.squares {
		square, onBoard := g.Shift(row, col, o)
		if !onBoard || !g.isUncertain(square) {
			return false
		}
		chance = min(chance, g.Probability(square))
	}
	if len(s.squares) > 2 {
		chance *= chance
	}
	for _, o := range s.watchers {
		if watcher, onBoard := g.Shift(row, col, o); onBoard {
			chance *= g.Probability(watcher)
			if chance < rareToss {
				return false
			}
		}
	}
	return true
}

func (g *guesser) place(s shape, row, col int) toss {
	var t toss
	for _, o := range s.squares {
		square, _ := g.Shift(row, col, o)
		t.squares = append(t.squares, square)
	}
	for _, pair := range s.pairs {
		t.facts = append(t.facts, solver.Fact{Squares: []int{t.squares[pair[0]], t.squares[pair[1]]}, Mines: 1})
	}
	var watchers []int
	for _, o := range s.watchers {
		if watcher, onBoard := g.Shift(row, col, o); onBoard {
			watchers = append(watchers, watcher)
		}
	}
	t.facts = append(t.facts, solver.Fact{Squares: watchers, Mines: len(watchers)})
	return t
}
