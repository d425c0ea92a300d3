// Package chooser is the page on which the player picks a game, at the start or to switch to.
// It runs no code of a script that is not built in, since nobody has chosen that yet.
package chooser

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
)

// Game is one that the program has.
type Game struct {
	Name string
	// Folder is its resource folder.
	Folder resources.Folder
	// BuiltIn is the game itself if it is part of the program, and else nil.
	BuiltIn *framework.Plugin
	// About returns a sentence that introduces it.
	About func(messages.Language) string
}

// Page returns the page, with a row for each game.
func Page(l messages.Language, games []Game) view.Sheet {
	rows := make([]view.Row, len(games))
	for i, game := range games {
		rows[i].Cells = []string{game.Name, game.About(l)}
	}
	table := &view.Table{
		Columns: []view.Column{{Title: l.Word("scores.game"), Width: 12}, {}}, Len: len(rows), Picked: -1, Opens: l.Word("games.play"),
		Row:     func(i int) view.Row { return rows[i] },
		Preview: func(ctx context.Context, i int) view.Preview { return games[i].preview(ctx) },
	}
	return view.Sheet{Title: l.Word("games.title"), Page: true, Typed: l.Word("games.typed"), Blocks: []view.Block{{Table: table}}}
}
