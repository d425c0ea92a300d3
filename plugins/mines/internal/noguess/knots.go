package noguess

import (
	"slices"

	"example.com/gridgame/plugins/mines/internal/core"
)

const (
	// These are how many mines call for one more knot. A Deep board needs only one, but repairs
	// spoil some, and a large board is slow to lay again.
	minesPerPatternKnot, minesPerDeepKnot = 32, 256
	// fewestHidden and mostHidden bound the squares that a knot hides.
	fewestHidden, mostHidden = 3, 5
	// scattersPerTying is how many layouts share their knots, which are slow to find.
	scattersPerTying = 32
	// knotTries is how often a knot is drawn before it is left out.
	knotTries = 1 << 14
)

// knottedBoard is a [plainBoard] that lays its hard steps on purpose.
//
// Hexagons need that. Along a border, each number there shares only one square with the next, so
// several numbers hardly ever prove more than each does alone. A knot is a few hidden squares with
// a ring around them, in which every number that would give them away is replaced by a mine.
type knottedBoard struct {
	*plainBoard
	// fixed is true for the squares on and beside the start, and for those of the knots.
	fixed []bool
	// knots is true for the mines of the knots.
	knots []bool
	// scatters counts the layouts so far.
	scatters int
}

func newKnottedBoard(r Request) *knottedBoard {
	b := &knottedBoard{plainBoard: newPlainBoard(r), fixed: make([]bool, r.Squares())}
	b.mined = make([]bool, r.Squares())
	return b
}

// scatter lays the knots, and then the other mines at random.
func (b *knottedBoard) scatter(random core.Rand) {
	if b.scatters%scattersPerTying == 0 {
		b.layKnots(random)
	}
	b.scatters++
	copy(b.mined, b.knots)
	left := b.Mines
	var free []int
	for square, fixed := range b.fixed {
		if !fixed {
			free = append(free, square)
		} else if b.mined[square] {
			left--
		}
	}
	for range left {
		b.mined[popAny(random, &free)] = true
	}
}

// layKnots leaves no other mine on the board.
func (b *knottedBoard) layKnots(random core.Rand) {
	for square := range b.Squares() {
		b.mined[square], b.fixed[square], b.known[square] = false, false, true
	}
	b.fix(append(b.ringAround([]int{b.Start}), b.Start))
	left, minesPerKnot := b.Mines, minesPerPatternKnot
	if b.Logic == Deep {
		minesPerKnot = minesPerDeepKnot
	}
	for range 1 + b.Mines/minesPerKnot {
		left -= b.layKnot(random, left)
	}
	b.knots = slices.Clone(b.mined)
}

func (b *knottedBoard) fix(squares []int) {
	for _, square := range squares {
		b.fixed[square] = true
	}
}

// layKnot draws knots until one works with at most so many mines, and returns how many it took.
func (b *knottedBoard) layKnot(random core.Rand, most int) (mines int) {
	for range knotTries {
		hidden := b.drawCluster(random)
		ring := b.ringAround(hidden)
		whole := slices.Concat(hidden, ring)
		if slices.ContainsFunc(whole, func(square int) bool { return b.fixed[square] }) {
			continue
		}
		b.tie(hidden, ring, random)
		mines = b.minesOn(whole)
		// The hidden squares alone are quicker to try. With the ring, it shows that the player can reach them.
		works := mines <= most && b.unties(hidden) && b.unties(whole)
		for _, square := range whole {
			b.known[square], b.mined[square] = true, works && b.mined[square]
		}
		if works {
			b.fix(whole)
			return mines
		}
	}
	return 0
}

// drawCluster returns a few squares that hang together.
func (b *knottedBoard) drawCluster(random core.Rand) []int {
	var buf [8]int
	cluster := append(make([]int, 0, mostHidden), random.IntN(b.Squares()))
	for size := fewestHidden + random.IntN(mostHidden-fewestHidden+1); len(cluster) < size; {
		around := b.Neighbours(cluster[random.IntN(len(cluster))], &buf)
		if next := around[random.IntN(len(around))]; !slices.Contains(cluster, next) {
			cluster = append(cluster, next)
		}
	}
	return cluster
}

// ringAround returns the other squares that touch some squares.
func (b *knottedBoard) ringAround(squares []int) []int {
	var buf [8]int
	ring := make([]int, 0, 4*mostHidden)
	for _, square := range squares {
		for _, beside := range b.Neighbours(square, &buf) {
			if !slices.Contains(squares, beside) && !slices.Contains(ring, beside) {
				ring = append(ring, beside)
			}
		}
	}
	return ring
}

// tie hides some squares, with mines on them at random. It then lays a mine on each square of
// their ring whose number would decide any of them by itself.
func (b *knottedBoard) tie(hidden, ring []int, random core.Rand) {
	for _, square := range hidden {
		b.known[square], b.mined[square] = false, random.IntN(2) == 1
	}
	for _, square := range ring {
		b.mined[square] = b.begin(square).decided() != 0
	}
}

// unties plays some squares, as if all the rest of the board were known. It reports whether
// the rules decide them all, and need the hardest rule for that.
func (b *knottedBoard) unties(squares []int) bool {
	b.restart(len(squares), b.minesOn(squares))
	for _, square := range squares {
		b.known[square] = false
	}
	for _, square := range squares {
		b.reviewAround(square)
	}
	b.deduce()
	return b.unknownLeft == 0 && b.hard > 0
}

func (b *knottedBoard) minesOn(squares []int) (mines int) {
	for _, square := range squares {
		if b.mined[square] {
			mines++
		}
	}
	return mines
}
