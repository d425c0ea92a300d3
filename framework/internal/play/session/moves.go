package session

import (
	"errors"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
)

var errEmpty = errors.New("there is no game yet: start a new one")

// ready reports whether the board takes input, and else says why not.
func (s *Session) ready() bool {
	switch {
	case s.dealing.running():
		s.front.Refuse(errors.New("a game is being dealt"))
	case s.Empty():
		s.front.Refuse(errEmpty)
	case s.clock.paused:
		s.front.Refuse(errPaused)
	default:
		return true
	}
	return false
}

// Play makes a move. One that changes nothing is not counted, and is no error.
func (s *Session) Play(m framework.Move) { s.try(m) }

// Click plays the first of a mouse button's verbs that changes something.
func (s *Session) Click(click framework.Click, at framework.Point) {
	for _, verb := range s.config.Plugin.Verbs {
		if verb.Clicks&click != 0 && s.try(framework.Move{Verb: verb.Name, At: at}) {
			return
		}
	}
}

// Type plays what a typed character means, with the keyboard's cursor on a
// square, and reports whether it means anything.
func (s *Session) Type(char rune, cursor framework.Point) bool {
	if m, ok := s.Typed(char); ok {
		s.Play(m)
		return true
	}
	for _, verb := range s.config.Plugin.Verbs {
		if sameKey(verb.Key, char) {
			s.Play(framework.Move{Verb: verb.Name, At: cursor})
			return true
		}
	}
	return false
}

// Typed returns the move that a character stands for in a game played by typing.
func (s *Session) Typed(char rune) (framework.Move, bool) { return s.timeline.Game().Type(char) }

// try makes a move, and returns false only if the game passed it over.
func (s *Session) try(m framework.Move) bool {
	if !s.ready() {
		return true
	}
	if err := s.timeline.Check(m); err != nil {
		s.front.Refuse(err)
		return true
	}
	if s.timeline.Setup().Start == nil && s.State() == framework.Playing && s.timeline.Game().Starts(m) {
		s.startAt(m)
		return true
	}
	return s.apply(m)
}

// apply is try for a move that the session has taken.
func (s *Session) apply(m framework.Move) bool {
	if !s.noted {
		s.consultHistory()
	}
	now := s.config.Now()
	changed, err := s.timeline.Play(record.Entry{Move: m, At: s.clock.read(now)})
	if err != nil {
		s.front.Refuse(err)
		return true
	}
	if !changed {
		return false
	}
	s.clock.begun = true
	s.tick(now)
	if !s.noted || s.State() != framework.Playing {
		// Another copy of the program may have shown this board meanwhile.
		s.consultHistory()
		s.noted = true
		s.noteHistory()
	}
	s.forgetLeft()
	s.moved()
	if s.CanSaveScore() == nil {
		s.front.OfferScore()
	}
	return true
}

// startAt lays the board out around the square that the player chose.
func (s *Session) startAt(m framework.Move) {
	setup := s.Setup()
	setup.Start = &m.At
	s.deal(setup, s.timeline.Log(), func(d dealt, err error) {
		if err != nil {
			s.front.Refuse(err)
			return
		}
		s.timeline, s.board, s.noted = d.timeline, d.board, false
		// The move stands even if the game was paused during the deal.
		s.apply(m)
	})
}

// moved brings everything that follows the position up to date.
func (s *Session) moved() {
	s.refreshViews()
	s.autosave()
	s.front.Changed()
}

// CanRedo reports whether there is an undone move to play again.
func (s *Session) CanRedo() bool { return s.timeline.Played() < s.timeline.Len() }

// Undo takes back the last move, even one that ended the game, and marks the
// game as aided.
func (s *Session) Undo() {
	if !s.ready() {
		return
	}
	if s.timeline.Played() == 0 {
		s.front.Refuse(errors.New("there is no move to undo"))
		return
	}
	if err := s.timeline.Seek(s.timeline.Played() - 1); err != nil {
		s.front.Refuse(err)
		return
	}
	s.skipped = false
	s.tick(s.config.Now())
	s.aid()
	s.moved()
}

// Redo plays the last undone move again.
func (s *Session) Redo() {
	if !s.CanRedo() {
		s.front.Refuse(errors.New("there is no move to redo"))
		return
	}
	s.Play(s.timeline.Entry(s.timeline.Played()).Move)
}
