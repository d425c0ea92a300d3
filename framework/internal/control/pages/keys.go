package pages

import (
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
)

// Keys lists what has a key that can be changed, with one row picked out or none for -1.
func Keys(l messages.Language, rows []view.Row, picked int) view.Sheet {
	table := tableOf(rows, l.Word("keys.change"), view.Column{Title: l.Word("action.command")}, view.Column{Title: l.Word("keys.key"), Width: 16})
	table.Picked = picked
	return view.Sheet{Title: l.Word("keys.title"), Page: true, Blocks: []view.Block{{Table: table}}}
}
