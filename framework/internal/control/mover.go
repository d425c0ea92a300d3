package control

import (
	"cmp"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/session"
)

// mover makes moves, and takes them back.
type mover struct {
	game   *session.Session
	dealer *dealer
	stage  stage
	talk   *talk
	// freeUndo is true where taking a move back is no aid.
	freeUndo bool
	// beforeIdle is the count of clicks before a press that changed nothing, while that is held.
	beforeIdle *framework.Clicks
}

// click is play for what the player's hands do, which is counted.
func (m *mover) click(moves ...framework.Move) error {
	if m.stage.trainer.open == nil && m.game.Ready() == nil && m.game.Timeline().Check(moves[0]) == nil {
		m.game.Click(moves[0])
	}
	return m.play(moves...)
}

// play makes the first of some moves that changes something.
func (m *mover) play(moves ...framework.Move) error {
	if m.stage.trainer.open != nil {
		return m.stage.trainer.try(moves...)
	}
	m.stage.clear()
	m.game.Hold(session.Covered, m.talk.sheet != nil)
	if err := m.game.Ready(); err != nil {
		return err
	}
	t, objection := m.game.Timeline(), ""
	for _, next := range moves {
		if err := t.Check(next); err != nil {
			return err
		}
		if m.game.Redeals(next) {
			m.dealer.startAt(next.At, func() {
				// The move stands even if the game was paused during the deal.
				_, err := m.game.Play(next)
				m.talk.refuse(err)
			})
			return nil
		}
		changed, err := m.game.Play(next)
		if changed || err != nil {
			return err
		}
		objection = cmp.Or(objection, t.Game().Objection(m.talk.context(), next))
	}
	if objection != "" {
		m.talk.tell(messages.Plain("", objection))
	}
	return nil
}

// typed makes a typed move. A game that is played by typing takes a character for a square.
func (m *mover) typed(verb move.Verb, rest string) error {
	if char, size := utf8.DecodeRuneInString(rest); size > 0 && size == len(rest) {
		if typed, ok := m.stage.board().Type(char); ok && typed.Verb == verb.Name {
			return m.click(typed)
		}
	}
	parsed, err := verb.Parse(rest)
	if err != nil {
		return err
	}
	return m.click(parsed)
}

func (m *mover) canUndo() error {
	if err := m.game.Ready(); err != nil || m.game.Timeline().Played() > 0 {
		return err
	}
	return messages.New("game.nothing-to-undo")
}

// undo first saves a score that waits, as the game would be aided by the time it was won again.
func (m *mover) undo() error {
	if scorer := m.dealer.scorer; m.talk.front.onScreen() && scorer.recorder.Score.Waits() && scorer.recorder.Standing() == record.Clean && !m.freeUndo {
		scorer.secure(func() { m.talk.refuse(m.takeBack()) }, nil)
		return nil
	}
	return m.takeBack()
}

func (m *mover) takeBack() error {
	err := m.game.Undo(m.game.Timeline().Played() - 1)
	if err == nil && !m.freeUndo {
		m.game.Aid()
	}
	return err
}

func (m *mover) canRedo() error {
	if t := m.game.Timeline(); t.Played() == t.Len() {
		return messages.New("game.nothing-to-redo")
	}
	return m.game.Ready()
}

func (m *mover) redo() error {
	t := m.game.Timeline()
	return m.play(t.Entry(t.Played()).Move)
}

func (m *mover) canPause() error {
	if m.game.State() != framework.Playing {
		return messages.New("game.nothing-to-pause")
	}
	return nil
}

func (m *mover) togglePause() { m.game.Hold(session.Paused, !m.game.Held(session.Paused)) }

func (m *mover) canGoOn() error {
	if !m.game.Held(session.Paused) {
		return messages.New("game.not-paused")
	}
	return nil
}
