// Package ladder deduces facts from rules, in the ways that a person would. It
// knows choices and rules by their numbers alone, and nothing of squares.
//
// The ways of deducing are the rungs of a ladder. Each rung has a Find method,
// which looks at what is known and lists what follows, and [Solver.Apply] then
// makes the whole list known at once. A Find and an Apply together are a round.
//
// Frozen: game N must stay the same puzzle in every release, and the dealer asks
// this package how far each rung gets. So what a rung can deduce may never
// change, though the code may get faster. The order of the rules does not matter,
// because knowing more never takes a deduction away. Whatever is tried first, a
// rung therefore comes to rest on the same facts.
package ladder
