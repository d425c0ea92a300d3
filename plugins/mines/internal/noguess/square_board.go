package noguess

import (
	"math/bits"
	"slices"

	"example.com/gridgame/plugins/mines/internal/core"
)

// margin is the border of cells around the board. It lets a cell look two
// steps away without a check of bounds.
const margin = 2

// A patch is a set of nearby cells, with a bit for each: eight bits a row.
const (
	patchRow = 8
	// patchCentre is the bit of a cell in the 3x3 patch around it.
	patchCentre = patchRow + 1
)

type cellState uint8

const (
	outside cellState = iota
	unknown
	flagged
	opened
	// waiting is opened, and in squareBoard.pairs.
	waiting
)

// cell is a square, and what the imagined player knows of it.
type cell struct {
	// around is the 3x3 patch of the unknown neighbours.
	around uint32
	// need is how many of those are mines. The rules read it only once the cell
	// is opened.
	need  int8
	state cellState
	mined bool
	// alert is 1 for a number that goes into squareBoard.changed at its next change,
	// and else 0. It is added rather than tested: no processor can predict it.
	alert uint8
}

// spare returns how many of the unknown neighbours are safe.
func (c *cell) spare() int8 { return int8(bits.OnesCount32(c.around)) - c.need }

// unfinished reports whether the cell is a number with unknown neighbours.
func (c *cell) unfinished() bool { return c.state >= opened && c.around != 0 }

// step leads from a cell to one of its neighbours.
type step struct {
	offset int
	// back is the cell's bit in the neighbour's patch.
	back uint32
}

// squareBoard is the [board] for plain squares, and is tuned to them. Its cells are numbered row by
// row, with the margin.
type squareBoard struct {
	Request
	width int
	steps [8]step

	// blank has no mines, closed has the layout, and cells has the game.
	blank, closed, cells []cell
	// unknownLeft and minesLeft count the unknown cells and the mines in them.
	unknownLeft, minesLeft int
	// changed holds the numbers to look at again, pairs those yet to be compared
	// with others, and stalled those compared in vain.
	changed, pairs, stalled []int
	// triples holds those yet to be compared with two others, on a Deep board.
	triples []int
	// hard counts the steps of this game by the hardest rule of the board's level.
	hard int
}

func newSquareBoard(r Request) *squareBoard {
	b := &squareBoard{Request: r, width: r.Cols + 2*margin}
	for i, at := range [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		b.steps[i] = step{offset: at[0]*b.width + at[1], back: 1 << (patchCentre - at[0]*patchRow - at[1])}
	}
	b.blank = make([]cell, b.width*(r.Rows+2*margin))
	for square := range r.Squares() {
		at := b.cellOf(square)
		b.blank[at].state = unknown
		for _, s := range &b.steps {
			b.blank[at+s.offset].around |= s.back
		}
	}
	b.closed, b.cells = slices.Clone(b.blank), slices.Clone(b.blank)
	return b
}

func (b *squareBoard) cellOf(square int) int {
	row, col := b.RowCol(square)
	return (row+margin)*b.width + col + margin
}

// touches reports whether two cells are neighbours or the same.
func (b *squareBoard) touches(one, other int) bool {
	rows, cols := one/b.width-other/b.width, one%b.width-other%b.width
	return max(rows, -rows, cols, -cols) <= 1
}

func (b *squareBoard) hardSteps() int { return b.hard }

func (b *squareBoard) scatter(random core.Rand) {
	b.load(core.Scatter(b.Grid, b.Mines, b.Start, random))
}

func (b *squareBoard) load(layout core.Layout) {
	copy(b.closed, b.blank)
	for square, mined := range layout.Mined {
		if mined {
			b.toggle(b.closed, b.cellOf(square))
		}
	}
}

// toggle lays or lifts the mine of a cell that is unknown in cells, and returns
// the change in the count of mines.
func (b *squareBoard) toggle(cells []cell, at int) int {
	change := int8(1)
	if cells[at].mined {
		change = -1
	}
	cells[at].mined = !cells[at].mined
	for _, s := range &b.steps {
		cells[at+s.offset].need += change
	}
	return int(change)
}

func (b *squareBoard) layout() core.Layout {
	layout := core.Layout{Grid: b.Grid, Mined: make([]bool, b.Squares())}
	for square := range layout.Mined {
		layout.Mined[square] = b.closed[b.cellOf(square)].mined
	}
	return layout
}
