package pages

import (
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Earlier has a row for each game that can be brought back, the latest first.
func Earlier(l messages.Language, p framework.Plugin, catalog options.Catalog, games []record.Record) view.Sheet {
	rows := make([]view.Row, len(games))
	for i, game := range games {
		title := l.Say(Title(p, game.Setup))
		if setting := catalog.Setting(game.Setup.Options); game.Setup.Board == "" && len(setting.Options()) > 0 {
			title += " · " + catalog.Title(l, setting)
		}
		rows[i].Cells = []string{strconv.Itoa(i + 1), title, strconv.Itoa(len(game.Log)), text.Clock(game.Clock)}
	}
	table := tableOf(rows, l.Word("games.play"),
		view.Column{Title: "#", Width: 3, Right: true}, view.Column{Title: l.Word("scores.game")},
		view.Column{Title: l.Word("stat.moves"), Width: 6, Right: true}, view.Column{Title: l.Word("stat.time"), Width: 7, Right: true})
	return view.Sheet{Title: l.Word("earlier.title"), Page: true, Typed: l.Word("earlier.typed"), Blocks: []view.Block{{Table: table}}}
}
