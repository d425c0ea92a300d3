package ladder

import (
	"math/bits"
	"slices"
)

// largestGrid is the most rules that either side of a grid may have.
const largestGrid = 64

// A grid is some rules of one family and the rules of another that they cross. The
// squares of row 3 and its nine digits are a grid, and so are the 7s of all rows and
// the 7s of all columns. Every cover lies within one grid.
type grid struct {
	// Each needing rule wants exactly one choice, and each of the others allows one.
	needing, within []gridLine
	// hasMirror is set if the grid is also listed with its sides swapped. A cover of
	// more than half its rules then rules out the same as a smaller one of the other
	// half does there, as a naked triple in five squares is also a hidden pair.
	hasMirror bool
}

// A gridLine is one rule of a grid.
type gridLine struct {
	rule int32
	// crossing has, for each of the rule's choices, the bit of the rule on the
	// grid's other side that the choice is also in, or zero.
	crossing []uint64
}

// crossed returns the bits of the rules that some of the line's choices are also in.
func (l *gridLine) crossed(choices uint64) uint64 {
	var crossed uint64
	for ; choices != 0; choices &= choices - 1 {
		crossed |= l.crossing[bits.TrailingZeros64(choices)]
	}
	return crossed
}

// A family is rules of one sort that each allow one true choice at most.
type family struct {
	rules []int32
	// ruleOf holds, for each choice, the rule of the family that it is in.
	ruleOf []int32
	// tangled is set if two of the rules share a choice. Counting them would then
	// prove nothing.
	tangled bool
}

const noRule = -1

func (n *network) linkGrids() {
	if n.hasGrids {
		return
	}
	n.hasGrids = true
	n.grids = n.grids[:0]
	families := n.families()
	for _, needing := range families {
		for _, within := range families {
			if needing != within {
				n.linkFamilies(needing, within)
			}
		}
	}
}

// families returns the families whose rules share no choice.
func (n *network) families() []*family {
	var all []*family
	numbered := map[int]*family{}
	for number := range n.rules {
		r := &n.rules[number]
		if r.Family == 0 || !r.isSmallCount() || !r.AtMostOne() {
			continue
		}
		f := numbered[r.Family]
		if f == nil {
			f = &family{ruleOf: slices.Repeat([]int32{noRule}, n.Choices())}
			numbered[r.Family] = f
			all = append(all, f)
		}
		f.rules = append(f.rules, int32(number))
		for _, c := range r.Choices {
			f.tangled = f.tangled || f.ruleOf[c] != noRule
			f.ruleOf[c] = int32(number)
		}
	}
	return slices.DeleteFunc(all, func(f *family) bool { return f.tangled })
}

// linkFamilies lists the grids in which one family needs and another allows.
func (n *network) linkFamilies(needing, within *family) {
	// waiting tells which rules may still join a grid.
	waiting := make([]bool, len(n.rules))
	for _, rule := range within.rules {
		waiting[rule] = true
	}
	for _, rule := range needing.rules {
		r := &n.rules[rule]
		sticksOut := slices.ContainsFunc(r.Choices, func(c Choice) bool { return within.ruleOf[c] == noRule })
		waiting[rule] = r.exactlyOne() && !sticksOut
	}
	bitOf := make([]uint64, len(n.rules))
	for _, first := range needing.rules {
		if !waiting[first] {
			continue
		}
		waiting[first] = false
		usual := len(n.rules[first].Choices)
		g := grid{needing: make([]gridLine, 1, usual), within: make([]gridLine, 0, usual)}
		g.needing[0].rule = first
		for a, b := 0, 0; a < len(g.needing); a++ {
			g.within = n.addCrossing(g.within, g.needing[a].rule, within, waiting)
			for ; b < len(g.within); b++ {
				g.needing = n.addCrossing(g.needing, g.within[b].rule, needing, waiting)
			}
		}
		if len(g.needing) > 1 && max(len(g.needing), len(g.within)) <= largestGrid {
			n.fillCrossings(g.needing, g.within, within, bitOf)
			n.fillCrossings(g.within, g.needing, needing, bitOf)
			g.hasMirror = n.canSwapSides(&g)
			if !g.hasMirror || len(g.needing) >= 4 {
				n.grids = append(n.grids, g)
			}
		}
	}
}

func (n *network) canSwapSides(g *grid) bool {
	return len(g.needing) == len(g.within) && !slices.ContainsFunc(g.within, func(line gridLine) bool {
		return !n.rules[line.rule].exactlyOne() || slices.Contains(line.crossing, 0)
	})
}

// addCrossing adds to lines the waiting rules of a family that cross a rule.
func (n *network) addCrossing(lines []gridLine, rule int32, f *family, waiting []bool) []gridLine {
	for _, c := range n.rules[rule].Choices {
		if other := f.ruleOf[c]; other != noRule && waiting[other] {
			waiting[other] = false
			lines = append(lines, gridLine{rule: other})
		}
	}
	return lines
}

// fillCrossings notes in each line where it crosses the others, which are of family f.
func (n *network) fillCrossings(lines, others []gridLine, f *family, bitOf []uint64) {
	for i, other := range others {
		bitOf[other.rule] = 1 << i
	}
	total := 0
	for _, line := range lines {
		total += len(n.rules[line.rule].Choices)
	}
	room := make([]uint64, total)
	for i := range lines {
		choices := n.rules[lines[i].rule].Choices
		lines[i].crossing, room = room[:len(choices)], room[len(choices):]
		for at, c := range choices {
			if other := f.ruleOf[c]; other != noRule {
				lines[i].crossing[at] = bitOf[other]
			}
		}
	}
}
