package replay

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/view"
)

// Config is what replays need.
type Config struct {
	Plugin  framework.Plugin
	Catalog options.Catalog
	Now     func() time.Time
	// Live is true where a replay can stay in view and play by itself. Elsewhere it waits for each
	// command, and a review lists every move. Smooth is true where a recorded pointer can be shown.
	Live, Smooth bool

	Stack   *mode.Stack
	Dialog  *dialog.Dialog
	News    *view.News
	NewAids mode.AidsMaker
	// Opening is the slot of whatever is on its way to the screen.
	Opening *task.Slot

	// PlayInGame makes a move in the game in progress.
	PlayInGame func(mode.Attempt) error
	// PlayFrom makes the first moves of a replay the game in progress, and Retry an exercise.
	PlayFrom, Retry func(record.Record)
}

// Opener opens replays, and has their commands.
type Opener struct{ config Config }

// NewOpener returns an opener.
func NewOpener(config Config) *Opener { return &Opener{config: config} }

// Watch opens a game at its start.
func (o *Opener) Watch(game gamefile.File) {
	o.watch(func() (gamefile.File, error) { return game, nil })
}

// WatchFile opens a saved game at its start.
func (o *Opener) WatchFile(path string) {
	o.watch(func() (gamefile.File, error) {
		game, err := record.Load(path)
		return gamefile.File{Record: game}, err
	})
}

func (o *Opener) watch(load func() (gamefile.File, error)) {
	start := func(m *Mode) {
		o.config.Dialog.Refuse(m.seek(0))
		m.setPlaying(o.config.Live)
	}
	o.open(load, start, (*Mode).showVerdict)
}

// review opens a game at the move that decided it, under a summary. Where it cannot stay in view,
// it lists every move instead, and so stands at the end.
func (o *Opener) review(game gamefile.File) {
	load := func() (gamefile.File, error) { return game, nil }
	if !o.config.Live {
		toEnd := func(m *Mode) { o.config.Dialog.Refuse(m.replay.Seek(m.replay.Len())) }
		o.open(load, toEnd, (*Mode).listMoves)
		return
	}
	o.open(load, (*Mode).turnToSummary, func(m *Mode) {
		if m.summing && !m.aids.Advising() {
			m.turnToSummary()
		}
		m.showVerdict()
	})
}

// open loads and deals a game and calls shown. It then judges the moves and calls judged.
func (o *Opener) open(load func() (gamefile.File, error), shown, judged func(*Mode)) {
	c := &o.config
	task.Run(c.Opening, task.Doing(messages.New("work.opening")), func(ctx context.Context) (*Mode, error) {
		m, err := o.prepare(ctx, load)
		if err != nil {
			return nil, messages.New("replay.failed").Because(err)
		}
		return m, nil
	}, func(m *Mode) {
		m.aids, m.judging = c.NewAids(m.replay.Timeline), c.Opening.Another()
		c.Stack.OpenOverGame(m)
		shown(m)
		if m.judge == nil {
			judged(m)
			return
		}
		task.Run(m.judging, task.Doing(messages.New("work.judging")), m.judge.Run, func(review replay.Review) {
			m.replay.Review = review
			judged(m)
		})
	})
}

// prepare does the slow part of opening a replay, on any goroutine.
func (o *Opener) prepare(ctx context.Context, load func() (gamefile.File, error)) (*Mode, error) {
	source, err := load()
	if err != nil {
		return nil, err
	}
	t, err := gamefile.Replay(ctx, o.config.Plugin, o.config.Catalog, source.Record, o.config.Dialog.Notice)
	if err != nil {
		return nil, err
	}
	m := &Mode{config: &o.config, source: source, measures: t.Game().Measure(source.Effort())}
	m.replay, err = replay.New(t)
	m.judge = replay.NewJudging(t)
	return m, err
}
