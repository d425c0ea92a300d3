// Package puzzle makes a whole game of the rules of a logic puzzle. You state the rules for package
// deduce in a [Definition]. This package adds the moves, the conflicts, the levels, the hints, the
// check, the review, the puzzle's files and the command generate.
//
// It knows no particular puzzle and no front end. Scripts use it too: see docs/puzzles.md.
package puzzle

import (
	"context"
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// A Definition is all that sets one kind of puzzle apart. It needs Moves, Rules and Sizes.
type Definition struct {
	// Moves are [Digits], [Marks] or [Lines].
	Moves Moves
	// Rules states the rules of a board that has a size and its walls, but no clues yet. The level is
	// empty unless the dealer asks. The answer may depend on nothing else, because it is remembered.
	Rules func(ctx context.Context, b Board, level string) (*deduce.Rules, error)
	// Sizes says which values the option board-size takes.
	Sizes Sizes
	// Levels holds the rungs of each value of the option level. Without any, a puzzle needs only
	// the first rung.
	Levels map[string]deduce.Level
	// Walls is the percentage of the squares that the dealer makes walls.
	Walls int
	// Lay, if set, may lay a numbered board itself, or returns nil to leave that to the dealer.
	// Fair reports whether a board is of the level: it needs the lowest rung, and nothing above the highest.
	Lay func(ctx context.Context, setup framework.Setup, fair func(Board) (bool, error)) (*Board, error)

	// Thick, if set, draws a thick line after every so many rows and columns.
	Thick int
	// Draw, if set, returns the look of a position. It mostly changes a little of [Position.UsualLook].
	Draw func(*Position) (*Look, error)

	// Format is how the puzzle is written in files. Without one, a file lists the clues by name.
	Format *Format
}

// Sizes are the sizes of the boards that are dealt.
type Sizes struct {
	// Least and Most bound the sides.
	Least, Most int
	// Oblong lets the two sides differ.
	Oblong bool
}

// A Board is one puzzle before any move.
type Board struct {
	Rows, Cols int
	// Walls are squares on which nothing is played.
	Walls []deduce.Square
	// Clues fill the places of the rules. A clue of the kind "left", "right", "top" or "bottom" is
	// shown on that rim, beside the row or column with its Number. A count whose kind is named by
	// squares is shown on its At. Any other clue needs a [Definition.Draw] that shows it.
	deduce.Clues
	// Title, if set, is told to the player who has solved the puzzle.
	Title string
}

// Complete returns a plugin that plays the puzzle. It keeps what p has, which must be at least a Name.
// The options board-size and level get their choices from the preferences.ini of its Resources.
func (d Definition) Complete(p framework.Plugin) framework.Plugin {
	k := &kind{Definition: d, catalogue: messages.NewCatalogue(p.Resources), stated: map[statement]*deduce.Rules{}}
	if k.Format == nil {
		k.Format = listFormat(d.Sizes)
	}
	k.checkTexts = sync.OnceValue(func() error { return coach.CheckTexts(k.catalogue) })
	p.Verbs, p.Deal = d.Moves.verbs(), k.deal
	k.grammar = move.GrammarOf(p)
	if p.Buttons == nil {
		p.Buttons = []framework.Button{
			framework.RestartButton(), framework.NewGameButton(), framework.SelectGameButton(), framework.ScoresButton(), framework.AboutButton(),
		}
	}
	p.Buttons = slices.Concat(p.Buttons, coachButtons(), d.Moves.buttons())
	for _, option := range k.options() {
		if !slices.ContainsFunc(p.Options, func(own framework.Option) bool { return own.Name == option.Name }) {
			p.Options = append(slices.Clip(p.Options), option)
		}
	}
	p.BoardFormats = slices.Concat(k.boardFormats(), p.BoardFormats)
	p.Commands = append(slices.Clip(p.Commands), k.generateCommand())
	p.Scoring.FreeUndo = true
	return p
}
