// Package deduce turns the rules of a logic puzzle into puzzles with exactly one solution,
// levels that mean something, and hints that prove their answer. It knows no particular
// puzzle, no screen and no language.
//
// There are three steps:
//
//  1. State the [Rules] of a board. They are about choices, such as "this square holds a 7"
//     or "this side is a line". Some always hold, like [Rules.AllDifferent]. Others are
//     places where a clue may go, like [Rules.CountClue].
//  2. Get [Clues] for those places, from a [Dealer] or from a player's file.
//  3. Join the two with [Rules.Puzzle]. The [Puzzle] gives hints, says what is wrong, and
//     tells how hard a move was to prove.
//
// The engine deduces as a person does, on a ladder of five rungs. See [Rung]. A hint is a list
// of [Step] values, which are data for the caller to word and to mark on the board.
package deduce
