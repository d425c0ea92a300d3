package game

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/session"
)

func (m *Mode) canUndo() error {
	if m.config.Practising() {
		return messages.New("game.nothing-to-undo")
	}
	if err := m.game.Ready(); err != nil || m.game.Timeline().Played() > 0 {
		return err
	}
	return messages.New("game.nothing-to-undo")
}

// UndoTo goes back to the position after so many moves. A clean score that waits is saved first,
// as the game would be aided by the time that it was won again.
func (m *Mode) UndoTo(moves int) {
	free := m.config.Plugin.Scoring.FreeUndo
	takeBack := func() {
		if err := m.game.Undo(moves); err != nil {
			m.dialog.Refuse(err)
			return
		}
		if !free {
			m.game.Aid()
		}
		m.comeForward()
	}
	if m.config.Recorder.Standing() == record.Clean && !free {
		m.config.Scores.Secure(takeBack)
		return
	}
	takeBack()
}

func (m *Mode) undo() { m.UndoTo(m.game.Timeline().Played() - 1) }

func (m *Mode) canRedo() error {
	if t := m.game.Timeline(); t.Played() == t.Len() || m.config.Practising() {
		return messages.New("game.nothing-to-redo")
	}
	return m.game.Ready()
}

func (m *Mode) redo() error {
	t := m.game.Timeline()
	return m.play(session.Attempt{Moves: []framework.Move{t.Entry(t.Played()).Move}})
}

func (m *Mode) paused() bool { return m.game.Held(session.Paused) }

func (m *Mode) canPause() error {
	if m.game.State() != framework.Playing {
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
	m.game.Hold(session.Paused, !m.paused())
	m.comeForward()
}

// Blur pauses a game whose clock runs, as the player has turned to another window.
func (m *Mode) Blur() {
	if m.game.Running() {
		m.game.Hold(session.Paused, true)
	}
}
