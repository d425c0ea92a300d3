package jewels

import "example.com/gridgame/framework"

const (
	side  = 8
	kinds = 7
	// shortest is the length of a line.
	shortest = 3
)

// jewel is a kind, from 1. Zero is a gap.
type jewel uint8

// board holds the jewels by row and column.
type board [side][side]jewel

func contains(p framework.Point) bool {
	return p.Row >= 0 && p.Row < side && p.Col >= 0 && p.Col < side
}

func adjoin(p, q framework.Point) bool {
	down, across := q.Row-p.Row, q.Col-p.Col
	return down*down+across*across == 1
}

// squares yields every square, row by row.
func squares(yield func(framework.Point) bool) {
	for i := range side * side {
		if !yield(framework.Point{Row: i / side, Col: i % side}) {
			return
		}
	}
}

// at returns a gap off the board.
func (b *board) at(p framework.Point) jewel {
	if !contains(p) {
		return 0
	}
	return b[p.Row][p.Col]
}

func (b *board) swap(p, q framework.Point) {
	b[p.Row][p.Col], b[q.Row][q.Col] = b[q.Row][q.Col], b[p.Row][p.Col]
}

// inLine reports whether a square's jewel is part of a line.
func (b *board) inLine(p framework.Point) bool {
	alike := func(down, across int) (n int) {
		for b.at(framework.Point{Row: p.Row + (n+1)*down, Col: p.Col + (n+1)*across}) == b.at(p) {
			n++
		}
		return n
	}
	return b.at(p) != 0 && 1+max(alike(0, -1)+alike(0, 1), alike(-1, 0)+alike(1, 0)) >= shortest
}

// lined returns the squares of all lines.
func (b *board) lined() (lined []framework.Point) {
	for p := range squares {
		if b.inLine(p) {
			lined = append(lined, p)
		}
	}
	return lined
}

// bestSwap returns the swap that lines up the most, and the lowest of those, or false.
func (b *board) bestSwap() (from, to framework.Point, found bool) {
	most := 0
	for p := range squares {
		for _, q := range []framework.Point{{Row: p.Row, Col: p.Col + 1}, {Row: p.Row + 1, Col: p.Col}} {
			if !contains(q) {
				continue
			}
			tried := *b
			tried.swap(p, q)
			if !tried.inLine(p) && !tried.inLine(q) {
				continue
			}
			if n := len(tried.lined()); n >= most {
				from, to, most = p, q, n
			}
		}
	}
	return from, to, most > 0
}

// playable reports whether no line stands, and a swap would make one.
func (b *board) playable() bool {
	_, _, found := b.bestSwap()
	return found && len(b.lined()) == 0
}

func draw(random *framework.Rand) jewel { return jewel(1 + random.IntN(kinds)) }

// fresh returns a playable board.
//
// Frozen, as is all that draws from the source: game N must keep its jewels.
func fresh(random *framework.Rand) (b board) {
	for !b.playable() {
		b = board{}
		for p := range squares {
			for b.at(p) == 0 || b.inLine(p) {
				b[p.Row][p.Col] = draw(random)
			}
		}
	}
	return b
}
