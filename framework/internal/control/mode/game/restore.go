package game

import (
	"errors"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Open makes a saved game the game in progress, once the player has agreed. An error names the
// game's origin, such as its file.
func (m *Mode) Open(r record.Record, origin string) {
	// A game that is plainly not ours is refused before the player is asked to give one up.
	if _, err := gamefile.SetupOf(m.config.Plugin, m.config.Catalog, r); err != nil {
		m.dialog.Refuse(store.InFile(origin, err))
		return
	}
	m.leave(func() { m.restore(r, origin) })
}

func (m *Mode) restore(r record.Record, origin string) {
	p := m.config.Plugin
	m.replay(r, func(dealt recorder.Dealt, err error) {
		if err == nil {
			err = gamefile.Fits(p, r, dealt.Timeline)
		} else {
			err = m.explain(r, err)
		}
		if err != nil {
			m.dialog.Refuse(store.InFile(origin, err))
			return
		}
		m.reopen(dealt, r)
		m.findPack()
		if r.Revision != p.Revision && p.Revision != "" {
			m.dialog.Tell(messages.New("saved.still-fits"))
		}
		if idle := dealt.Timeline.Idle(); idle != nil {
			m.dialog.Notice(store.InFile(origin, messages.New("saved.left-out").Count(len(r.Log)-dealt.Timeline.Len()).Because(idle)))
		}
	})
}

// explain says more of why a saved game could not be replayed.
func (m *Mode) explain(r record.Record, err error) error {
	if input, ok := errors.AsType[*framework.InputError](err); ok && input.Line > 0 {
		// The plugin counts the lines of the board, not those of the file.
		err = messages.New("saved.in-board").With("Fault", m.dialog.Language().Error(err))
	}
	if r.Revision != m.config.Plugin.Revision {
		return messages.New("saved.changed").Because(err)
	}
	return err
}

// CarryOn makes a game the game in progress as far as its moves fit rules that have changed. It
// tells fitted how many did.
func (m *Mode) CarryOn(r record.Record, fitted func(moves int)) {
	var upTo func(moves int, why *timeline.Misfit)
	upTo = func(moves int, why *timeline.Misfit) {
		part := r
		part.Log = r.Log[:moves]
		m.replay(part, func(dealt recorder.Dealt, err error) {
			misfit, _ := errors.AsType[*timeline.Misfit](err)
			if err == nil {
				misfit = dealt.Timeline.Idle()
			}
			switch {
			case misfit != nil:
				upTo(misfit.Fitting, misfit)
			case err != nil:
				m.dialog.Report(err)
			default:
				fitted(moves)
				m.takeUp(dealt, part)
				m.config.Scores.Recall()
				m.dialog.Tell(messages.New("watch.reloaded").Count(moves))
				if why != nil {
					m.dialog.Report(messages.New("watch.stopped").Because(why))
				}
			}
		})
	}
	upTo(len(r.Log), nil)
}

func (m *Mode) replay(r record.Record, done func(recorder.Dealt, error)) {
	setup, err := gamefile.SetupOf(m.config.Plugin, m.config.Catalog, r)
	if err != nil {
		done(recorder.Dealt{}, err)
		return
	}
	m.deal(setup, r.Log, done)
}

func (m *Mode) takeUp(dealt recorder.Dealt, r record.Record) {
	m.followOptions(dealt.Timeline.Setup().Options)
	m.config.Recorder.Reopen(dealt, r)
	m.config.BringIntoView()
}

// reopen is takeUp, and offers the score of a game that has ended.
func (m *Mode) reopen(dealt recorder.Dealt, r record.Record) {
	m.takeUp(dealt, r)
	if m.session.State() != framework.Playing && m.config.Recorder.Score.Waits() {
		m.config.Scores.Offer()
	}
}
