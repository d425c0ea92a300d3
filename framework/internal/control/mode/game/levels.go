package game

import (
	"context"
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
)

// The game numbers are those of a pack while the game in progress is on one of its levels. At any
// other time they are the plugin's own.

// OpenPack deals the first level of a pack, once the player has agreed.
func (m *Mode) OpenPack(pack *gamefile.Pack) {
	m.readLevel(pack, 1, func(level record.Record) {
		m.Begin(level, func() { m.pack = pack })
	})
}

// Pack returns the pack whose level is in progress, or nil.
func (m *Mode) Pack() *gamefile.Pack {
	if !m.pack.Holds(m.game.Timeline().Setup()) {
		return nil
	}
	return m.pack
}

// KeepPack takes over the pack that another version of the plugin opened.
func (m *Mode) KeepPack(pack *gamefile.Pack) { m.pack = pack }

// Numbered returns the plugin and the setup as a button must see them to choose another game. In
// a pack, the plugin's levels are the pack's. A level whose pack is not open has no number.
func (m *Mode) Numbered() (framework.Plugin, framework.Setup) {
	p, setup := m.config.Plugin, m.game.Timeline().Setup()
	if pack := m.Pack(); pack != nil {
		p.Levels = pack.Names
	} else {
		setup.Number = m.ownNumber()
	}
	return p, setup
}

// ownNumber returns that of the game in progress, or 0 if its board came from a file.
func (m *Mode) ownNumber() int {
	if setup := m.game.Timeline().Setup(); setup.Board == "" {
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
	task.Run(m.config.Dealing, task.Doing(messages.New("work.opening")), func(context.Context) (_ record.Record, err error) {
		game.Setup.Board, err = pack.Board(number)
		return game, err
	}, then)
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
			if win.Number < 1 || win.Number > len(pack.Names) || ctx.Err() != nil {
				continue
			}
			if board, err := pack.Board(win.Number); err == nil && win.Setting == gamefile.Setting(catalog, framework.Setup{Board: board}) {
				won[win.Number] = true
			}
		}
		return won, ctx.Err()
	}, use)
}

// levels returns those that there are to choose from, without their ticks.
func (m *Mode) levels() pages.Levels {
	p, setup := m.Numbered()
	levels := pages.Levels{Names: p.Levels, Current: setup.Number}
	if pack := m.Pack(); pack != nil {
		levels.File = pack.Path
	}
	return levels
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
