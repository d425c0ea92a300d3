package exercise

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
)

// Config is what exercises need.
type Config struct {
	Plugin  framework.Plugin
	Stack   *mode.Stack
	Dialog  *dialog.Dialog
	News    *view.News
	NewAids mode.AidsMaker
	// Opening is the slot of whatever is on its way to the screen.
	Opening *task.Slot
}

// Opener opens exercises, and has their commands.
type Opener struct{ config Config }

// NewOpener returns an opener.
func NewOpener(config Config) *Opener { return &Opener{config: config} }

// Source comes by an exercise and its position, which may be slow. It runs on any goroutine.
type Source func(context.Context) (Exercise, *timeline.Timeline, error)

// Open opens an exercise over the game.
func (o *Opener) Open(source Source) { o.open(source, o.config.Stack.OpenOverGame) }

// Retry lets the player look for the move that follows some others. What is in view stays open behind.
func (o *Opener) Retry(game record.Record) {
	d := o.config.Dialog
	e := Exercise{Title: messages.New("action.retry"), Text: messages.New("learn.retry")}
	o.open(func(ctx context.Context) (Exercise, *timeline.Timeline, error) {
		line, err := timeline.Deal(ctx, o.config.Plugin, game.Setup, game.Log, d.Notice)
		return e, line, err
	}, o.config.Stack.Push)
}

func (o *Opener) open(source Source, show func(mode.Mode)) {
	c := &o.config
	task.Run(c.Opening, task.Doing(messages.New("work.dealing")), func(ctx context.Context) (m *Mode, err error) {
		m = &Mode{config: c}
		m.exercise, m.line, err = source(ctx)
		return m, err
	}, func(m *Mode) {
		m.aids, m.judging = c.NewAids(m.line), c.Opening.Another()
		show(m)
	})
}

// Actions returns the commands of an open exercise.
func (o *Opener) Actions() []*action.Action {
	open := func() (*Mode, bool) { return mode.Find[*Mode](o.config.Stack) }
	return []*action.Action{{
		ID: action.NextTask, Command: "next task", Keys: []input.Key{input.Enter}, Study: true,
		Hidden: len(o.config.Plugin.Course.Lessons)+len(o.config.Plugin.Course.Drills) == 0,
		InBar:  func() bool { return mode.OnTop[*Mode](o.config.Stack) },
		KeysApply: func() bool {
			m, isOpen := open()
			return isOpen && m.result.Solved
		},
		When: func() error {
			if m, isOpen := open(); !isOpen || m.exercise.Next == nil {
				return messages.New("learn.no-next")
			}
			return nil
		},
		Do: action.Just(func() {
			m, _ := open()
			m.next()
		}),
	}}
}
