package explain

import "context"

// shallow is how few squares are quicker to search again than to remember.
const shallow = 10

// prover tests a supposition against a few of the numbers, which the solver
// cannot do: it always takes them all.
type prover struct {
	ctx                    context.Context
	minesLeft, squaresLeft int
	// budget is the steps that are left.
	budget int
	// places is scratch space: for each square, its place in a trial plus one.
	places []int32
}

func newProver(ctx context.Context, v view) *prover {
	p := &prover{ctx: ctx, places: make([]int32, v.Squares())}
	p.minesLeft, p.squaresLeft = v.left()
	return p
}

// spent reports whether the search must stop.
func (p *prover) spent() bool { return p.budget <= 0 || p.ctx.Err() != nil }

// trial is a search for one layout that satisfies some numbers.
type trial struct {
	*prover
	// touching lists the numbers beside each square. The supposed one is first.
	touching [][]int
	// need and room count the mines and the squares that each number has left.
	need, room []byte
	// fewest and most bound the mines on all these squares.
	fewest, most int
	deadEnds     map[deadEnd]bool
}

// deadEnd is a state of a trial that leads to no layout.
type deadEnd struct {
	place, mines int
	need         string
}

// refutes reports whether no layout satisfies the numbers, and the count of
// mines if counting, once a square is supposed to be mined or not. Past the
// budget it refutes nothing.
func (p *prover) refutes(numbers []number, counting bool, square int, mined bool) bool {
	t := p.newTrial(numbers, square)
	t.most = len(t.touching)
	if counting {
		t.fewest, t.most = p.minesLeft-(p.squaresLeft-len(t.touching)), p.minesLeft
	}
	mine := 0
	if mined {
		mine = 1
	}
	return !t.fitsWith(0, 0, mine)
}

func (p *prover) newTrial(numbers []number, supposed int) *trial {
	t := &trial{prover: p, touching: make([][]int, 1), deadEnds: map[deadEnd]bool{}}
	p.places[supposed] = 1
	for i, n := range numbers {
		t.need, t.room = append(t.need, byte(n.need)), append(t.room, byte(len(n.around)))
		for _, square := range n.around {
			if p.places[square] == 0 {
				t.touching = append(t.touching, nil)
				p.places[square] = int32(len(t.touching))
			}
			place := p.places[square] - 1
			t.touching[place] = append(t.touching[place], i)
		}
	}
	p.places[supposed] = 0
	for _, n := range numbers {
		p.budget -= 2 * len(n.around)
		for _, square := range n.around {
			p.places[square] = 0
		}
	}
	return t
}

// fits reports whether the squares from a place onwards can be filled, when so
// many mines lie before it.
func (t *trial) fits(place, mines int) bool {
	left := len(t.touching) - place
	t.budget--
	switch {
	case mines > t.most || mines+left < t.fewest:
		return false
	case left == 0 || t.spent():
		return true
	case left <= shallow:
		return t.fitsWith(place, mines, 0) || t.fitsWith(place, mines, 1)
	}
	state := deadEnd{place, mines, string(t.need)}
	t.budget -= 8 + len(t.need)/4
	if t.deadEnds[state] {
		return false
	}
	if t.fitsWith(place, mines, 0) || t.fitsWith(place, mines, 1) {
		return true
	}
	t.deadEnds[state] = true
	return false
}

// fitsWith is like fits, with 1 or 0 mines on the square at the place.
func (t *trial) fitsWith(place, mines, mine int) bool {
	for _, i := range t.touching[place] {
		if need := int(t.need[i]) - mine; need < 0 || need >= int(t.room[i]) {
			return false
		}
	}
	for _, i := range t.touching[place] {
		t.need[i] -= byte(mine)
		t.room[i]--
	}
	fits := t.fits(place+1, mines+mine)
	for _, i := range t.touching[place] {
		t.need[i] += byte(mine)
		t.room[i]++
	}
	return fits
}
