package game

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/session"
)

func (m *Mode) canUndo() error {
	if m.config.Practising() {
		return messages.New("game.nothing-to-undo")
	}
	if err := m.session.Ready(); err != nil || m.session.Timeline().Played() > 0 {
		return err
	}
	return messages.New("game.nothing-to-undo")
}

// UndoTo goes back to the position after so many moves. A clean score that waits is saved first,
// as the game would be aided by the time that it was won again.
func (m *Mode) UndoTo(moves int) {
	free := m.config.Plugin.Scoring.FreeUndo
	takeBack := func() {
		if err := m.session.Undo(moves); err != nil {
			m.dialog.Refuse(err)
			return
		}
		if !free {
			m.session.Aid()
		}
		m.closeOthers()
	}
	if m.config.Recorder.Standing() == record.Clean && !free {
		m.config.Scores.SaveThen(takeBack)
		return
	}
	takeBack()
}

// UndoUntil goes back to the latest position that is wanted, or else to the first. That counts as aid
// even if it takes nothing back, since the player then knows that.
func (m *Mode) UndoUntil(wanted func(framework.Game) bool) {
	if err := m.Allow(mode.Advice); err != nil {
		m.dialog.Refuse(err)
		return
	}
	t := m.session.Timeline()
	played := t.Played()
	latest, err := t.Latest(m.dialog.Context(), wanted)
	switch {
	case err != nil:
		m.dialog.Refuse(err)
	case latest == played:
		m.dialog.Tell(messages.New("game.none-taken-back"))
	default:
		m.UndoTo(latest)
		m.dialog.Tell(messages.New("game.taken-back").Count(played - latest))
	}
}

func (m *Mode) undo() { m.UndoTo(m.session.Timeline().Played() - 1) }

func (m *Mode) canRedo() error {
	if t := m.session.Timeline(); t.Played() == t.Len() || m.config.Practising() {
		return messages.New("game.nothing-to-redo")
	}
	return m.session.Ready()
}

func (m *Mode) redo() error {
	t := m.session.Timeline()
	return m.play(session.Attempt{Moves: []framework.Move{t.Entry(t.Played()).Move}})
}

func (m *Mode) paused() bool { return m.session.Held(session.Paused) }

func (m *Mode) canPause() error {
	if m.session.State() != framework.Playing {
		return messages.New("game.nothing-to-pause")
	}
	return nil
}

func (m *Mode) canGoOn() error {
	if !m.paused() {
		return messages.New("game.not-paused")
	}
	return nil
}

func (m *Mode) togglePause() {
	m.session.Hold(session.Paused, !m.paused())
	m.closeOthers()
}

// Blur pauses a game whose clock runs, as the player has turned to another window.
func (m *Mode) Blur() {
	if m.session.Running() {
		m.session.Hold(session.Paused, true)
	}
}
