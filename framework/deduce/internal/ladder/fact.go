package ladder

// A Choice is the number of one thing that is true or false, such as "row 3,
// column 4 is a 7". A choice is open until it is known which of the two it is.
type Choice int32

// A Fact says that a choice is true, or that it is false.
type Fact int32

// Is returns the fact that the choice has the given truth.
func (c Choice) Is(truth bool) Fact {
	if truth {
		return Fact(c<<1 | 1)
	}
	return Fact(c << 1)
}

// Choice returns the choice that the fact is about.
func (f Fact) Choice() Choice { return Choice(f >> 1) }

// True reports whether the fact says that its choice is true.
func (f Fact) True() bool { return f&1 == 1 }

// Opposite returns the other fact about the same choice.
func (f Fact) Opposite() Fact { return f ^ 1 }

// A Solution holds the truth of every choice.
type Solution []bool

// Fact returns what the solution says about a choice.
func (s Solution) Fact(c Choice) Fact { return c.Is(s[c]) }

// A Finding is a fact that a Find method deduced, with the rules that it used.
type Finding struct {
	Fact Fact
	Cause
}

// A Cause names the rules behind a finding.
type Cause struct {
	Way Way
	// Rule is the rule that the fact was deduced in.
	Rule int32
	// With is the other rule of an overlap, or the place of a cover in [Solver.Covers].
	With int32
}

// A Way tells how a rule was used.
type Way int32

// A rule is used alone, together with one that it overlaps, as part of a cover, or
// as the count that a choice would block.
const (
	Alone Way = iota
	InOverlap
	InCover
	AsBlocked
)
