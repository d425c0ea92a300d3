package score

import (
	"context"
	"errors"
	"time"

	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
)

// closingPatience is how long the program's end waits for the lock of the scores.
const closingPatience = 3 * time.Second

// mustKeep reports whether a score would be lost if the player left the game now. A game that was
// won early never asked for a name, so its score is kept for a program too.
func (s *Saver) mustKeep() bool {
	return s.keeper.Waits() && (s.config.SavesUnasked || s.keeper.WonEarly())
}

// SaveThen saves a score that the player is about to leave behind, and then calls then. If that
// fails, the player is asked whether to go on without it.
func (s *Saver) SaveThen(then func()) {
	if !s.mustKeep() {
		then()
		return
	}
	s.afterSaving, s.ifNotSaved = then, func() { s.askToGiveUp(then) }
	if !s.saving.Running() {
		task.Try(s.saving, task.Doing(messages.New("work.saving")), s.writing(s.name), s.written)
	}
}

func (s *Saver) askToGiveUp(then func()) {
	s.dialog.Confirm(messages.New("question.give-up-score"), messages.New("answer.give-up"), then)
}

// Await has then called once the score that is being saved is safe, or has failed. It returns false
// if there is none, or if the player has asked before and will not wait.
func (s *Saver) Await(then func()) bool {
	if !s.saving.Running() || s.afterSaving != nil {
		return false
	}
	s.afterSaving, s.ifNotSaved = then, then
	return true
}

// Close saves a score that no later run would ask about again, or that was being saved, and waits
// for that. If it fails, the score stays with its game.
func (s *Saver) Close() {
	interrupted := s.saving.Running()
	s.saving.Cancel()
	if !s.keeper.Waits() || !interrupted && !s.keeper.WonEarly() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), closingPatience)
	defer cancel()
	if p, err := s.writing(s.name)(ctx); err == nil || errors.Is(err, scores.ErrSaved) {
		s.keeper.Added(p.Entry)
	} else {
		s.dialog.Log(err)
	}
}
