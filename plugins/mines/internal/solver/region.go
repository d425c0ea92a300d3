package solver

import "iter"

// MaxRegion is the most squares in a [Region].
const MaxRegion = 64

// Region lists every way to lay the mines in some uncertain squares. Each way is
// as likely as any other, whatever lies on the rest of the board.
type Region struct {
	Squares []int
	// Layouts has bit i set where Squares[i] holds a mine.
	Layouts []uint64
}

// Islands yields each group of squares whose count of mines is fixed by the
// numbers around it, if it fits a Region with at most so many layouts.
func (e *Explorer) Islands(layouts int) iter.Seq[Region] {
	return func(yield func(Region) bool) {
		for _, p := range e.census.parts {
			if !p.isFixed() || p.size() > MaxRegion || p.tally.ways[0].exceeds(layouts) {
				continue
			}
			if !yield(p.region(p.tally.low)) {
				return
			}
		}
	}
}

// Remainder returns all the uncertain squares, if they fit a Region with at most
// so many layouts.
func (e *Explorer) Remainder(layouts int) (all Region, ok bool) {
	c := e.census
	size := c.free
	for _, p := range c.parts {
		size += p.size()
	}
	if size > MaxRegion || c.total.exceeds(layouts) {
		return Region{}, false
	}
	var freeSquares []int
	for at := range e.squares {
		if e.IsFree(at) {
			freeSquares = append(freeSquares, at)
		}
	}
	for i, weight := range c.weights {
		if mines := c.varying.low + i; !weight.times(c.varying.ways[i]).isZero() {
			all.add(c.varying.region(mines).cross(Region{freeSquares, subsets(c.free, c.spare-mines)}))
		}
	}
	for _, p := range c.parts {
		if p.isFixed() {
			all = all.cross(p.region(p.tally.low))
		}
	}
	return all, true
}

// add takes in more layouts of the same squares.
func (r *Region) add(more Region) {
	r.Squares, r.Layouts = more.Squares, append(r.Layouts, more.Layouts...)
}

// cross returns every layout of r beside every layout of other.
func (r Region) cross(other Region) Region {
	both := Region{Layouts: make([]uint64, 0, len(r.Layouts)*len(other.Layouts))}
	both.Squares = append(append(both.Squares, r.Squares...), other.Squares...)
	for _, first := range r.Layouts {
		for _, second := range other.Layouts {
			both.Layouts = append(both.Layouts, first|second<<len(r.Squares))
		}
	}
	return both
}

// region lists the product's layouts with so many mines.
func (p *product) region(mines int) (all Region) {
	switch {
	case p.part != nil:
		return p.part.region(mines)
	case p.left == nil:
		return Region{Layouts: []uint64{0}}
	}
	for left := p.left.low; left <= p.left.high(); left++ {
		if p.left.has(left) && p.right.has(mines-left) {
			all.add(p.left.region(left).cross(p.right.region(mines - left)))
		}
	}
	return all
}

// region lists the part's layouts with so many mines.
func (p *part) region(mines int) (r Region) {
	for _, b := range p.boxes {
		r.Squares = append(r.Squares, b.squares...)
	}
	var walk func(layer int, from int32, mines, bit int, layout uint64)
	walk = func(layer int, from int32, mines, bit int, layout uint64) {
		if layer == len(p.boxes) {
			r.Layouts = append(r.Layouts, layout)
			return
		}
		b := p.boxes[layer]
		next, _ := p.after(layer)
		for _, e := range b.edges {
			if left := mines - int(e.mines); e.from == from && next[e.to].has(left) {
				for _, subset := range subsets(len(b.squares), int(e.mines)) {
					walk(layer+1, e.to, left, bit+len(b.squares), layout|subset<<bit)
				}
			}
		}
	}
	walk(0, 0, mines, 0, 0)
	return r
}

// subsets returns every way to set k of the lowest n bits, in ascending order.
func subsets(n, k int) []uint64 {
	set := uint64(1)<<k - 1
	all := []uint64{set}
	for last := set << (n - k); set != last; all = append(all, set) {
		// Carry the lowest run of ones up a place, and send the rest of it home.
		lowest := set & -set
		carried := set + lowest
		set = carried | (set^carried)/lowest>>2
	}
	return all
}
