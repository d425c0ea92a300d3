package pages

import (
	"slices"
	"strings"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// boardTerms lists what plays the board.
func boardTerms(l messages.Language, game guard.Game, verbs move.Grammar, front action.Features) (terms []scene.Figure) {
	typed := typedFor(game)
	add := func(wanted bool, name, does string) {
		if wanted {
			terms = append(terms, scene.Figure{Name: text.Capital(name), Value: text.Capital(does)})
		}
	}
	some := func(is func(move.Verb) bool) bool { return slices.ContainsFunc(verbs, is) }
	for _, verb := range verbs {
		inputs := append(verbInputs(l, game, verb), spans(typed[verb.Name])...)
		add(len(inputs) > 0, strings.Join(inputs, ", "), l.Say(VerbHelp(verb)))
	}
	aims := len(verbs.Shaped(framework.WholeBoard)) < len(verbs)
	add(len(verbs.Shaped(framework.Pair)) > 0, l.Word("guide.pair"), l.Word("guide.pair-does"))
	add(len(verbs.Shaped(framework.Stroke)) > 0, l.Word("guide.stroke"), l.Word("guide.stroke-does"))
	add(some(func(v move.Verb) bool { return v.Clicks&framework.MiddleClick != 0 }), l.Word("guide.both-buttons"), l.Word("guide.both-buttons-do"))
	swipes := some(func(v move.Verb) bool {
		return v.Shape == framework.WholeBoard && slices.ContainsFunc(v.Keys, input.IsArrow)
	})
	add(swipes, l.Word("guide.swipe"), l.Word("guide.swipe-does"))
	add(aims && !swipes, l.Word("guide.arrows"), l.Word("guide.arrows-do"))
	add(some(func(v move.Verb) bool { return v.Clicks&framework.LeftClick != 0 && v.Shape != framework.Value }), l.Word("guide.space"), l.Word("guide.space-does"))
	add(front.Has(action.Pixels), l.Word("guide.wheel"), l.Word("guide.wheel-zooms"))
	add(front.Has(action.Menus), l.Word("guide.alt"), l.Word("guide.alt-does"))
	add(!front.Has(action.Pixels), l.Word("guide.wheel"), l.Word("guide.wheel-scrolls"))
	return terms
}

// verbInputs names the clicks and the keys that mean a verb.
func verbInputs(l messages.Language, game guard.Game, verb move.Verb) (inputs []string) {
	for i, name := range []string{l.Word("guide.left-click"), l.Word("guide.right-click"), l.Word("guide.middle-click")} {
		if verb.Clicks&(framework.LeftClick<<i) != 0 {
			inputs = append(inputs, name)
		}
	}
	for _, key := range verb.Keys {
		if !typesKey(game, input.Key(key)) {
			inputs = append(inputs, input.Key(key).Name(l))
		}
	}
	values := strings.Join(spans([]rune(verb.Values)), " ")
	switch {
	case values == "":
		return inputs
	case len(inputs) == 0:
		return []string{values}
	}
	return []string{l.Say(messages.New("guide.then").With("First", strings.Join(inputs, ", ")).With("Values", values))}
}

// typesKey reports whether a game that is played by typing has the first claim on a key.
func typesKey(game guard.Game, key input.Key) bool {
	char, isChar := key.Char()
	if isChar {
		_, isChar = game.Type(char)
	}
	return isChar
}

// typedFor returns the characters that stand for each verb, from the alphabets up to Cyrillic.
func typedFor(game guard.Game) map[string][]rune {
	typed := map[string][]rune{}
	for char := '!'; game.Types() && char <= 'я'; char++ {
		// A letter is listed once, and not the few from other alphabets that share its capital.
		if upper := unicode.ToUpper(char); unicode.ToLower(upper) == char && unicode.IsPrint(char) {
			if m, ok := game.Type(char); ok {
				typed[m.Verb] = append(typed[m.Verb], upper)
			}
		}
	}
	return typed
}

// spans shortens each run of characters, as in "A–Z".
func spans(chars []rune) (names []string) {
	for len(chars) > 0 {
		n := 1
		for n < len(chars) && chars[n] == chars[n-1]+1 {
			n++
		}
		if n < 3 {
			n, names = 1, append(names, string(chars[0]))
		} else {
			names = append(names, string(chars[0])+"–"+string(chars[n-1]))
		}
		chars = chars[n:]
	}
	return names
}
