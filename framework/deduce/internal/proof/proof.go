// Package proof finds a player's next move, and the few steps that prove it. It climbs the
// ladder from the player's position, notes the cause of each fact, and then walks back from
// the move. It knows choices and rules by their numbers alone.
//
// Nothing here decides what is dealt, so the hints are free to improve.
package proof

import "example.com/gridgame/framework/deduce/internal/ladder"

// A Puzzle is a puzzle with one solution. Nothing in this package changes it.
type Puzzle struct {
	// Solver holds the rules, and knows the given values.
	Solver   *ladder.Solver
	Solution ladder.Solution
	// Obvious tells, for each count rule, whether a player sees at a glance that its other
	// choices are false once it is full.
	Obvious []bool
	// Squares is how many of the first rules say that a square holds one value.
	Squares int
}

// A Method is the way in which a step argues.
type Method uint8

// These are the methods.
const (
	ByRule Method = iota
	ByOverlap
	ByCover
	// BySupposing shows that the opposite of a fact would break a rule.
	BySupposing
	// BySearch only says that every other way has been tried.
	BySearch
)

// A Step deduces some facts from others.
type Step struct {
	Method Method
	Rung   ladder.Rung
	// Rules holds the rule that the step uses. In an overlap it is the rule that limits the
	// shared choices, and Within holds the other. In a cover they are its two sides.
	Rules, Within []int32
	Because       []Evidence
	// Sets is empty in the last step of a chain, where a rule is broken.
	Sets []ladder.Fact
	// Chain holds the steps that follow from supposing the opposite of Sets[0].
	Chain []Step

	// Shared holds the choices of an overlap, and Counts has a bit for each number of them
	// that the first rule allows to be true.
	Shared []ladder.Choice
	Counts uint64
	// Combinations holds those of a table that fit the board and the earlier steps.
	Combinations [][]uint8
	// Reaches holds where each run of a line can lie.
	Reaches []ladder.Reach
}

// Evidence is a fact that a step rests on.
type Evidence struct {
	Fact ladder.Fact
	// From is empty unless the fact is seen at a glance. It then holds the true choices
	// that fill Rule, and so leave no room for this one.
	From []ladder.Choice
	Rule int32
}
