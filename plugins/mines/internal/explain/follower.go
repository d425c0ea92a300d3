package explain

import (
	"context"
	"math"
	"slices"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/solver"
)

const (
	// nearRadius is how far a follower looks for the nearest safe square.
	nearRadius = 6
	// mostLinked is the most numbers that a glance takes in.
	mostLinked = 120
	// leastFree is the fewest squares away from all numbers that can make up for any count of mines
	// near one.
	leastFree = 256
	// leastSpare is how many more mines, and safe squares, those must seem to hold than that takes.
	leastSpare = 16
)

// Follower is knowledge that keeps up with a game. The work for a move grows with what the move
// changes, and not with the board.
type Follower struct {
	*Knowledge
	// Guesses is for the caller to count those of the game so far.
	Guesses int
	// bordering is true for a square that touches an open one.
	bordering []bool
	// These count the squares that are not given, those of them that border, and their mines.
	squaresLeft, border, minesLeft int
	// safe holds the closed squares that are proved so, and some that have been opened since.
	safe []int
}

// Follow begins with a position.
func Follow(p solver.Position) *Follower {
	closed := solver.Position{Grid: p.Grid, Mines: p.Mines, Clues: slices.Repeat([]int8{solver.Closed}, p.Squares())}
	f := &Follower{Knowledge: &Knowledge{proved: newView(closed)}, bordering: make([]bool, p.Squares()), squaresLeft: p.Squares(), minesLeft: p.Mines}
	var opened []int
	for square, clue := range p.Clues {
		if clue != solver.Closed {
			opened = append(opened, square)
		}
	}
	f.Reveal(opened, func(square int) int8 { return p.Clues[square] })
	return f
}

// IsOpen reports whether a square has been revealed.
func (f *Follower) IsOpen(square int) bool { return f.proved.Clues[square] != solver.Closed }

// Reveal takes the squares that a move has opened.
func (f *Follower) Reveal(squares []int, clue func(square int) int8) {
	var changed []int
	var buf [8]int
	if f.analysis != nil {
		changed = f.learn()
	}
	f.analysis, f.tooHard = nil, false
	for _, square := range squares {
		f.proved.Clues[square] = clue(square)
		f.decide(square, Safe)
		for _, beside := range f.proved.Neighbours(square, &buf) {
			if !f.bordering[beside] && f.proved.given[beside] == Unknown {
				f.border++
			}
			f.bordering[beside], changed = true, append(changed, beside)
		}
	}
	f.proved.deduceFrom(append(changed, squares...), f.decide)
}

// learn keeps what the exact analysis has proved, and returns the squares around that.
func (f *Follower) learn() (changed []int) {
	var buf [8]int
	for square, given := range f.proved.given {
		if certainty := f.Certainty(square); given == Unknown && certainty != Unknown {
			f.decide(square, certainty)
			changed = append(changed, f.proved.Neighbours(square, &buf)...)
		}
	}
	return changed
}

func (f *Follower) decide(square int, is Certainty) {
	if f.proved.given[square] != Unknown {
		return
	}
	f.proved.given[square] = is
	f.squaresLeft--
	if f.bordering[square] {
		f.border--
	}
	if is == Mine {
		f.minesLeft--
	} else if !f.IsOpen(square) {
		f.safe = append(f.safe, square)
	}
}

// SomeSafe returns a closed square that is known to be safe, near another if there is one, or false.
func (f *Follower) SomeSafe(near int) (int, bool) {
	for len(f.safe) > 0 && f.IsOpen(f.safe[len(f.safe)-1]) {
		f.safe = f.safe[:len(f.safe)-1]
	}
	if len(f.safe) == 0 {
		return 0, false
	}
	best, least := f.safe[len(f.safe)-1], math.MaxInt
	row, col := f.proved.RowCol(near)
	for down := -nearRadius; down <= nearRadius; down++ {
		for right := -nearRadius; right <= nearRadius; right++ {
			square, onBoard := f.proved.Shift(row, col, grid.Offset{Down: down, Right: right})
			if !onBoard || f.proved.given[square] != Safe || f.IsOpen(square) {
				continue
			}
			if distance := f.proved.Distance(square, near); distance < least {
				best, least = square, distance
			}
		}
	}
	return best, true
}

// Glance returns the chance of a mine on a square from the nearest numbers that are linked to it,
// and the density of the rest. A certainty is exact, and any other chance is close.
// It returns false where too little of the board is left for that.
func (f *Follower) Glance(ctx context.Context, square int) (float64, bool) {
	if odds, known := f.Odds(square); known {
		return odds, true
	}
	facts, squares := f.linkedFacts(square)
	free := f.squaresLeft - f.border
	freeMines := int(float64(f.minesLeft) * float64(free) / float64(f.squaresLeft))
	if free < leastFree || min(freeMines, free-freeMines) < squares+leastSpare {
		return 0, false
	}
	odds, err := solver.Estimate(ctx, facts, squares, float64(f.minesLeft)/float64(f.squaresLeft))
	return odds, err == nil
}

// linkedFacts returns what the numbers near a square say, with their squares numbered from 0, which
// is that square, and the count of those.
func (f *Follower) linkedFacts(first int) (facts []solver.Fact, squares int) {
	places, read := map[int]int{first: 0}, map[int]bool{}
	var buf [8]int
	for queue := []int{first}; len(queue) > 0 && len(facts) < mostLinked; queue = queue[1:] {
		for _, beside := range f.proved.Neighbours(queue[0], &buf) {
			if read[beside] || !f.IsOpen(beside) {
				continue
			}
			read[beside] = true
			n, _ := f.proved.number(beside)
			for i, square := range n.around {
				if _, known := places[square]; !known {
					places[square], queue = len(places), append(queue, square)
				}
				n.around[i] = places[square]
			}
			facts = append(facts, solver.Fact{Squares: n.around, Mines: n.need})
		}
	}
	return facts, len(places)
}
