package deduce

import "slices"

// A Pattern is a name that players know for a step. It is in plain English, and can serve as
// the id of its translation.
type Pattern string

// These are the patterns. All are about squares that hold values, as in Sudoku or Towers.
const (
	NoPattern    Pattern = ""
	NakedSingle  Pattern = "naked single"
	HiddenSingle Pattern = "hidden single"
	Pointing     Pattern = "pointing pair"
	Claiming     Pattern = "claiming"
	NakedPair    Pattern = "naked pair"
	NakedTriple  Pattern = "naked triple"
	NakedQuad    Pattern = "naked quad"
	HiddenPair   Pattern = "hidden pair"
	HiddenTriple Pattern = "hidden triple"
	HiddenQuad   Pattern = "hidden quad"
	XWing        Pattern = "X-wing"
	Swordfish    Pattern = "swordfish"
	Jellyfish    Pattern = "jellyfish"
	XYWing       Pattern = "XY-wing"
)

// Pattern returns the step's name among players, if it has one.
func (s Step) Pattern() Pattern {
	switch {
	case len(s.Sets) == 0:
		return NoPattern
	case s.Shape == Needed && s.Rules[0].Form == OneValueRule && len(s.Rules[0].Choices) > 2:
		// With two values, as in Binairo, nobody has a name for taking the other one.
		return NakedSingle
	case s.Shape == Needed && s.Rules[0].Form == DifferentRule:
		return HiddenSingle
	case s.Shape == Overlap && isBox(s.Rules[0]) && isStraight(s.Within[0]):
		return Pointing
	case s.Shape == Overlap && isStraight(s.Rules[0]) && isBox(s.Within[0]):
		return Claiming
	case s.Shape == Cover:
		return s.coverPattern()
	case s.Shape == Supposition && s.isXYWing():
		return XYWing
	}
	return NoPattern
}

func (s Step) coverPattern() Pattern {
	size := len(s.Rules) - 2
	switch needing, within := s.Rules[0], s.Within[0]; {
	case needing.Form == OneValueRule && within.Form == DifferentRule:
		return [...]Pattern{NakedPair, NakedTriple, NakedQuad}[size]
	case needing.Form == DifferentRule && within.Form == OneValueRule:
		return [...]Pattern{HiddenPair, HiddenTriple, HiddenQuad}[size]
	case isStraight(needing) && isStraight(within):
		return [...]Pattern{XWing, Swordfish, Jellyfish}[size]
	}
	return NoPattern
}

// isStraight reports whether a rule says that some squares of one row or one column differ.
func isStraight(r Rule) bool {
	inOtherRow := slices.ContainsFunc(r.Squares, func(s Square) bool { return s.Row != r.Squares[0].Row })
	inOtherCol := slices.ContainsFunc(r.Squares, func(s Square) bool { return s.Col != r.Squares[0].Col })
	return r.Form == DifferentRule && (!inOtherRow || !inOtherCol)
}

func isBox(r Rule) bool { return r.Form == DifferentRule && !isStraight(r) }

// isXYWing reports whether a supposed value leaves two squares one candidate each, and those
// two take the only two candidates of a third square.
func (s Step) isXYWing() bool {
	if len(s.Chain) != 3 || !s.Supposed().True {
		return false
	}
	for _, link := range s.Chain {
		if link.Shape != Needed || link.Rules[0].Form != OneValueRule {
			return false
		}
	}
	supposed, left, right := s.Supposed().Choice, s.Chain[0].Sets[0].Choice, s.Chain[1].Sets[0].Choice
	return s.Chain[0].glancesFrom(supposed) && s.Chain[1].glancesFrom(supposed) && !s.Chain[1].glancesFrom(left) &&
		s.Chain[2].glancesFrom(left) && s.Chain[2].glancesFrom(right) && !s.Chain[2].glancesFrom(supposed)
}

func (s Step) glancesFrom(c Choice) bool {
	return slices.ContainsFunc(s.Because, func(e Evidence) bool { return slices.Contains(e.From, c) })
}
