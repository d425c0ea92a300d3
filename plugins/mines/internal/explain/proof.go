package explain

import "slices"

// mostShown is the most squares that one proof points out.
const mostShown = 16

// Proof is something that is certain, and the reason.
type Proof struct {
	Rule Rule
	// Numbers are those on which it rests. Of two that overlap, the first needs at
	// least as many mines as the second.
	Numbers []Number
	// Shared holds the squares that more than one of Numbers touches.
	Shared []int
	// Squares holds the closed squares that it decides, and the first is the one to
	// play. Either all are Safe or each is a Mine without a flag.
	Squares []int
	Are     Certainty
	// MinesLeft counts the mines that it does not take as given.
	MinesLeft int
	// WrongFlag is true if the first of Squares is safe, and carries a flag.
	WrongFlag bool
	// IgnoresFlags is true if a player who counted every flag would get other figures.
	IgnoresFlags bool
}

// Number is an open square that a proof rests on.
type Number struct {
	Square, Clue int
	// Need is the clue, less the mines around it that are taken as given.
	Need int
}

// show returns a proof as the player gets it.
func (l *lesson) show(p proof) Proof {
	shown := Proof{Rule: p.rule, Are: p.are, WrongFlag: l.correcting, IgnoresFlags: l.ignoresFlags(p)}
	shown.MinesLeft, _ = l.left()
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
	first := slices.IndexFunc(squares, l.wanted)
	squares[0], squares[first] = squares[first], squares[0]
	shown.Squares = squares[:min(len(squares), mostShown)]
	return shown
}

func (l *lesson) ignoresFlags(p proof) bool {
	ignored := func(square int) bool {
		return l.flagged[square] && l.given[square] != Mine && !slices.Contains(p.squares, square)
	}
	if p.rule == Counted {
		for square := range l.flagged {
			if ignored(square) {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.numbers, func(n number) bool { return slices.ContainsFunc(n.around, ignored) })
}
