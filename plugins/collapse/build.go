package collapse

import (
	"slices"

	"example.com/gridgame/framework"
)

// A board is built by playing the game backwards. Each step slides a small group
// into the leftmost column that has room, and perhaps into the next, where it
// touches no tile of its own colour. Removing that group undoes exactly that
// step, so the steps in reverse clear the board. Later steps split the earlier
// groups and shift their parts, which hides them.
//
// Frozen, all of it: game N must stay the same board in every release.

const (
	// rivals is how many legal steps compete to be the next one.
	rivals = 8
	// patience is how many random steps are tried before calling it a dead end.
	patience = 150
)

// shape is how many tiles a group has in its left column and in its right one.
type shape struct{ left, right int }

// shapes are drawn from evenly. Pairs are the easiest to hide, so they are
// listed more than once.
var shapes = [...]shape{{1, 1}, {1, 1}, {1, 1}, {1, 1}, {2, 0}, {2, 0}, {3, 0}, {2, 1}, {1, 2}}

// step is a board after one more group has been slid in.
type step struct {
	board   board
	click   spot // a tile of that group
	surplus surplus
}

type builder struct {
	recipe
	random *framework.Rand
	// opening holds the colours of the first groups: each colour once.
	opening []color
	// steps begins with the empty board.
	steps []step
}

// build returns the numbered board, and clicks that clear it.
func build(r recipe, number int) (full board, solution []spot) {
	b := builder{
		recipe: r,
		random: framework.Setup{Number: number}.Rand(r.cols, r.rows, r.colors),
		// A spare column, which stays empty, gives every column a next one.
		steps: []step{{board: make(board, r.cols+1)}},
	}
	for c := range r.colors {
		b.opening = slices.Insert(b.opening, b.random.IntN(c+1), color(c+1))
	}
	b.fill()
	for _, s := range slices.Backward(b.steps[1:]) {
		solution = append(solution, s.click)
	}
	return b.board()[:r.cols], solution
}

func (b *builder) board() board { return b.steps[len(b.steps)-1].board }

// fill adds steps until the board is full and has every colour. Each dead end
// takes some back, and may take more than the one before.
func (b *builder) fill() {
	for deadEnds := 0; ; {
		col := slices.IndexFunc(b.board(), func(column []color) bool { return len(column) < b.rows })
		if col == b.cols && len(b.steps) > b.colors {
			return
		}
		if next, found := b.bestStep(col); found {
			b.steps = append(b.steps, next)
			continue
		}
		deadEnds++
		b.steps = b.steps[:max(1, len(b.steps)-1-b.random.IntN(2*deadEnds))]
	}
}

// bestStep returns whichever of a few legal steps leaves the board looking most
// like a shuffled one.
func (b *builder) bestStep(col int) (step, bool) {
	last := b.steps[len(b.steps)-1]
	elsewhere := last.surplus.minus(last.board[max(0, col-1):min(col+2, len(last.board))].surplus(b.colors))
	var best patch
	var least surplus
	seen := 0
	for try := 0; try < patience && seen < rivals; try++ {
		p, legal := b.randomPatch(col)
		if !legal {
			continue
		}
		if s := elsewhere.plus(board(p.columns[:]).surplus(b.colors)); seen == 0 || s.size() < least.size() {
			best, least = p, s
		}
		seen++
	}
	if seen == 0 {
		return step{}, false
	}
	after := slices.Clone(last.board)
	copy(after[col:], best.columns[1:])
	return step{board: after, click: spot{col, best.height}, surplus: least}, true
}

// patch is all that a step can touch: the full column to its left, and the two
// that take its group. The columns beyond those are still empty.
type patch struct {
	columns [3][]color
	height  int // of one of the group's tiles in the middle column
}

func (b *builder) randomPatch(col int) (p patch, legal bool) {
	s := shapes[b.random.IntN(len(shapes))]
	if !b.fits(col, s.left) || !b.fits(col+1, s.right) {
		return patch{}, false
	}
	left, right := b.board()[col], b.board()[col+1]
	// The top has the fewest neighbours to clash with, so with an even chance it
	// would collect the pairs. It gets a third of one.
	leftAt, rightAt := b.random.IntN(3*len(left)+1)/3, 0
	if s.right > 0 {
		rightAt = leftAt - (s.right - 1) + b.random.IntN(s.left+s.right-1)
		if rightAt < 0 || rightAt > len(right) {
			return patch{}, false
		}
	}
	c := b.nextColor()
	p = patch{height: leftAt, columns: [3][]color{nil, insert(left, leftAt, s.left, c), insert(right, rightAt, s.right, c)}}
	if col > 0 {
		p.columns[0] = b.board()[col-1]
	}
	return p, len(board(p.columns[:]).group(spot{1, leftAt})) == s.left+s.right
}

// fits reports whether a column can take so many tiles. The last one must not
// be left with room for just one, as it has no neighbour to share a group with.
func (b *builder) fits(col, tiles int) bool {
	if col >= b.cols {
		return tiles == 0
	}
	spare := b.rows - len(b.board()[col]) - tiles
	return spare >= 0 && (spare != 1 || col != b.cols-1)
}

func (b *builder) nextColor() color {
	if groups := len(b.steps) - 1; groups < len(b.opening) {
		return b.opening[groups]
	}
	return color(1 + b.random.IntN(b.colors))
}

func insert(column []color, height, tiles int, c color) []color {
	return slices.Concat(column[:height], []color{c, c, c}[:tiles], column[height:])
}
