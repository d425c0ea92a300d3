// Package game is the mode of the game in progress: its moves, its undo and pause, and every way
// in which another game takes its place. It is the only mode that is recorded and scored.
package game

import (
	"maps"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
)

// Config is what the game needs.
type Config struct {
	Plugin  framework.Plugin
	Catalog options.Catalog
	// Options are those of the first game, and Flagged names those that a flag has set.
	Options framework.Options
	Flagged []string
	// Number is that of the first game if one was asked for, and else 0.
	Number int
	Now    func() time.Time
	// Pick returns a random number below n.
	Pick func(n int) int

	Session  *session.Session
	Recorder *recorder.Recorder
	Scores   Scores
	Settings Settings
	Dialog   *dialog.Dialog
	News     *view.News
	// Dealing is the slot in which games are dealt, and Opening that of a page on its way to the screen.
	Dealing, Opening *task.Slot
	// BringIntoView brings the game into view, and InView reports whether it is.
	BringIntoView func()
	InView        func() bool
	// Practising reports whether the player makes moves on another board, where Undo cannot mean the game.
	Practising func() bool
	// Untouched reports whether the player has yet to steer the cursor by keys. Until then Enter
	// resumes a game that is on offer.
	Untouched func() bool
	// Welcome returns the banner for a player who has never played, or false.
	Welcome func() (view.Banner, bool)
}

// Scores is what the game asks about its own score.
type Scores interface {
	// Offer asks for a name, and Ended does that or saves at once, as the player has chosen.
	Offer()
	Ended()
	// Recall finds out whether the score is saved already, so that it is not offered in vain.
	Recall()
	// SaveThen calls then once a score that waits is safe, or the player has let it go.
	SaveThen(then func())
}

// Settings hold what is remembered for the next run.
type Settings interface {
	Current() settings.Settings
	Set(framework.Options)
}

// Mode is the game in progress.
type Mode struct {
	config  Config
	session *session.Session
	dialog  *dialog.Dialog
	// options are those of the next game.
	options framework.Options
	// pack is the one that was opened last, or nil.
	pack *gamefile.Pack
}

// New returns the mode with no game in it yet.
func New(config Config) *Mode {
	m := &Mode{config: config, session: config.Session, dialog: config.Dialog, options: maps.Clone(config.Options)}
	m.session.Listen(m.hear)
	return m
}

func (m *Mode) hear(event session.Event) {
	switch event {
	case session.Moved:
		m.config.News.Motions = m.session.Timeline().Game().Motions()
		if m.session.State() != framework.Playing {
			m.config.Scores.Ended()
		}
	case session.Shown:
		m.config.News.Showed(m.session.Scene())
	default:
	}
}

// Timeline returns the game with its moves.
func (m *Mode) Timeline() *timeline.Timeline { return m.session.Timeline() }

// Aids returns the hints that lie over the board.
func (m *Mode) Aids() *aids.Aids { return m.session.Aids() }

// Record returns the game as it would be saved.
func (m *Mode) Record() gamefile.File { return gamefile.File{Record: m.config.Recorder.Record()} }

// Close does nothing, as the game never leaves the stack.
func (m *Mode) Close() {}

// TakesGestures is true on a paused board too, where a gesture ends the pause.
func (m *Mode) TakesGestures() bool {
	return !m.session.Held(session.Covered|session.Dealing) && !m.session.Empty()
}

// Play makes the first move of an attempt that changes something.
func (m *Mode) Play(a mode.Attempt) error {
	if a.Gesture && m.session.Held(session.Paused) {
		// The player cannot see what lies under the pointer, so the gesture only goes on.
		m.session.Hold(session.Paused, false)
		return nil
	}
	if err := m.session.Ready(); err != nil {
		return err
	}
	return m.play(a.Attempt)
}

func (m *Mode) play(a session.Attempt) error {
	outcome, err := m.session.Play(m.dialog.Context(), a)
	switch {
	case err != nil:
		return err
	case outcome.AfterDeal != nil:
		m.dealAround(*outcome.AfterDeal)
	case !outcome.Changed && outcome.Objection != "":
		m.dialog.Tell(messages.Plain("", outcome.Objection))
	}
	m.closeOthers()
	return nil
}

// closeOthers closes any replay or exercise, once a command for the game has been carried out.
func (m *Mode) closeOthers() {
	if !m.config.InView() {
		motions := m.config.News.Motions
		m.config.BringIntoView()
		m.config.News.Motions = motions
	}
}

// Allow lets the player have help with the game, which then ranks as aided.
func (m *Mode) Allow(use mode.Use) error {
	if err := m.session.Ready(); err != nil && use != mode.Export {
		return err
	}
	if use == mode.Advice && m.session.State() != framework.Playing {
		return messages.New("game.over")
	}
	if use != mode.Copy {
		m.session.Aid()
	}
	if use == mode.Peek || use == mode.Export {
		m.session.Expose()
	}
	return nil
}

// Due returns when the clock next shows another second.
func (m *Mode) Due(now time.Time) time.Time {
	if !m.session.Running() {
		return time.Time{}
	}
	return now.Add(time.Second - m.session.Elapsed()%time.Second)
}

// Tick saves the clock now and then.
func (m *Mode) Tick() { m.config.Recorder.Tick() }
