// Package replay is the mode in which a recorded game is in view: stepping through it, letting
// it play by itself, and the review of its moves.
package replay

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Mode is one open replay.
type Mode struct {
	config *Config
	replay *replay.Replay
	aids   *aids.Aids
	// source is the replay's game, and measures are the figures of its end.
	source   gamefile.File
	measures guard.Measures
	// judge makes the review in the slot judging. It is nil for a game that cannot weigh a move.
	judge   *replay.Judging
	judging *task.Slot
	playing playback
	// summing is true while the banner has the summary of the review, until the player steps away.
	summing bool
}

// Timeline returns the recorded game, at the position in view.
func (m *Mode) Timeline() *timeline.Timeline { return m.replay.Timeline }

// Aids returns the hints that lie over the board.
func (m *Mode) Aids() *aids.Aids { return m.aids }

// Record returns the recorded game.
func (m *Mode) Record() gamefile.File { return m.source }

// TakesGestures is false, as a replay cannot be changed.
func (m *Mode) TakesGestures() bool { return false }

// Play hands a typed move to the game in progress.
func (m *Mode) Play(a mode.Attempt) error { return m.config.PlayInGame(a) }

// Allow stops the replay where there is a move to ask about.
func (m *Mode) Allow(use mode.Use) error {
	if use == mode.Advice || use == mode.Peek {
		return m.standBeforeAMove()
	}
	return nil
}

// Close stops all work on the replay.
func (m *Mode) Close() {
	m.judging.Cancel()
	m.aids.Stop()
}

// standBeforeAMove goes back from the end, where there is nothing to ask about.
func (m *Mode) standBeforeAMove() error {
	m.playing.stop()
	if m.replay.Game().State() == framework.Playing {
		return nil
	}
	return m.step(-1)
}

func (m *Mode) step(by int) error { return m.Jump(m.replay.Played() + by) }

// Jump stands at the position after so many moves.
func (m *Mode) Jump(moves int) error {
	m.playing.stop()
	return m.seek(moves)
}

func (m *Mode) seek(moves int) error {
	from, news := m.replay.Played(), m.config.News
	err := m.replay.Seek(moves)
	m.summing = false
	m.aids.Rewatch()
	m.showVerdict()
	news.Changed, news.Motions = true, nil
	if m.replay.Played() == from+1 {
		news.Motions = m.replay.Game().Motions()
	}
	if next, _, more := m.replay.Next(); more {
		news.Reveal = &next.At
	}
	return err
}

// movesSoFar returns the game up to the position in view, which must stand before a move.
func (m *Mode) movesSoFar() (record.Record, error) {
	err := m.standBeforeAMove()
	return record.Record{
		Setup: m.replay.Setup(), Log: m.replay.Moves[:m.replay.Played()], Standing: record.Aided, Borrowed: m.source.Borrowed,
	}, err
}

// Show adds the replay to a view.
func (m *Mode) Show(v *view.View) {
	l, r := m.config.Dialog.Language(), m.replay
	v.Title, v.Number = l.Say(messages.New("title.replay").Part("Game", pages.Title(m.config.Plugin, r.Setup()))), r.Setup().Number
	if foreign := m.source.Foreign; foreign != nil && foreign.Player != "" {
		v.Title = l.Say(messages.New("title.replay-by").With("Player", text.Printable(foreign.Player)))
	}
	v.Scene, v.Measures = m.scene(), m.measures
	v.Message = v.Scene.Message(l)
	v.Banner = view.Saying(v.Message)
	if verdict := r.Verdict(r.Played()); (verdict.Mistake || verdict.Weak) && !m.playing.on() {
		v.Banner = view.Saying(v.Message, action.Retry)
	}
	if m.describesNext() {
		v.Banner.Text = l.Say(messages.New("replay.up-next").With("Move", v.Banner.Text))
	}
	if v.Work != nil {
		v.Banner.Text += " " + v.Work.Label
	}
	v.Replay = &view.Replay{
		Played: r.Played(), Len: r.Len(), Playing: m.playing.on(), Speed: m.playing.label(), Trail: m.trail(),
		Mistakes: r.Review.Mistakes(), Summary: r.Review.Counts(l),
	}
	if r.Judged() {
		_, survival := r.Review.Luck()
		v.Replay.Survival = &survival
	}
}

func (m *Mode) showsSummary() bool { return m.summing && m.replay.Judged() }

// describesNext reports whether the message speaks of the move that is about to be made.
func (m *Mode) describesNext() bool {
	return !m.aids.Advising() && !m.showsSummary() && m.replay.Played() < m.replay.Len()
}

// scene returns the position with its aids, and under it the summary or the next move.
func (m *Mode) scene() scene.Scene {
	l, shown := m.config.Dialog.Language(), m.aids.Over(m.replay.Scene())
	shown.Clock = m.clock()
	switch {
	case m.aids.Advising():
	case m.showsSummary():
		shown.Advice.Message = pages.Story(l, m.replay)
		if next, _, more := m.replay.Next(); more {
			upcoming := messages.New("replay.stands-before").Int("Number", m.replay.Played()+1).Part("Move", shown.Game.Grammar().Describe(next))
			shown.Advice.Message += " " + l.Say(upcoming)
		}
	case m.describesNext():
		shown.Advice.Message = m.replay.Describe(l, m.replay.Played(), m.aids.Message())
	}
	return shown
}
