package loader

import (
	"context"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

// watchPeriod is how often --watch looks. It reads the files, because editors replace them in
// ways that a notice from the system would lose track of.
const watchPeriod = 150 * time.Millisecond

// watcher follows the files that describe a scripted game.
type watcher struct {
	game     *game
	remember bool
	load     string

	mutex sync.Mutex
	// seen is what they held when they were last loaded.
	seen string
}

func (g *game) sources() string {
	script, _ := store.ReadPlain(g.folder.Path(resources.Script), store.MaxFile)
	preferences, _ := store.ReadPlain(g.folder.Path(resources.Preferences), store.MaxFile)
	return string(script) + "\x00" + string(preferences)
}

// watch delivers the game afresh whenever its files have changed and then held still.
func (w *watcher) watch(ctx context.Context, deliver func(control.Config, error)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for before := w.seen; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(watchPeriod):
		}
		now := w.game.sources()
		if now == before && now != w.seen {
			config, err := w.reload()
			if ctx.Err() != nil {
				return // The next watch delivers it.
			}
			w.seen = now
			deliver(config, err)
		}
		before = now
	}
}

func (w *watcher) reload() (control.Config, error) {
	g, err := w.game.open(w.game.listed)
	if err != nil {
		return control.Config{}, err
	}
	g.chosen, g.number = w.game.chosen, w.game.number
	config, err := g.config(w.remember)
	config.Watch, config.Load = w.watch, w.load
	return config, err
}
