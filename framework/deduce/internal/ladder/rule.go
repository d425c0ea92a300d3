package ladder

import "slices"

// A Kind tells in which way a rule limits its choices.
type Kind uint8

// These are the kinds of rule.
const (
	// CountRule limits how many of its choices are true.
	CountRule Kind = iota
	// TableRule lists the combinations of values that some squares may hold.
	TableRule
	// LineRule gives the lengths of the runs of true choices in a line.
	LineRule
	// LoopRule wants its true choices to form one closed loop.
	LoopRule
)

// A Rule limits which of some choices may be true together. No choice may be in
// its list twice.
type Rule struct {
	Kind    Kind
	Choices []Choice
	// Numbers holds the counts that a count rule allows, or the runs of a line.
	Numbers []int
	// Table belongs to a table rule, whose choices are all the values of its
	// first square, then all the values of its second, and so on.
	Table *Table
	// Crossings lists where a table rule overlaps rules that some squares all differ.
	Crossings []Crossing
	// Graph belongs to a loop rule, which has a choice for each of its edges.
	Graph *Graph
	// Family is the same number above zero for count rules of one sort, such as
	// all the rows. The third rung sets one family against another.
	Family int
	// Blockable is set if the third rung should look for choices that would block a
	// count. Only rules that have a family do the blocking.
	Blockable bool
}

// A Crossing is where a table has two or more of some squares that all differ, as where
// a cage lies along a row.
type Crossing struct {
	// FirstRule is the small count that allows the first value once at most among those
	// squares. The counts of the other values follow it.
	FirstRule int32
	// InTable and InCount have a bit for each shared square, by its place in the table
	// and in the counts.
	InTable, InCount uint64
}

// AtMostOne reports whether the rule is a count that allows one true choice and
// no more.
func (r *Rule) AtMostOne() bool {
	return r.Kind == CountRule && len(r.Numbers) > 0 && slices.Max(r.Numbers) == 1
}

// exactlyOne reports whether the rule is a count that allows nothing but one.
func (r *Rule) exactlyOne() bool {
	return r.AtMostOne() && !slices.Contains(r.Numbers, 0)
}

// wordSize returns how many of the rule's choices share a word of the state. A
// table has a word for each square, which then reads as that square's candidates.
func (r *Rule) wordSize() int {
	if r.Kind == TableRule {
		return r.Table.values
	}
	return 64
}

// isSmallCount reports whether the rule is a count whose choices and allowed
// counts each fit in one word. Nearly all rules are, and they take a faster path.
func (r *Rule) isSmallCount() bool {
	return r.Kind == CountRule && len(r.Choices) < 64
}
