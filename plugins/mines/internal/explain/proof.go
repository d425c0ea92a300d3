package explain

import "slices"

const (
	// mostShown is the most safe squares that one proof points out.
	mostShown = 200
	// mostApart is the most steps by crowded numbers that are shown one by one.
	mostApart = 3
)

// Proof is something that is certain, and the reason.
type Proof struct {
	Rule    Rule
	Pattern Pattern
	// Numbers are those on which it rests. Of two that overlap, the first needs at
	// least as many mines as the second.
	Numbers []Number
	// Shared holds the squares that more than one of Numbers touches, and Known the mines
	// without a flag that it takes from earlier steps.
	Shared, Known []int
	// Mines and Safe are the closed squares that it decides. The first of each is the one to play.
	Mines, Safe []int
	// MinesLeft counts the mines that it does not take as given.
	MinesLeft int
	// IgnoresFlags is true if a player who counted every flag would get other figures.
	IgnoresFlags bool
}

// Number is an open square that a proof rests on.
type Number struct {
	Square, Clue int
	// Need is the clue, less the mines around it that are taken as given.
	Need int
}

// Reduced reports whether known mines are taken off any of the numbers.
func (p Proof) Reduced() bool {
	return slices.ContainsFunc(p.Numbers, func(n Number) bool { return n.Need < n.Clue })
}

// show returns a way as the player gets it. Each step takes as given what those before found.
func (g *guide) show(r *route) (steps []Proof) {
	so := g.seen.clone()
	for _, p := range append(gathered(r.before), &r.last) {
		step := g.showStep(*p, so)
		for _, mine := range step.Mines {
			so.given[mine] = Mine
		}
		if len(step.Mines)+len(step.Safe) > 0 {
			steps = append(steps, step)
		}
	}
	return steps
}

// gathered makes one step of many by crowded numbers. Those rest on no other, so it can come first.
func gathered(steps []*proof) []*proof {
	all, rest := &proof{rule: Gathered, are: Mine}, []*proof(nil)
	for _, p := range steps {
		if p.rule == Crowded {
			all.numbers, all.squares = append(all.numbers, p.numbers[0]), append(all.squares, p.squares...)
		} else {
			rest = append(rest, p)
		}
	}
	if len(all.numbers) <= mostApart {
		return steps
	}
	slices.Sort(all.squares)
	all.squares = slices.Compact(all.squares)
	return append([]*proof{all}, rest...)
}

func (g *guide) showStep(p proof, so view) Proof {
	shown := Proof{Rule: p.rule, Pattern: p.pattern(so.Grid), Known: g.minesBeside(p, so), IgnoresFlags: g.ignoresFlags(p, so)}
	if p.rule == Counted {
		shown.MinesLeft, _ = so.left()
	}
	touching := map[int]int{}
	for _, n := range p.numbers {
		shown.Numbers = append(shown.Numbers, Number{Square: n.square, Clue: n.clue, Need: n.need})
		for _, square := range n.around {
			touching[square]++
			if touching[square] == 2 {
				shown.Shared = append(shown.Shared, square)
			}
		}
	}
	squares := slices.Clone(p.squares)
	first := max(slices.IndexFunc(squares, g.wanted), 0)
	squares[0], squares[first] = squares[first], squares[0]
	shown.Safe, shown.Mines = squares, slices.Clone(p.others)
	if p.are == Mine {
		shown.Safe, shown.Mines = shown.Mines, shown.Safe
	}
	shown.Safe = shown.Safe[:min(len(shown.Safe), mostShown)]
	shown.Mines = slices.DeleteFunc(shown.Mines, func(square int) bool { return so.given[square] == Mine })
	return shown
}

func (g *guide) ignoresFlags(p proof, so view) bool {
	ignored := func(square int) bool {
		return g.flagged[square] && so.given[square] != Mine && !slices.Contains(p.squares, square)
	}
	if p.rule == Counted {
		for square := range g.flagged {
			if ignored(square) {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.numbers, func(n number) bool { return slices.ContainsFunc(n.around, ignored) })
}
