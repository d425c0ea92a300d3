package solver

import (
	"math"
	"slices"
)

// tally counts layouts by their mines: ways[i] of them have low+i.
type tally struct {
	low  int
	ways []wide
}

// high returns the most mines in a layout.
func (t tally) high() int { return t.low + len(t.ways) - 1 }

// has reports whether any layout has so many mines.
func (t tally) has(mines int) bool {
	return mines >= t.low && mines <= t.high() && !t.ways[mines-t.low].isZero()
}

// node is a state between two boxes. Its tally counts the ways to fill the boxes
// that are left, and is empty for a dead end.
type node struct {
	tally
	// first is where the node's ways begin among those of its layer.
	first int
}

// edge puts some mines in a box, which leads from a node of its layer to one of
// the next. A layer's edges are in the order of from.
type edge struct{ from, to, mines int32 }

// unmetError names the number at which the layouts of a part ran out.
type unmetError struct{ clue int }

func (unmetError) Error() string { return "no layout meets every number" }

// count builds a part's graph, in which each path is a way to share mines among
// the boxes, and tallies its layouts.
func (w *workspace) count(p *part) error {
	if err := w.order(p); err != nil {
		return err
	}
	w.table.nextLayer(1)
	w.table.number(state{})
	for _, b := range p.boxes {
		if err := w.link(b); err != nil {
			return err
		}
	}
	// After the last box no rule is open, so its edges all meet in one node.
	next := w.nodes.take(1)
	next[0].ways = append(w.wides.empty(1), whole(1))
	p.end = next
	for _, b := range slices.Backward(p.boxes) {
		if err := w.tallyLayer(b, next); err != nil {
			return err
		}
		next = b.nodes
	}
	p.tally = next[0].tally
	return nil
}

// link makes a box's edges, from the table's current states to a new layer.
func (w *workspace) link(b *box) error {
	var opening, each state
	for _, r := range b.rules {
		if r.room == len(r.Squares) {
			opening.raise(r.slot, r.Mines)
		}
		each.raise(r.slot, 1)
		r.room -= len(b.squares)
	}
	states := len(w.table.current)
	mostEdges := states * (len(b.squares) + 1)
	if err := w.spend((states + mostEdges/2) * storeSteps); err != nil {
		return err
	}
	w.table.nextLayer(mostEdges)
	b.nodes, b.edges = w.nodes.take(states), w.edges.empty(mostEdges)
	for from := range w.table.previous {
		s := w.table.previous[from].plus(opening)
		fewest, most := 0, len(b.squares)
		for _, r := range b.rules {
			need := s.need(r.slot)
			fewest, most = max(fewest, need-r.room), min(most, need)
		}
		for mines := fewest; mines <= most; mines++ {
			b.edges = append(b.edges, edge{int32(from), w.table.number(s.minus(each, mines)), int32(mines)})
		}
	}
	if len(b.edges) == 0 {
		return unmetError{slices.MinFunc(b.rules, func(a, b *rule) int { return a.room - b.room }).clue}
	}
	return nil
}

// tallyLayer works out the tallies of a box's nodes from those of the next layer,
// and drops the edges that lead to dead ends.
func (w *workspace) tallyLayer(b *box, next []node) error {
	live := b.edges[:0]
	for _, e := range b.edges {
		if len(next[e.to].ways) > 0 {
			live = append(live, e)
		}
	}
	b.edges = live
	for len(live) > 0 {
		from, edges := live[0].from, 0
		low, high := math.MaxInt, 0
		for ; edges < len(live) && live[edges].from == from; edges++ {
			to, mines := &next[live[edges].to], int(live[edges].mines)
			low, high = min(low, to.low+mines), max(high, to.high()+mines)
		}
		span := high - low + 1
		if err := w.spend(span * (storeSteps/2 + edges)); err != nil {
			return err
		}
		ways := w.wides.take(span)
		for _, e := range live[:edges] {
			to := &next[e.to]
			addScaled(ways[to.low+int(e.mines)-low:], to.ways, b.arrangements(e))
		}
		b.nodes[from] = node{tally{low, ways}, b.width}
		b.width += span
		live = live[edges:]
	}
	return nil
}

// arrangements returns the ways to lay an edge's mines in the box.
func (b *box) arrangements(e edge) wide {
	ways := 1
	for i := range int(e.mines) {
		ways = ways * (len(b.squares) - i) / (i + 1)
	}
	return whole(ways)
}

// after returns the layer that follows the part's box i.
func (p *part) after(i int) (nodes []node, width int) {
	if i == len(p.boxes)-1 {
		return p.end, 1
	}
	return p.boxes[i+1].nodes, p.boxes[i+1].width
}

// setProbabilities gives each box of a part its probability. The weights run
// beside the part's tally: each is the number of ways to lay the rest of the
// board when the part has that many mines.
//
// They flow down the graph. At a node, each is the number of ways to lay the rest
// of the board and the boxes before it.
func (w *workspace) setProbabilities(p *part, weights []wide) error {
	for i, b := range p.boxes {
		if err := w.spend(4*b.width + 8*len(b.edges)); err != nil {
			return err
		}
		next, width := p.after(i)
		spare := &w.weights[i%2]
		*spare = slices.Grow((*spare)[:0], width)[:width]
		nextWeights := *spare
		clear(nextWeights)
		var mined, safe wide
		for _, e := range b.edges {
			from, to, mines := &b.nodes[e.from], &next[e.to], int(e.mines)
			flow := weights[from.first+to.low+mines-from.low:][:len(to.ways)]
			arrangements := b.arrangements(e)
			addScaled(nextWeights[to.first:], flow, arrangements)
			layouts := dot(flow, to.ways).times(arrangements)
			mined = mined.plus(layouts.times(whole(mines)))
			safe = safe.plus(layouts.times(whole(len(b.squares) - mines)))
		}
		b.probability = share(mined, safe)
		weights = nextWeights
	}
	return nil
}
