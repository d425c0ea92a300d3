package deduce

import (
	"fmt"
	"iter"
	"slices"
)

// A Name tells the caller which rule a hint means, so that it can say "row 3". Fill
// in whichever of Number and At suit the rule. The engine only hands them back.
type Name struct {
	// Kind is the sort of rule, such as "row" or "box". Rules of one kind that
	// share no choice are a family, and the third rung sets one family against
	// another. So give the rows one kind and the columns another.
	Kind   string
	Number int
	At     Square
}

func (n Name) describe() string {
	if n.At != (Square{}) {
		return fmt.Sprintf("the rule (%q, (%d, %d))", n.Kind, n.At.Row, n.At.Col)
	}
	return fmt.Sprintf("the rule (%q, %d)", n.Kind, n.Number)
}

// A Form tells what a rule says.
type Form uint8

// These are the forms of rule.
const (
	// OneValueRule says that a square holds one value. Its name has only At.
	OneValueRule Form = iota + 1
	// DifferentRule says that some squares differ. A step uses it for one value at
	// a time, as in "row 3 has one 7".
	DifferentRule
	// CountRule says how many of some choices are true. A region is one.
	CountRule
	// TableRule lists the values that some squares may hold together. A cage is one.
	TableRule
	// RunsRule gives the runs of marked squares in a line.
	RunsRule
	// LoopRule says that the lines form one loop.
	LoopRule
	// PointRule says that no lines or two meet at a point. It has the loop's name,
	// and At is the square whose top left corner the point is. On the bottom and
	// right rims, that square lies just outside the board.
	PointRule
)

// A Rule is a rule as a hint shows it. Its slices are shared, so do not change them.
type Rule struct {
	Name Name
	Form Form
	// Value is the value that a DifferentRule is used for.
	Value int
	// Numbers holds the lengths of the runs, or the number of a cage or a measure
	// clue, or else how many of the choices may be true.
	Numbers []int
	// Squares holds the squares that the rule covers, in the order of its statement.
	Squares []Square
	// Choices holds the choices that the rule is about.
	Choices []Choice

	// measured is set for a cage and for a measure clue.
	measured *place
}

// Measured yields every combination of values that the squares of a cage or a measure clue could
// hold without their clue, together with the number that it makes. Those of one number come in a
// fixed order. The slice is used again for the next. Other rules yield nothing.
func (r Rule) Measured() iter.Seq2[[]int, int] {
	return func(yield func([]int, int) bool) {
		p := r.measured
		if p == nil {
			return
		}
		values := make([]int, p.set.squares)
		for number, all := range p.measure.byNumber(p.set) {
			for combination := range slices.Chunk(all, len(values)) {
				for i, value := range combination {
					values[i] = int(value) + 1
				}
				if p.differing.allows(combination) && !yield(values, number) {
					return
				}
			}
		}
	}
}
