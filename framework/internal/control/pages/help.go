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

// Help is what F1 speaks of.
type Help struct {
	Language messages.Language
	Plugin   framework.Plugin
	Game     guard.Game
	// Verbs are the game's, with the keys and clicks that the player has chosen.
	Verbs       move.Grammar
	Actions     []*action.Action
	Features    action.Features
	Conventions input.Conventions
}

// Page has the rules, and the keys and the typed commands that the front end takes. It leaves
// out those of hidden actions.
func (h Help) Page() view.Sheet {
	l := h.Language
	page := view.Sheet{Title: l.Say(messages.New("guide.title").With("Game", h.Plugin.Name)), Page: true}
	if rules := Rules(l, h.Plugin); rules != "" {
		page.Blocks = append(page.Blocks, view.Block{Text: rules})
	}
	if h.Features.Has(action.Screen) {
		page.Blocks = append(page.Blocks,
			view.Block{Heading: l.Word("guide.keys"), Terms: slices.Concat(boardTerms(l, h.Game, h.Verbs, h.Features), h.keyTerms(false))},
			view.Block{Heading: l.Word("guide.replay"), Terms: h.keyTerms(true)})
	}
	if h.Features.Has(action.Typing) {
		page.Blocks = append(page.Blocks, view.Block{Heading: l.Word("guide.commands"), Terms: h.commandTerms()})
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

// keyTerms lists the keys of a replay or an exercise, or else those of the game.
func (h Help) keyTerms(study bool) (terms []scene.Figure) {
	for _, a := range h.Actions {
		keys := slices.DeleteFunc(slices.Clone(a.Keys), func(key input.Key) bool { return !study && typesKey(h.Game, key) })
		if a.Hidden || len(keys) == 0 || a.Study != study {
			continue
		}
		var names []string
		for _, key := range keys[:min(len(keys), 2)] {
			names = append(names, h.Conventions.Name(key, h.Language))
		}
		terms = append(terms, scene.Figure{Name: strings.Join(names, "  "), Value: strings.TrimSuffix(h.Language.Say(a.Label), "…")})
	}
	return terms
}

func (h Help) commandTerms() (terms []scene.Figure) {
	for _, a := range h.Actions {
		if a.Hidden || a.Command == "" {
			continue
		}
		argument := a.Argument
		if a.Optional {
			argument = "[" + argument + "]"
		}
		terms = append(terms, scene.Figure{Name: strings.TrimSpace(a.Command + " " + argument), Value: h.Language.Say(a.Help)})
	}
	return terms
}
