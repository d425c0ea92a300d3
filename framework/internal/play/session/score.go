package session

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/text"
)

// Offer is what the player is shown when a score can be saved.
type Offer struct {
	// Figures are the time, the score, the rank, and the game's own.
	Figures []framework.Figure
	// Remark says why the game ranks apart, or is empty.
	Remark string
	// LastName is the name on the latest score, or empty.
	LastName string
}

// CanSaveScore returns nil if there is a score to save, and else why not.
func (s *Session) CanSaveScore() error {
	switch state := s.State(); {
	case state == framework.Playing:
		return errors.New("the game is not over, so there is no score to save")
	case s.scored == s.ending():
		return scores.ErrSaved
	case !s.Book().Saves(state):
		return errors.New("a lost game has no score to save")
	}
	return nil
}

// scoreWaits reports whether there is a score that is neither saved nor declined.
func (s *Session) scoreWaits() bool { return !s.skipped && s.CanSaveScore() == nil }

func (s *Session) ending() record.Ending {
	return record.Ending{State: s.State(), Score: s.timeline.Game().Score()}
}

// Offer describes the score of a finished game.
func (s *Session) Offer() Offer {
	list, err := s.Scores()
	if err != nil {
		s.Notice(err)
	}
	score := s.score("")
	place, of := list.Rank(score)
	offer := Offer{LastName: list.LastName(), Figures: []framework.Figure{
		{Name: "Time", Value: text.Tenths(score.Time)},
		{Name: "Score", Value: strconv.Itoa(score.Score)},
		{Name: "Rank", Value: fmt.Sprintf("%d of %d", place, of)},
	}}
	for _, own := range s.timeline.Game().Summary(s.timeline.Played(), score.Time) {
		offer.Figures = append(offer.Figures, framework.Figure{Name: text.Printable(own.Name), Value: text.Printable(own.Value)})
	}
	switch s.standing {
	case record.Aided:
		offer.Remark = "This game was aided, so it ranks apart."
	case record.Repeat:
		offer.Remark = "This board was played before, so it ranks with the aided games."
	}
	return offer
}

// Scores returns the saved scores, and gives notice of each damaged line.
func (s *Session) Scores() (scores.List, error) {
	list, err := s.Book().Load()
	for _, damage := range list.Damage {
		s.Notice(damage)
	}
	return list, err
}

// SaveScore saves the finished game under a name, and returns the score's ID.
// After an error it can be tried again.
func (s *Session) SaveScore(name string) (string, error) {
	if err := s.CanSaveScore(); err != nil {
		return "", err
	}
	if err := scores.CheckName(name); err != nil {
		return "", err
	}
	score, replay := s.score(name), s.Record()
	replay.Scored = s.ending()
	err := s.Book().Add(score, replay)
	if err != nil && !errors.Is(err, scores.ErrSaved) {
		return "", fmt.Errorf("the score was not saved: %w", err)
	}
	s.scored = replay.Scored
	s.history.Flush() // The disk takes writes, whatever it did when the game ended.
	s.autosave()
	s.front.Changed()
	return score.ID, err
}

// SkipScore notes that the player does not want the score, so that the next run
// does not offer it again. It can still be saved while the game is in view.
func (s *Session) SkipScore() {
	s.skipped = true
	s.autosave()
}

func (s *Session) score(name string) scores.Score {
	r := s.Record()
	return scores.Score{
		Result: framework.Result{State: s.State(), Score: s.timeline.Game().Score(), Time: r.Clock},
		Name:   name, Number: r.Setup.Number, Date: s.config.Now().Truncate(time.Second),
		Setting: s.setting(), Standing: s.standing, Start: r.Setup.Start,
		ID: record.Digest(append(r.Content(), r.ID...)),
	}
}
