package solver

import (
	"math"
	"math/bits"
	"slices"
)

// order puts a part's boxes in the order of counting, and gives each rule a slot.
//
// A rule is open from its first box to its last, and the states multiply with
// every open rule. So the order starts at a far end of the part, and always takes
// the box that leaves the fewest rules open.
func (w *workspace) order(p *part) error {
	boxes := 0
	for _, r := range p.rules {
		for _, b := range r.boxes {
			if b.rules[0] == r {
				boxes++
			}
		}
	}
	p.boxes = w.boxRefs.empty(boxes)
	var taken uint64 // a bit for each slot
	open := w.open[:0]
	for len(p.boxes) < boxes {
		if err := w.spend(16 * len(open)); err != nil {
			return err
		}
		b := cheapestBox(open)
		if b == nil {
			b = cheapestBox(p.rules[len(p.rules)-1:])
		}
		b.placed = true
		p.boxes = append(p.boxes, b)
		for _, r := range b.rules {
			if r.unplaced == len(r.boxes) {
				r.slot = bits.TrailingZeros64(^taken)
				taken |= 1 << r.slot
				open = append(open, r)
			}
			r.unplaced--
		}
		if len(open) > slots {
			return ErrTooHard
		}
		for _, r := range b.rules {
			if r.unplaced == 0 {
				taken &^= 1 << r.slot
				at := slices.Index(open, r)
				open = append(open[:at], open[at+1:]...)
			}
		}
	}
	w.open = open
	return nil
}

// cheapestBox returns the box to place next, from those of some rules, or nil.
func cheapestBox(rules []*rule) *box {
	var best *box
	least := math.MaxInt
	for _, r := range rules {
		for _, b := range r.boxes {
			if b.placed {
				continue
			}
			// On a tie, finish the rule that is nearest its end.
			if cost := 8*b.opens() + r.unplaced; cost < least {
				best, least = b, cost
			}
		}
	}
	return best
}

// opens returns how many more rules would be open after the box than before.
func (b *box) opens() int {
	count := 0
	for _, r := range b.rules {
		if r.unplaced == len(r.boxes) {
			count++
		}
		if r.unplaced == 1 {
			count--
		}
	}
	return count
}
