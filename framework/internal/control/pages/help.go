package pages

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// Help has the rules, and the keys and the typed commands that a front end takes. It
// leaves out those of hidden actions.
func Help(l messages.Language, p framework.Plugin, game guard.Game, verbs move.Grammar, table action.Table, front action.FrontEnd) view.Sheet {
	page := view.Sheet{Title: l.Say(messages.New("guide.title").With("Game", p.Name)), Page: true}
	if rules := Rules(l, p); rules != "" {
		page.Blocks = append(page.Blocks, view.Block{Text: rules})
	}
	if front != action.Lines {
		inReplay := func(a *action.Action) bool { return a.In != 0 && a.In&action.InGame == 0 }
		page.Blocks = append(page.Blocks,
			view.Block{Heading: l.Word("guide.keys"), Terms: slices.Concat(boardTerms(l, game, verbs, front), keyTerms(l, front, game, table, func(a *action.Action) bool { return !inReplay(a) }))},
			view.Block{Heading: l.Word("guide.replay"), Terms: keyTerms(l, front, guard.Game{}, table, inReplay)})
	}
	if front != action.Window {
		page.Blocks = append(page.Blocks, view.Block{Heading: l.Word("guide.commands"), Terms: commandTerms(l, table)})
	}
	return page
}

// VerbHelp says what a verb does.
func VerbHelp(verb move.Verb) messages.Text {
	if verb.Help == "" {
		return messages.New("guide.move")
	}
	return messages.Plain("verb."+verb.Name, verb.Help)
}

func keyTerms(l messages.Language, front action.FrontEnd, game guard.Game, table action.Table, wanted func(*action.Action) bool) (terms []scene.Figure) {
	for _, a := range table {
		keys := slices.DeleteFunc(slices.Clone(a.Keys), func(key input.Key) bool { return typesKey(game, key) })
		if a.Hidden || len(keys) == 0 || !wanted(a) {
			continue
		}
		var names []string
		for _, key := range keys[:min(len(keys), 2)] {
			names = append(names, front.Conventions().Name(key, l))
		}
		terms = append(terms, scene.Figure{Name: strings.Join(names, "  "), Value: strings.TrimSuffix(l.Say(a.Label), "…")})
	}
	return terms
}

func commandTerms(l messages.Language, table action.Table) (terms []scene.Figure) {
	for _, a := range table {
		if a.Hidden || a.Command == "" {
			continue
		}
		argument := a.Argument
		if a.Optional {
			argument = "[" + argument + "]"
		}
		terms = append(terms, scene.Figure{Name: strings.TrimSpace(a.Command + " " + argument), Value: l.Say(a.Help)})
	}
	return terms
}
