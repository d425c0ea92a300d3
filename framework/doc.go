// Package framework is the contract between a game and the program that plays
// it.
//
// A game is a pure function of its [Setup] and its moves. A [Plugin] holds the
// rules and nothing else. The framework keeps the moves and the clock, and from
// those gives every game a window, a terminal, undo, saved games, replays and
// scores.
//
// A plugin needs a name, a verb, and a function that deals a [Game]. Everything
// else is optional. A game can do more by having one more method, which the
// framework finds by type assertion: see [Animator], [Cloner], [Judge],
// [LayoutProvider], [ObjectionProvider], [ReachProvider], [Speaker] and [Typist].
//
// This package brings in no other module. It knows no game and no front end.
package framework
