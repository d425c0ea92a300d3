package explain

import (
	"context"
	"slices"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// Pattern is a name that players have for a step. The zero Pattern is none.
type Pattern string

// The patterns. Those of digits go by what the numbers still need. Hexagons have no 1-2-1, no
// 1-2-2-1 and no hole, because each of those needs a number beside three squares in a line.
const (
	OneOne       Pattern = "1-1"
	OneTwo       Pattern = "1-2"
	OneTwoOne    Pattern = "1-2-1"
	OneTwoTwoOne Pattern = "1-2-2-1"
	// Hole is a number between the only two squares of another.
	Hole     Pattern = "hole"
	Counting Pattern = "counting"
)

func (p proof) pattern(g grid.Grid) Pattern {
	switch p.rule {
	case NoneLeft, Counted:
		return Counting
	case Wall:
		return map[int]Pattern{3: OneTwoOne, 4: OneTwoTwoOne}[len(p.numbers)]
	case Contained:
		inner, outer := p.numbers[0], p.numbers[1]
		if len(inner.around) == 2 && inner.need == 1 {
			if _, between := g.Between(outer.square, inner.around[0], inner.around[1]); between {
				return Hole
			}
		}
		return map[int]Pattern{1: OneOne}[inner.need]
	case Overflowing, ForcedShare:
		return map[[2]int]Pattern{{2, 1}: OneTwo}[[2]int{p.numbers[0].need, p.numbers[1].need}]
	default:
		return ""
	}
}

// eachPattern hands over all that two numbers prove, and each 1-2-1 and 1-2-2-1.
func (v view) eachPattern(take func(proof)) {
	for n := range v.numbers() {
		for _, p := range v.overlaps(n) {
			if p.numbers[0].square == n.square {
				take(p)
			}
		}
		if p, ok := v.wall(n); ok {
			take(p)
			p.squares, p.others, p.are = p.others, p.squares, Mine
			take(p)
		}
	}
}

// facedWall returns the squares of a 2 in their order if they are three in a line, and one step
// along that line.
func (v view) facedWall(n number) (wall [3]int, along grid.Offset, ok bool) {
	if n.need != 2 || len(n.around) != len(wall) {
		return wall, along, false
	}
	// Across the rim of a wrapped board, any of them may be the middle one.
	for i, middle := range n.around {
		wall = [3]int{n.around[(i+2)%3], middle, n.around[(i+1)%3]}
		along, ok = v.Between(middle, wall[0], wall[2])
		if ok {
			break
		}
	}
	return wall, along, ok
}

// wall returns the 1-2-1 or the 1-2-2-1 of which a number is the first 2.
func (v view) wall(two number) (proof, bool) {
	wall, along, ok := v.facedWall(two)
	if !ok {
		return proof{}, false
	}
	row, col := v.RowCol(two.square)
	// The wall's ends are on the board, so the squares beside the 2 are too.
	beside := func(steps int) number {
		square, _ := v.Shift(row, col, along.Times(steps))
		n, _ := v.number(square)
		return n
	}
	first, last := beside(-1), beside(1)
	numbers, mines := []number{first, two, last}, []int{wall[0], wall[2]}
	if next, _, ok := v.facedWall(last); ok && next[0] == wall[1] && next[1] == wall[2] {
		last = beside(2)
		numbers, mines = append(numbers, last), []int{wall[1], wall[2]}
	}
	if first.need != 1 || last.need != 1 {
		return proof{}, false
	}
	var safe []int
	for _, n := range numbers {
		safe = append(safe, n.apartFrom(number{around: mines})...)
	}
	slices.Sort(safe)
	return proof{rule: Wall, numbers: numbers, squares: slices.Compact(safe), are: Safe, others: mines}, true
}

// HasOther reports whether two numbers prove a square safe in another way than a step does, with
// the flags taken as right. A wall is made of 1-2s, so those within it do not count.
func (k *Knowledge) HasOther(flagged []bool, step Proof) (found bool) {
	v := newView(k.proved.Position)
	for square, flag := range flagged {
		if flag {
			v.given[square] = Mine
		}
	}
	inStep := func(n number) bool {
		return slices.ContainsFunc(step.Numbers, func(own Number) bool { return own.Square == n.square })
	}
	v.eachPattern(func(p proof) {
		found = found || p.are == Safe && (!inStep(p.numbers[0]) || !inStep(p.numbers[1]))
	})
	return found
}

// NeedsCount reports whether no square is safe by the numbers alone, after Complete.
func (k *Knowledge) NeedsCount(ctx context.Context) bool {
	v := newView(k.proved.Position)
	safe := slices.DeleteFunc(v.unknown(), func(square int) bool { return k.Certainty(square) != Safe })
	s := newSearch(ctx, v, k, safe)
	s.budget = pruneBudget
	return !slices.ContainsFunc(safe, func(square int) bool { return s.decides(Chained, s.numbers, square) })
}
