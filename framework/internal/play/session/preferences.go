package session

import (
	"fmt"
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
)

// Options returns the options of the next game.
func (s *Session) Options() framework.Options { return maps.Clone(s.options) }

// Choose changes some options, remembers them, and deals a game with them. A
// begun game or a loaded board goes on if the setting stays the same. It returns an
// error, and changes nothing, if the options do not go together.
func (s *Session) Choose(changed framework.Options) error {
	catalog, values := s.config.Catalog, s.Options()
	maps.Copy(values, changed)
	if err := catalog.Check(values); err != nil || len(changed) == 0 {
		return err
	}
	adopt := func() {
		s.options = values
		if err := catalog.Remember(s.config.Folder, changed); err != nil {
			s.Notice(fmt.Errorf("your choices hold for now, but are not remembered: %w", err))
		}
	}
	setting, number := catalog.Setting(values), s.Setup().Number
	if s.outlasts(setting) {
		adopt()
		s.views.advice = framework.Advice{Message: "Your choice holds from the next game."}
		s.front.Changed()
		return nil
	}
	if number == 0 || s.history.Played(setting)[number] {
		number = s.unplayedNumber(values)
	}
	s.leave(func() { s.begin(framework.Setup{Number: number, Options: maps.Clone(values)}, record.Clean, adopt) })
	return nil
}

// outlasts reports whether the game in progress goes on when a setting is chosen.
func (s *Session) outlasts(chosen options.Setting) bool {
	switch {
	case s.State() != framework.Playing:
		return false
	case s.timeline.Setup().Board != "":
		return chosen == s.config.Catalog.Setting(s.options)
	}
	return s.clock.begun && chosen == s.setting()
}

// followOptions lets New Game go on in the setting of an opened game, as far as the
// flags allow.
func (s *Session) followOptions(opened framework.Options) {
	values := s.Options()
	for name, value := range s.config.Catalog.Setting(opened).Options() {
		if _, known := values[name]; known && !slices.Contains(s.config.Flagged, name) {
			values[name] = value
		}
	}
	if s.config.Catalog.Check(values) == nil {
		s.options = values
	}
}
