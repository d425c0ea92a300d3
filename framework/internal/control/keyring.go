package control

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// flagModeID swaps the two clicks.
const flagModeID action.ID = "flag-mode"

// keyring fits the clicks and the keys to the player's choices.
type keyring struct {
	verbs       move.Grammar
	hands       *input.Gestures
	table       action.Table
	preferences *preferences
	talk        *talk
	// usual holds the keys that each action comes with.
	usual    map[action.ID][]input.Key
	flagMode bool
}

// adopt takes the table of actions, and fits everything to the settings.
func (k *keyring) adopt(table action.Table) {
	k.table, k.usual = table, map[action.ID][]input.Key{}
	for _, a := range table {
		k.usual[a.ID] = a.Keys
	}
	k.fit()
}

func (k *keyring) fit() {
	chosen := k.preferences.settings
	controls := chosen.Controls(k.preferences.dealer.config.Plugin.Verbs)
	controls.Swapped = k.flagMode
	maps.DeleteFunc(controls.Keys, func(name string, _ input.Key) bool { return k.find(name) == nil }) // It is another game's.
	k.hands.Adjust(k.verbs, controls)
	for _, a := range k.table {
		a.Keys = slices.DeleteFunc(slices.Clone(k.usual[a.ID]), controls.Keys.Takes)
		if key, bound := controls.Keys[nameOf(a)]; bound && k.usual[a.ID] != nil {
			a.Keys = []input.Key{key}
		}
	}
	if button := k.table.Find(flagModeID); button != nil {
		button.Bar = 0
		if k.flagMode || chosen.WantsSwapButton(k.preferences.dealer.config.Plugin.Verbs) {
			button.Bar = action.InGame
		}
	}
}

func (k *keyring) toggleFlagMode() {
	k.flagMode = !k.flagMode
	k.fit()
}

// nameOf returns what a binding calls an action.
func nameOf(a *action.Action) string { return text.Slug(cmp.Or(a.Command, string(a.ID))) }

func verbOf(a *action.Action, verbs move.Grammar) move.Verb {
	return verbs.Named(a.Command)
}

// changeable returns the verbs and the actions that come with a key for the game in progress.
func (k *keyring) changeable() []*action.Action {
	return slices.DeleteFunc(slices.Clone(k.table), func(a *action.Action) bool {
		return !input.CanRebind(verbOf(a, k.verbs)) && (a.Hidden || k.usual[a.ID] == nil || a.In != 0 && a.In&action.Playing == 0)
	})
}

func (k *keyring) find(name string) *action.Action {
	all := k.changeable()
	if at := slices.IndexFunc(all, func(a *action.Action) bool { return nameOf(a) == name }); at >= 0 {
		return all[at]
	}
	return nil
}

// describe returns an action's label, and its key or "".
func (k *keyring) describe(a *action.Action) (label string, key input.Key) {
	if verb := verbOf(a, k.hands.Verbs()); verb.Name != "" {
		if input.CanRebind(verb) {
			key = input.Key(verb.Keys[0]).Folded()
		}
		return text.Capital(k.talk.say(a.Help)), key
	}
	if len(a.Keys) > 0 {
		key = a.Keys[0]
	}
	return strings.TrimSuffix(k.talk.say(a.Label), "…"), key
}

// show lists the keys, to pick the one to change.
func (k *keyring) show(picked *action.Action) {
	all := k.changeable()
	rows := make([]view.Row, len(all))
	for i, a := range all {
		label, key := k.describe(a)
		rows[i].Cells = []string{label, "–"}
		if key != "" {
			rows[i].Cells[1] = k.talk.front.Kind.Conventions().Name(key, k.talk.language)
		}
	}
	k.talk.page(pages.Keys(k.talk.language, rows, slices.Index(all, picked))).open = func(row int) {
		label, key := k.describe(all[row])
		field := view.Field{Value: string(key), Help: k.talk.language.Word("keys.how")}
		k.talk.ask(label, nil, field, messages.New("answer.ok"), func(typed string) error { return k.bind(all[row], typed) })
	}
}

// bind gives an action a typed key, or its usual one for none.
func (k *keyring) bind(a *action.Action, typed string) error {
	bound := k.preferences.settings.Controls(nil).Keys
	delete(bound, nameOf(a))
	if strings.TrimSpace(typed) != "" {
		key, err := input.ParseKey(typed)
		if err != nil {
			return err
		}
		if _, isChar := key.Char(); !isChar && verbOf(a, k.verbs).Name != "" {
			return messages.New("keys.one-character")
		}
		bound.Bind(nameOf(a), key)
	}
	k.preferences.set(framework.Options{settings.Keys: bound.String()})
	k.show(a)
	return nil
}
