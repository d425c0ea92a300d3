package loader

import (
	"context"
	"maps"
	"os"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/resources"
)

// watchPeriod is how often --watch looks at the files. It does not wait for a notice from the
// system, because editors replace files in ways that such a notice would lose track of.
const watchPeriod = 150 * time.Millisecond

// stamps say how some files of a game stood at one moment, by their names.
type stamps map[string]stamp

// stamp is zero for a file that is not there.
type stamp struct{ size, changed int64 }

// stampOf looks at one of the files of a script, or at the zip that holds them all.
func (l listed) stampOf(name string) stamp {
	path := l.path
	if folder, ok := l.script.(resources.Folder); ok {
		path = folder.Path(name)
	}
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{size: info.Size(), changed: info.ModTime().UnixNano()}
}

// watcher follows the files that describe a scripted game.
type watcher struct {
	game     *game
	remember bool
	load     string

	mutex sync.Mutex
	// seen is how they stood when they were last read, whether or not the script then loaded.
	seen stamps
}

func (w *watcher) look() stamps {
	now := stamps{}
	for name := range w.seen {
		now[name] = w.game.listed.stampOf(name)
	}
	return now
}

// watch delivers the game afresh whenever its files have changed and then held still.
func (w *watcher) watch(ctx context.Context, deliver func(control.Config, error)) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for before := maps.Clone(w.seen); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(watchPeriod):
		}
		now := w.look()
		if maps.Equal(now, before) && !maps.Equal(now, w.seen) {
			config, read, err := w.reload()
			if ctx.Err() != nil {
				return // The next watch delivers it.
			}
			// The earlier look counts where there is one, so that no change during the load is missed.
			maps.Copy(w.seen, read)
			maps.Copy(w.seen, now)
			deliver(config, err)
		}
		before = now
	}
}

// reload also returns the files that it read.
func (w *watcher) reload() (control.Config, stamps, error) {
	l := w.game.listed
	if l.path != "" {
		var err error
		l, err = listPath(l.path)
		if err != nil {
			return control.Config{}, nil, err
		}
	}
	g, err := w.game.open(l)
	if err != nil {
		return control.Config{}, g.read, err
	}
	g.chosen, g.number = w.game.chosen, w.game.number
	config, err := g.config(w.remember)
	config.Watch, config.Load = w.watch, w.load
	return config, g.read, err
}
