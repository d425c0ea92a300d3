package solver

import "slices"

// Fact says that some squares hold exactly so many mines.
type Fact struct {
	// Squares holds at most eight squares.
	Squares []int
	Mines   int
}

// rule is a fact about undecided squares, while it is being counted.
type rule struct {
	Fact
	clue  int // the square of the number that it came from
	boxes []*box

	seen     bool
	unplaced int // boxes not yet put in order
	room     int // squares in the boxes not yet counted
	slot     int // where a state keeps the mines that it still needs
}

// box is a set of squares that fall under the same rules. They are
// interchangeable, so only the count of mines in the box matters.
type box struct {
	squares []int
	rules   []*rule
	placed  bool

	// The box's layer of the part's graph: the states before it is filled, and the
	// ways to go from those to the next layer.
	nodes []node
	edges []edge
	width int // of the nodes' tallies together

	probability float64
}

// part is a set of boxes that shares no rule with any other.
type part struct {
	rules []*rule
	boxes []*box // in the order of counting
	end   []node // the layer after the last box
	tally tally
}

// size returns how many squares the part has.
func (p *part) size() (squares int) {
	for _, b := range p.boxes {
		squares += len(b.squares)
	}
	return squares
}

// cell is a square and its rules, on the way to its box.
type cell struct {
	square int
	rules  []*rule
}

func (w *workspace) newRule(fact Fact, clue int) *rule {
	r := w.rules.one()
	r.Fact, r.clue, r.room = fact, clue, len(fact.Squares)
	r.boxes = w.boxRefs.empty(len(fact.Squares))
	return r
}

// split groups the rules' squares into boxes, and the boxes into parts, which it
// appends to parts. It also returns how many squares those hold.
func (w *workspace) split(rules []*rule, parts []*part) (_ []*part, squares int) {
	squares = w.makeBoxes(rules)
	reached := w.ruleRefs.empty(len(rules))
	for _, r := range rules {
		if !r.seen {
			p := w.parts.one()
			p.rules = connected(r, reached)
			reached = p.rules[len(p.rules):]
			parts = append(parts, p)
		}
	}
	return parts, squares
}

func (w *workspace) makeBoxes(rules []*rule) (squares int) {
	const usualRules = 4
	w.cells = w.cells[:0]
	for _, r := range rules {
		for _, at := range r.Squares {
			if w.cellAt[at] == 0 {
				w.cells = append(w.cells, cell{at, w.ruleRefs.empty(usualRules)})
				w.cellAt[at] = int32(len(w.cells))
			}
			c := &w.cells[w.cellAt[at]-1]
			c.rules = append(c.rules, r)
		}
	}
	for _, c := range w.cells {
		w.cellAt[c.square] = 0
		b := w.boxFor(c.rules)
		b.squares = append(b.squares, c.square)
	}
	return len(w.cells)
}

// boxFor finds or makes the box with these rules.
func (w *workspace) boxFor(rules []*rule) *box {
	for _, b := range rules[0].boxes {
		if slices.Equal(b.rules, rules) {
			return b
		}
	}
	b := w.boxes.one()
	b.rules, b.squares = rules, w.ints.empty(len(rules[0].Squares))
	for _, r := range rules {
		r.boxes = append(r.boxes, b)
		r.unplaced++
	}
	return b
}

// connected appends to the empty slice found every rule that is linked to first,
// nearest first.
func connected(first *rule, found []*rule) []*rule {
	first.seen = true
	found = append(found, first)
	for i := 0; i < len(found); i++ {
		for _, b := range found[i].boxes {
			for _, r := range b.rules {
				if !r.seen {
					r.seen = true
					found = append(found, r)
				}
			}
		}
	}
	return found
}
