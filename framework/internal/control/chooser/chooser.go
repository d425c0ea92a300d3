// Package chooser is the page on which the player picks a game, at the start or to switch to.
// It runs no code of a script that is not built in, since nobody has chosen that yet.
package chooser

import (
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/daily"
	"example.com/gridgame/framework/internal/play/view"
)

// Game is one that the program has.
type Game struct {
	Name string
	// Folder is its resource folder.
	Folder resources.Folder
	// BuiltIn is true if the game is part of the program.
	BuiltIn bool
	// Plugin returns the game itself if it is built in, and else what can be read from its script
	// without running it.
	Plugin func() framework.Plugin
	// About returns a sentence that introduces it.
	About func(messages.Language) string
}

// Today returns the number of today's board. It is 0 if the game has none, or if that board is the
// one that the player left unfinished, which an ordinary launch takes up.
func (g Game) Today(now time.Time) int {
	p := g.Plugin()
	if !daily.Has(p) {
		return 0
	}
	number := daily.Number(now, p.LastBoard())
	if left := unfinished.All(g.Folder); len(left) > 0 && left[0].Setup.Number == number && left[0].Setup.Board == "" {
		return 0
	}
	return number
}

// card says how the player stands in the game.
func (g Game) card(l messages.Language, now time.Time) view.Card {
	card := view.Card{Title: g.Name, About: g.About(l)}
	if len(unfinished.All(g.Folder)) > 0 {
		card.Badge = l.Word("games.unfinished")
	}
	if p := g.Plugin(); daily.Has(p) {
		played := history.Open(g.Folder, func(error) {}) // The game itself tells of damage.
		played.Refresh()
		card.Second, card.Ticked = l.Word("games.today"), played.Won(daily.Number(now, p.LastBoard()))
	}
	return card
}

// Page returns the page, with a row and a card for each game. It reads each game's folder.
func Page(l messages.Language, games []Game, now time.Time) view.Sheet {
	cards := make([]view.Card, len(games))
	for i, game := range games {
		cards[i] = game.card(l, now)
		cards[i].Preview = game.preview
	}
	table := &view.Table{
		Columns: []view.Column{{Title: l.Word("scores.game"), Width: 12}, {Width: 22}, {}}, Len: len(cards), Picked: -1, Opens: l.Word("games.play"),
		Row: func(i int) view.Row { return rowOf(cards[i]) }, Cards: cards,
	}
	return view.Sheet{Title: l.Word("games.title"), Page: true, Typed: l.Word("games.typed"), Blocks: []view.Block{{Table: table}}}
}

func rowOf(card view.Card) view.Row {
	standing := card.Badge
	if card.Ticked {
		standing = strings.TrimSpace(standing + " " + card.Second + " ✓")
	}
	return view.Row{Cells: []string{card.Title, standing, card.About}}
}
