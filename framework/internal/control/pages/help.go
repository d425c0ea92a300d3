package pages

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Help has the rules, and the keys and the typed commands that a front end takes. It
// leaves out those of hidden actions.
func Help(l messages.Language, p framework.Plugin, table action.Table, front action.FrontEnd) view.Sheet {
	page := view.Sheet{Title: l.Say(messages.New("guide.title").With("Game", p.Name)), Page: true}
	if rules := Rules(l, p); rules != "" {
		page.Blocks = append(page.Blocks, view.Block{Text: rules})
	}
	if front != action.Lines {
		inReplay := func(a *action.Action) bool { return a.In == action.Replaying }
		page.Blocks = append(page.Blocks,
			view.Block{Heading: l.Word("guide.keys"), Terms: slices.Concat(boardTerms(l, p, front), keyTerms(l, table, func(a *action.Action) bool { return !inReplay(a) }))},
			view.Block{Heading: l.Word("guide.replay"), Terms: keyTerms(l, table, inReplay)})
	}
	if front != action.Window {
		page.Blocks = append(page.Blocks, view.Block{Heading: l.Word("guide.commands"), Terms: commandTerms(l, table)})
	}
	return page
}

// VerbHelp says what a verb does.
func VerbHelp(verb framework.Verb) messages.Text {
	if verb.Help == "" {
		return messages.New("guide.move")
	}
	return messages.Plain("verb."+verb.Name, verb.Help)
}

// boardTerms lists what plays the board.
func boardTerms(l messages.Language, p framework.Plugin, front action.FrontEnd) (terms []framework.Figure) {
	for _, verb := range p.Verbs {
		var inputs []string
		for i, name := range []string{l.Word("guide.left-click"), l.Word("guide.right-click"), l.Word("guide.middle-click")} {
			if verb.Clicks&(framework.LeftClick<<i) != 0 {
				inputs = append(inputs, name)
			}
		}
		if verb.Key != 0 {
			inputs = append(inputs, input.Typed(verb.Key).Name(l))
		}
		if len(inputs) > 0 {
			terms = append(terms, framework.Figure{Name: text.Capital(strings.Join(inputs, ", ")), Value: text.Capital(l.Say(VerbHelp(verb)))})
		}
	}
	if slices.ContainsFunc(p.Verbs, func(v framework.Verb) bool { return v.Clicks&framework.MiddleClick != 0 }) {
		terms = append(terms, framework.Figure{Name: l.Word("guide.both-buttons"), Value: l.Word("guide.both-buttons-do")})
	}
	terms = append(terms,
		framework.Figure{Name: l.Word("guide.arrows"), Value: l.Word("guide.arrows-do")},
		framework.Figure{Name: l.Word("guide.space"), Value: l.Word("guide.space-does")})
	if front == action.Window {
		return append(terms,
			framework.Figure{Name: l.Word("guide.wheel"), Value: l.Word("guide.wheel-zooms")},
			framework.Figure{Name: l.Word("guide.alt"), Value: l.Word("guide.alt-does")})
	}
	return append(terms, framework.Figure{Name: l.Word("guide.wheel"), Value: l.Word("guide.wheel-scrolls")})
}

func keyTerms(l messages.Language, table action.Table, wanted func(*action.Action) bool) (terms []framework.Figure) {
	for _, a := range table {
		if a.Hidden || len(a.Keys) == 0 || !wanted(a) {
			continue
		}
		var names []string
		for _, key := range a.Keys[:min(len(a.Keys), 2)] {
			names = append(names, key.Name(l))
		}
		terms = append(terms, framework.Figure{Name: strings.Join(names, "  "), Value: strings.TrimSuffix(l.Say(a.Label), "…")})
	}
	return terms
}

func commandTerms(l messages.Language, table action.Table) (terms []framework.Figure) {
	for _, a := range table {
		if a.Hidden || a.Command == "" {
			continue
		}
		argument := a.Argument
		if a.Optional {
			argument = "[" + argument + "]"
		}
		terms = append(terms, framework.Figure{Name: strings.TrimSpace(a.Command + " " + argument), Value: l.Say(a.Help)})
	}
	return terms
}
