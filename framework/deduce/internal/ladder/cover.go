package ladder

import "math/bits"

// LargestCover is the most rules that the third rung sets against as many others.
const LargestCover = 4

// A Cover is a few rules that each need one true choice, and whose open choices all
// lie within as many other rules that each allow only one. The first rules use the
// others up, so every other choice of those is false.
//
// If two squares of a row can only hold 3 or 7, they use up the row's 3 and its 7.
type Cover struct {
	Needing, Within []int32
}

// FindInCovers is the third rung. It finds covers of two rules or more, choices that would
// block a count, and what follows from the largest tables. It relies on the first rung having
// seen every change.
func (s *Solver) FindInCovers() {
	s.forgetFindings()
	s.Covers = s.Covers[:0]
	s.linkGrids()
	s.examineTables(FewRules)
	s.findBlocks()
	hunt := coverHunt{Solver: s}
	for i := range s.grids {
		if s.hasNews(&s.grids[i]) {
			hunt.search(&s.grids[i])
		}
	}
	for i := range s.changed {
		s.changed[i][FewRules-1] = 0
	}
}

func (s *Solver) hasNews(g *grid) bool {
	for i := range g.needing {
		if s.isNewTo(FewRules, g.needing[i].rule) {
			return true
		}
	}
	return false
}

// A coverHunt looks for the covers of one grid at a time.
type coverHunt struct {
	*Solver
	grid *grid
	// largest is the size of the largest cover that is worth finding in the grid.
	largest int
	narrow  [largestGrid]narrowRule
}

// A narrowRule is a needing rule that crosses few enough others to be in a cover.
type narrowRule struct {
	// bit stands for the rule among the needing rules of its grid, and within has
	// a bit for each rule that its open choices lie in.
	bit, within uint64
}

func (h *coverHunt) search(g *grid) {
	var unmet uint64
	for i := range g.needing {
		if h.words[h.heads[g.needing[i].rule].word].on == 0 {
			unmet |= 1 << (i & 63)
		}
	}
	h.grid, h.largest = g, LargestCover
	if g.hasMirror {
		h.largest = min(LargestCover, bits.OnesCount64(unmet)/2)
	}
	if h.largest < 2 {
		return
	}
	narrow := h.narrow[:0]
	for ; unmet != 0; unmet &= unmet - 1 {
		line := &g.needing[bits.TrailingZeros64(unmet)]
		open := h.words[h.heads[line.rule].word].open
		if within := line.crossed(open); bits.OnesCount64(within) <= h.largest {
			narrow = append(narrow, narrowRule{unmet & -unmet, within})
		}
	}
	h.extend(narrow, 0, 0)
}

// extend tries each of the narrow rules as one more of the needing rules.
func (h *coverHunt) extend(narrow []narrowRule, needing, within uint64) {
	size := bits.OnesCount64(needing) + 1
	for i, next := range narrow {
		wider := within | next.within
		switch width := bits.OnesCount64(wider); {
		case width > h.largest:
		case width > size:
			h.extend(narrow[i+1:], needing|next.bit, wider)
		case width == size && size > 1:
			h.use(needing|next.bit, wider)
		}
	}
}

// use lists what a cover rules out.
func (h *coverHunt) use(needing, within uint64) {
	before := len(h.Found)
	for rest := within; rest != 0; rest &= rest - 1 {
		line := &h.grid.within[bits.TrailingZeros64(rest)]
		var outside uint64
		for open := h.words[h.heads[line.rule].word].open; open != 0; open &= open - 1 {
			if line.crossing[bits.TrailingZeros64(open)]&needing == 0 {
				outside |= open & -open
			}
		}
		h.find(h.rules[line.rule].Choices, outside, false, Cause{InCover, line.rule, int32(len(h.Covers))})
	}
	if len(h.Found) > before {
		h.Covers = append(h.Covers, Cover{rulesAt(h.grid.needing, needing), rulesAt(h.grid.within, within)})
	}
}

func rulesAt(lines []gridLine, mask uint64) []int32 {
	rules := make([]int32, 0, LargestCover)
	for ; mask != 0; mask &= mask - 1 {
		rules = append(rules, lines[bits.TrailingZeros64(mask)].rule)
	}
	return rules
}
