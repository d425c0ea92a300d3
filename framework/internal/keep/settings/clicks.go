package settings

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/text"
)

const on, off = "on", "off"

// clickSettings returns the settings that a game's verbs ask for. Two games that give one
// the same name share it.
func clickSettings(verbs []framework.Verb) (all []options.Option) {
	add := func(title, usual, other string) {
		all = append(all, options.Option{
			Option: framework.Option{Name: text.Slug(title)}, Title: title,
			Choices: []options.Choice{{Key: usual, Value: usual}, {Key: other, Value: other}},
		})
	}
	for _, verb := range verbs {
		if verb.SwapMode != "" {
			add(swapButtonTitle(verb), off, on)
		}
		if verb.LeftClickSetting != "" {
			add(verb.LeftClickSetting, on, off)
		}
	}
	return all
}

func swapButtonTitle(verb framework.Verb) string { return verb.SwapMode + " Button" }

// Controls returns the player's clicks and keys for a game's verbs.
func (s Settings) Controls(verbs []framework.Verb) (c input.Controls) {
	c.Keys, _ = input.ParseBindings(s.Values[Keys]) // The value has been through that.
	for _, verb := range verbs {
		if verb.LeftClickSetting != "" && s.Values[text.Slug(verb.LeftClickSetting)] == off {
			c.NoLeftClick = append(c.NoLeftClick, verb.Name)
		}
	}
	return c
}

// WantsSwapButton reports whether the player wants a button for the mode that swaps the clicks.
func (s Settings) WantsSwapButton(verbs []framework.Verb) bool {
	for _, verb := range verbs {
		if verb.SwapMode != "" && s.Values[text.Slug(swapButtonTitle(verb))] == on {
			return true
		}
	}
	return false
}
