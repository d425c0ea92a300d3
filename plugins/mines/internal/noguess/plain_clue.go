package noguess

import "math/bits"

// clue is what a number still says: so many mines lie on some squares, each of which has a bit.
// The zero clue says nothing.
type clue struct {
	around uint64
	need   int
}

// decided returns the squares of a clue if they are all safe or all mines, and else none.
func (c clue) decided() uint64 {
	if c.need == 0 || c.need == bits.OnesCount64(c.around) {
		return c.around
	}
	return 0
}

// decidedBy returns all the squares that three clues decide together.
//
// Squares that lie under the same clues are alike, so they form seven parts. It tries every count
// of mines for the four parts that clues share, and the counts of the other three follow.
func decidedBy(a, b, c clue) (squares uint64) {
	all := a.around & b.around & c.around
	parts := [...]uint64{
		all, a.around & b.around &^ all, a.around & c.around &^ all, b.around & c.around &^ all,
		a.around &^ b.around &^ c.around, b.around &^ a.around &^ c.around, c.around &^ a.around &^ b.around,
	}
	var sizes [len(parts)]int
	for i, part := range parts {
		sizes[i] = bits.OnesCount64(part)
	}
	var mayBeMined, mayBeSafe uint64
	for abc := range sizes[0] + 1 {
		for ab := range sizes[1] + 1 {
			for ac := range sizes[2] + 1 {
				for bc := range sizes[3] + 1 {
					counts := [...]int{abc, ab, ac, bc, a.need - abc - ab - ac, b.need - abc - ab - bc, c.need - abc - ac - bc}
					mined, safe := spread(&parts, &sizes, &counts)
					mayBeMined, mayBeSafe = mayBeMined|mined, mayBeSafe|safe
				}
			}
		}
	}
	return mayBeMined ^ mayBeSafe
}

// spread returns the squares that may be mines and those that may be safe, if each part holds its
// count of mines. It returns none if a part cannot.
func spread(parts *[7]uint64, sizes, counts *[7]int) (mined, safe uint64) {
	for i, count := range counts {
		if count < 0 || count > sizes[i] {
			return 0, 0
		}
		if count > 0 {
			mined |= parts[i]
		}
		if count < sizes[i] {
			safe |= parts[i]
		}
	}
	return mined, safe
}
