package control

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
)

// stage knows which board is in view: an exercise, or else a replay, or else the game.
type stage struct {
	game     *session.Session
	reviewer *reviewer
	trainer  *trainer
}

// aside reports whether it is another than the game.
func (s stage) aside() bool { return s.trainer.open != nil || s.reviewer.replay != nil }

func (s stage) inView() (*timeline.Timeline, *aids.Aids) {
	switch {
	case s.trainer.open != nil:
		return s.trainer.open.line, s.trainer.open.aids
	case s.reviewer.replay != nil:
		return s.reviewer.replay.Timeline, s.reviewer.aids
	}
	return s.game.Timeline(), s.game.Aids()
}

func (s stage) board() guard.Game {
	line, _ := s.inView()
	return line.Game()
}

func (s stage) aids() *aids.Aids {
	_, shown := s.inView()
	return shown
}

// clear brings the game into view.
func (s stage) clear() {
	s.reviewer.close()
	s.trainer.close()
}

// back closes what is in view, and shows what lies behind it.
func (s stage) back() {
	if s.trainer.open == nil {
		s.reviewer.close()
	}
	s.trainer.close()
	s.trainer.talk.news.Changed = true
}

func (s stage) canGoBack() error {
	if s.trainer.open != nil {
		return nil
	}
	return s.reviewer.isOpen()
}

// help readies the board in view for help, which it notes as aid, or says why there can be none.
func (s stage) help(evenAfterTheEnd bool) error {
	switch {
	case s.trainer.open != nil:
		s.trainer.open.marred = s.trainer.open.marred || !s.trainer.open.solved
	case s.reviewer.replay != nil:
		return s.reviewer.standBeforeAMove()
	case s.game.Ready() != nil:
		return s.game.Ready()
	default:
		s.game.Aid()
	}
	if s.board().State() != framework.Playing && !evenAfterTheEnd {
		return messages.New("game.over")
	}
	return nil
}

func (s stage) hasNextStep() error {
	if !s.aids().HasMore() {
		return messages.New("learn.no-step")
	}
	return nil
}
