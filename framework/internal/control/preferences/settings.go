package preferences

import (
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/settings"
)

// Settings holds the player's choices for every game, such as the theme, as they are just now.
type Settings struct {
	current  settings.Settings
	remember func(framework.Options)
}

// NewSettings returns some settings, whose changes go to remember.
func NewSettings(first settings.Settings, remember func(framework.Options)) *Settings {
	return &Settings{current: first, remember: remember}
}

// Current returns the settings. A later Set does not change what it has returned.
func (s *Settings) Current() settings.Settings { return s.current }

// Set changes some settings, and remembers those that differ.
func (s *Settings) Set(chosen framework.Options) {
	changed := maps.Clone(chosen)
	maps.DeleteFunc(changed, func(name, value string) bool { return s.current.Values[name] == value })
	if len(changed) == 0 {
		return
	}
	values := framework.Options{}
	maps.Copy(values, s.current.Values)
	maps.Copy(values, changed)
	s.current.Values = values
	s.remember(changed)
}
