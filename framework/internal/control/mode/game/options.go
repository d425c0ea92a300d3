package game

import (
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
)

// Options returns those of the next game, to be read and not changed.
func (m *Mode) Options() framework.Options { return m.options }

// Identity returns the ID of the game in progress, and the setting in which it ranks. With no game,
// that is the setting of the next one.
func (m *Mode) Identity() (string, options.Setting) {
	if m.session.Empty() {
		return "", m.config.Catalog.Setting(m.options)
	}
	return m.config.Recorder.Record().ID, m.config.Recorder.Setting()
}

// Choose changes some options and deals a game with them. A begun game or a loaded board goes on
// instead, if they leave it in the same table of scores. Choose calls chosen once the options hold.
// If they do not go together it returns an error, and changes nothing.
func (m *Mode) Choose(changed framework.Options, chosen func()) error {
	values := maps.Clone(m.options)
	maps.Copy(values, changed)
	if err := m.config.Catalog.Check(values); err != nil || len(changed) == 0 {
		return err
	}
	keep := func() {
		m.options = values
		chosen()
	}
	setting := m.config.Catalog.Setting(values)
	if m.outlasts(setting) {
		keep()
		m.dialog.Tell(messages.New("preferences.later"))
		return nil
	}
	number := m.ownNumber()
	if _, seen := m.config.Recorder.Disk.History.Played(setting)[number]; seen || number == 0 {
		number = m.unplayedNumber(values)
	}
	m.Begin(record.Record{Setup: framework.Setup{Number: number, Options: maps.Clone(values)}}, keep)
	return nil
}

// outlasts reports whether the game in progress goes on when a setting is chosen.
func (m *Mode) outlasts(chosen options.Setting) bool {
	switch {
	case m.session.State() != framework.Playing:
		return false
	case m.session.Timeline().Setup().Board != "":
		return chosen == m.config.Catalog.Setting(m.options)
	default:
		return m.session.Begun() && chosen == m.config.Recorder.Setting()
	}
}

// followOptions lets New Game go on in the setting of an opened game, as far as the flags allow.
func (m *Mode) followOptions(opened framework.Options) {
	values := maps.Clone(m.options)
	for name, value := range m.config.Catalog.Setting(opened).Options() {
		if _, known := values[name]; known && !slices.Contains(m.config.Flagged, name) {
			values[name] = m.config.Catalog.Successor(name, value)
		}
	}
	if m.config.Catalog.Check(values) == nil {
		m.options = values
	}
}
