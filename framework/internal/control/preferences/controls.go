package preferences

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// ControlsConfig is what the controls need.
type ControlsConfig struct {
	Plugin   framework.Plugin
	Gestures *input.Gestures
	Table    *action.Table
	Settings *Settings
	Dialog   *dialog.Dialog
	News     *view.News
	// Conventions say how keys are spelled.
	Conventions input.Conventions
	// AtGame reports whether the game is in view.
	AtGame func() bool
}

// Controls fits the clicks and the keys to the player's choices.
type Controls struct {
	config ControlsConfig
	verbs  move.Grammar
	// usual holds the keys that each action comes with.
	usual map[action.ID][]input.Key
	// swapped is true while the left and the right click have changed places.
	swapped bool
}

// NewControls returns controls that have yet to be applied.
func NewControls(config ControlsConfig) *Controls {
	return &Controls{config: config, verbs: move.GrammarOf(config.Plugin), usual: map[action.ID][]input.Key{}}
}

// Actions returns the commands that swap the clicks and change a key.
func (c *Controls) Actions() []*action.Action {
	actions := []*action.Action{{
		ID: "keys", Command: "keys", Needs: action.Screen, Do: action.Just(func() { c.showKeys(nil) }),
	}}
	if !input.CanSwap(c.verbs) {
		return actions
	}
	wantsButton := func() bool { return c.swapped || c.config.Settings.Current().WantsSwapButton(c.config.Plugin.Verbs) }
	return append(actions, &action.Action{
		// The ID is that under which the player's choice of a key is stored.
		ID: "flag-mode", Label: c.swapLabel(), Needs: action.Screen, Keys: []input.Key{"ctrl+f"}, Group: action.Moves,
		InBar:   func() bool { return c.config.AtGame() && wantsButton() },
		Checked: func() bool { return c.swapped },
		Do: action.Just(func() {
			c.swapped = !c.swapped
			c.Apply()
		}),
	})
}

// swapLabel returns the game's name for the mode that swaps the clicks, or else a plain one.
func (c *Controls) swapLabel() messages.Text {
	for _, verb := range c.verbs {
		if verb.SwapMode != "" {
			return messages.Label("button", verb.SwapMode)
		}
	}
	return messages.New("keys.swap-clicks")
}

// AddTo notes in a view that the clicks are swapped.
func (c *Controls) AddTo(v *view.View) {
	if c.swapped {
		v.Notes = append(v.Notes, c.config.Dialog.Say(c.swapLabel()))
	}
}

// Apply gives the gestures and the actions the keys and the clicks that the player has chosen.
func (c *Controls) Apply() {
	all := c.config.Table.All()
	for _, a := range all {
		if _, known := c.usual[a.ID]; !known {
			c.usual[a.ID] = a.Keys
		}
	}
	chosen := c.config.Settings.Current().Controls(c.config.Plugin.Verbs)
	chosen.Swapped = c.swapped
	maps.DeleteFunc(chosen.Keys, func(name string, _ input.Key) bool { return !c.isChangeable(name) }) // It is another game's.
	c.config.Gestures.Adjust(c.verbs, chosen)
	for _, a := range all {
		a.Keys = slices.DeleteFunc(slices.Clone(c.usual[a.ID]), chosen.Keys.Takes)
		if key, bound := chosen.Keys[nameOf(a)]; bound && c.usual[a.ID] != nil {
			a.Keys = []input.Key{key}
		}
	}
}

// nameOf returns the name under which an action's key is stored.
func nameOf(a *action.Action) string { return text.Slug(cmp.Or(a.Command, string(a.ID))) }

// changeable returns the actions whose key the player may choose: those of verbs with a letter,
// and those with a key that always applies.
func (c *Controls) changeable() (actions []*action.Action) {
	for _, a := range c.config.Table.All() {
		if input.CanRebind(c.verbs.Named(a.Command)) || !a.Hidden && c.usual[a.ID] != nil && a.KeysApply == nil {
			actions = append(actions, a)
		}
	}
	return actions
}

func (c *Controls) isChangeable(name string) bool {
	return slices.ContainsFunc(c.changeable(), func(a *action.Action) bool { return nameOf(a) == name })
}

// describe returns an action's label, and its key or "".
func (c *Controls) describe(a *action.Action) (label string, key input.Key) {
	d := c.config.Dialog
	if verb := c.config.Gestures.Verbs().Named(a.Command); verb.Name != "" {
		if input.CanRebind(verb) {
			key = input.Key(verb.Keys[0]).Folded()
		}
		return text.Capital(d.Say(a.Help)), key
	}
	if len(a.Keys) > 0 {
		key = a.Keys[0]
	}
	return strings.TrimSuffix(d.Say(a.Label), "…"), key
}

// showKeys lists the keys, to pick the one to change. Picked may be nil.
func (c *Controls) showKeys(picked *action.Action) {
	d, all := c.config.Dialog, c.changeable()
	rows := make([]view.Row, len(all))
	for i, a := range all {
		label, key := c.describe(a)
		rows[i].Cells = []string{label, "–"}
		if key != "" {
			rows[i].Cells[1] = c.config.Conventions.Name(key, d.Language())
		}
	}
	d.Page(pages.Keys(d.Language(), rows, slices.Index(all, picked))).Picked = func(row int) {
		label, key := c.describe(all[row])
		prompt := dialog.Prompt{Title: label, Field: view.Field{Value: string(key), Help: d.Word("keys.how")}, Accept: messages.New("answer.ok")}
		d.Ask(prompt, func(typed string) error { return c.bind(all[row], typed) })
	}
}

// bind gives an action a typed key, or its usual one for none.
func (c *Controls) bind(a *action.Action, typed string) error {
	bound := c.config.Settings.Current().Controls(nil).Keys
	delete(bound, nameOf(a))
	if strings.TrimSpace(typed) != "" {
		key, err := input.ParseKey(typed)
		if err != nil {
			return err
		}
		if _, isChar := key.Char(); !isChar && c.verbs.Named(a.Command).Name != "" {
			return messages.New("keys.one-character")
		}
		bound.Bind(nameOf(a), key)
	}
	c.config.Settings.Set(framework.Options{settings.Keys: bound.String()})
	c.Apply()
	c.config.News.Renewed = true
	c.showKeys(a)
	return nil
}
