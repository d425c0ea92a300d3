package control

import (
	"context"
	"strings"

	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

// switchActions returns the command that goes over to another game.
func (c *Controller) switchActions() []*action.Action {
	return []*action.Action{{
		ID: "switch", Command: "switch game", Argument: "NAME", Optional: true, Keys: keys{"ctrl+g"}, Group: action.Elsewhere,
		Hidden: c.canSwitch() != nil, When: c.canSwitch, Do: c.chooseGame,
	}}
}

func (c *Controller) canSwitch() error {
	if games := len(c.config.Library.Games); games == 0 || games == 1 && !c.config.ByPath {
		return messages.New("games.none")
	}
	return nil
}

// chooseGame goes over to the named game, or else lists them all.
func (c *Controller) chooseGame(typed string) error {
	games := c.config.Library.Games
	if typed == "" {
		if !c.saver.Await(c.showGames) {
			c.showGames()
		}
		return nil
	}
	var names []string
	for _, game := range games {
		if strings.EqualFold(game.Name, typed) {
			c.switchTo(game, false)
			return nil
		}
		names = append(names, game.Name)
	}
	return messages.New("cli.no-such-game").Quote("Typed", typed).With("Games", strings.Join(names, ", "))
}

// showGames opens the chooser, once the files say how this game stands.
func (c *Controller) showGames() {
	games, now, disk := c.config.Library.Games, c.config.Now(), c.recorder.Disk
	task.Run(c.opening, task.Doing(messages.New("work.opening")), func(ctx context.Context) (view.Sheet, error) {
		disk.Flush()
		return chooser.Page(messages.From(ctx), games, now), nil
	}, func(page view.Sheet) {
		shown := c.dialog.Page(page)
		shown.Picked = func(row int) { c.switchTo(games[row], false) }
		shown.PickedSecond = func(row int) { c.switchTo(games[row], true) }
	})
}

// switchTo puts the game in progress away as quitting does, and begins another, perhaps on today's board.
func (c *Controller) switchTo(game chooser.Game, today bool) {
	if game.Name == c.config.Plugin.Name && !c.config.ByPath {
		if today {
			c.game.Today()
		}
		return
	}
	library := c.config.Library
	c.goOver(func() (Config, error) { return library.Open(game, today) })
}

// switchToPath goes over to the game in a folder or a zip.
func (c *Controller) switchToPath(path string) {
	library := c.config.Library
	c.goOver(func() (Config, error) { return library.LoadPath(path) })
}

// goOver leaves the game as it is if the other does not load.
func (c *Controller) goOver(load func() (Config, error)) {
	c.quitter.Leave(func() {
		task.Run(c.opening, task.Doing(messages.New("work.opening")), func(context.Context) (Config, error) { return load() }, func(config Config) {
			c.rebuild(config, nil)
		})
	})
}

// rebuild throws the parts away, and makes new ones for another plugin. If carried is set, it is the
// game to go on with.
func (c *Controller) rebuild(config Config, carried *record.Record) {
	_ = c.Close() // It fails only where the program ends.
	c.news = view.News{Renewed: true, Changed: true, Notices: c.news.Notices}
	c.carried, c.started = carried, true
	pack := c.game.Pack()
	c.build(config)
	if carried != nil {
		c.game.KeepPack(pack)
	}
	c.begin()
}

// watchScript takes up each new version of a script that is being watched, until stop is called.
func (c *Controller) watchScript() (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	if c.config.Watch != nil {
		go c.config.Watch(ctx, func(config Config, err error) {
			c.post(func() {
				if ctx.Err() == nil {
					c.reload(config, err)
				}
			})
		})
	}
	return stop
}

// reload goes on with the moves so far. A script that does not load leaves the old one playing.
func (c *Controller) reload(config Config, err error) {
	if err != nil {
		c.dialog.NextTurn()
		c.dialog.Report(err)
		return
	}
	played := c.recorder.AsLeft()
	switch last := c.carried; {
	case last != nil && (c.session.Empty() || last.Continues(played) && len(played.Log) == c.fitted):
		// Moves that the last version did not take get another chance, unless play has gone on.
		c.rebuild(config, last)
	case c.session.Empty():
		c.rebuild(config, nil)
	default:
		c.rebuild(config, &played)
	}
}
