package game

import (
	"context"
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
)

// The game numbers are those of a pack while the game in progress is on one of its levels. At any
// other time they are the plugin's own.

// OpenPack deals the first level of a pack, once the player has agreed. If that level is broken, it
// says so and deals a later one, so that one bad level does not shut the player out of the others.
func (m *Mode) OpenPack(pack *gamefile.Pack) {
	task.Run(m.config.Dealing, task.Doing(messages.New("work.opening")), func(context.Context) (int, error) {
		return pack.FirstSound(), nil
	}, func(number int) {
		m.readLevel(pack, number, func(level record.Record) {
			m.Begin(level, func() {
				m.pack = pack
				m.config.Settings.Set(settings.WithPack(m.config.Plugin.Name, pack.Path))
				if _, err := pack.Board(1); err != nil {
					m.dialog.Tell(m.brokenLevel(pack, 1, err))
				}
			})
		})
	})
}

// findPack opens the pack again for a stored game that is on one of its levels. It tries the one that
// was opened last, perhaps in an earlier run. If that is not it, the player is told.
func (m *Mode) findPack() {
	setup := m.session.Timeline().Setup()
	if setup.Board == "" || setup.Number == 0 || m.Pack() != nil {
		return
	}
	p, path := m.config.Plugin, m.config.Settings.Current().LastPack(m.config.Plugin.Name)
	task.Run(m.config.Dealing, task.Doing(messages.New("work.opening")), func(context.Context) (*gamefile.Pack, error) {
		return gamefile.PackOf(p, path, setup), nil
	}, func(pack *gamefile.Pack) {
		if pack == nil {
			m.dialog.Tell(messages.New("levels.pack-closed"))
			return
		}
		m.pack, m.config.News.Changed = pack, true
	})
}

// Pack returns the pack whose level is in progress, or nil.
func (m *Mode) Pack() *gamefile.Pack {
	if !m.pack.Holds(m.session.Timeline().Setup()) {
		return nil
	}
	return m.pack
}

// KeepPack takes over the pack that another version of the plugin opened.
func (m *Mode) KeepPack(pack *gamefile.Pack) { m.pack = pack }

// Numbered returns the plugin and the setup as a button must see them to choose another game. In
// a pack, the plugin's levels are the pack's. A level whose pack is not open has no number.
func (m *Mode) Numbered() (framework.Plugin, framework.Setup) {
	p, setup := m.config.Plugin, m.session.Timeline().Setup()
	if pack := m.Pack(); pack != nil {
		p.Levels = pack.Names
	} else {
		setup.Number = m.ownNumber()
	}
	return p, setup
}

// ownNumber returns that of the game in progress, or 0 if its board came from a file.
func (m *Mode) ownNumber() int {
	if setup := m.session.Timeline().Setup(); setup.Board == "" {
		return setup.Number
	}
	return 0
}

// withGame calls then with a new game that has a number.
func (m *Mode) withGame(number int, then func(record.Record)) {
	if pack := m.Pack(); pack != nil {
		m.readLevel(pack, number, then)
		return
	}
	then(m.numbered(number))
}

func (m *Mode) readLevel(pack *gamefile.Pack, number int, then func(record.Record)) {
	game := m.numbered(number)
	task.Try(m.config.Dealing, task.Doing(messages.New("work.opening")), func(context.Context) (_ record.Record, err error) {
		game.Setup.Board, err = pack.Board(number)
		return game, err
	}, func(game record.Record, err error) {
		if err != nil {
			m.dialog.Refuse(m.unplayable(pack, number, err))
			return
		}
		then(game)
	})
}

// undealt says which level it is that could not be dealt, and where in the script that was refused.
// The error of a game that is no level stays as it is.
func (m *Mode) undealt(setup framework.Setup, err error) error {
	switch {
	case m.pack.Holds(setup):
		return m.unplayable(m.pack, setup.Number, err)
	case setup.Board == "" && len(m.config.Plugin.Levels) > 0:
		return m.unplayable(nil, setup.Number, guard.WithTrace(err))
	}
	return err
}

// unplayable names a broken level of a pack, or for nil of the game's own, and says how to go past it.
func (m *Mode) unplayable(pack *gamefile.Pack, number int, cause error) error {
	said := m.brokenLevel(pack, number, cause)
	switch next := number%len(m.levelsOf(pack).Names) + 1; {
	case next == number || pack != nil && pack != m.Pack():
		return said
	case !m.session.Empty():
		return guard.WithAdvice(said, messages.New("levels.go-past").Int("Next", next))
	case m.config.Number == 0: // The program has chosen to begin with this level, and now ends.
		return guard.WithAdvice(said, messages.New("levels.start-past").Int("Next", next))
	}
	return said
}

func (m *Mode) brokenLevel(pack *gamefile.Pack, number int, cause error) messages.Text {
	return messages.New("levels.unplayable").Part("Level", m.levelsOf(pack).Title(m.dialog.Language(), number)).Because(cause)
}

// withWins finds which of the game numbers have been won, and hands them on.
func (m *Mode) withWins(use func(won map[int]bool)) {
	history, catalog, pack, values := m.config.Recorder.Disk.History, m.config.Catalog, m.Pack(), maps.Clone(m.options)
	task.Run(m.config.Dealing, task.Doing(messages.New("work.opening")), func(ctx context.Context) (map[int]bool, error) {
		history.Refresh()
		if pack == nil {
			return history.Played(catalog.Setting(values)), nil
		}
		// A pack may have thousands of levels, so only those are read whose number has a win.
		won := map[int]bool{}
		for _, win := range history.LoadedWins() {
			if ctx.Err() == nil && pack.Ranks(win.Number, win.Setting) {
				won[win.Number] = true
			}
		}
		return won, ctx.Err()
	}, use)
}

// levels returns those that there are to choose from, without their ticks.
func (m *Mode) levels() pages.Levels {
	_, setup := m.Numbered()
	levels := m.levelsOf(m.Pack())
	levels.Current = setup.Number
	return levels
}

// levelsOf returns those of a pack, or for nil the game's own.
func (m *Mode) levelsOf(pack *gamefile.Pack) pages.Levels {
	if pack == nil {
		return pages.Levels{Names: m.config.Plugin.Levels}
	}
	return pages.Levels{Names: pack.Names, File: pack.Path}
}

// ListLevels hands on the levels that there are to choose from.
func (m *Mode) ListLevels(use func(pages.Levels)) {
	list := m.levels()
	m.withWins(func(won map[int]bool) {
		list.Won = won
		use(list)
	})
}

// nextUnsolved deals the first level after this one that has not been won, and asks nothing.
func (m *Mode) nextUnsolved() {
	p, setup := m.Numbered()
	m.withWins(func(won map[int]bool) {
		number := nextNumber(setup.Number%p.LastBoard()+1, p.LastBoard(), func(number int) bool { return !won[number] })
		m.withGame(number, func(game record.Record) { m.replace(game, nil) })
	})
}

func (m *Mode) canClosePack() error {
	if m.Pack() == nil {
		return messages.New("levels.no-pack")
	}
	return nil
}

// closePack goes back to the plugin's own games.
func (m *Mode) closePack() { m.Begin(m.numbered(m.unplayedNumber(m.options)), nil) }
