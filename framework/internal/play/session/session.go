// Package session runs one plugin for one player: the game number, the clock,
// undo, advice, saving and scores. It knows no rule of any game and no toolkit.
//
// One goroutine owns a Session. Slow work runs beside it on a copy, and hands its
// result back through the front end.
package session

import (
	"maps"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Config is what a session starts from.
type Config struct {
	Plugin  framework.Plugin
	Folder  resources.Folder
	Catalog options.Catalog
	// Options are the values for this run.
	Options framework.Options
	// Flagged names those of the options that a flag has set.
	Flagged []string
	// Number is the first game, or 0 for a random one not yet played.
	Number int
	// Load is a file to open instead, or "".
	Load string
	// Problems are those found before the session began.
	Problems []error

	// Now reads the clock, and Pick returns a random number below n.
	Now  func() time.Time
	Pick func(n int) int
}

// Book returns the game's scores.
func (c Config) Book() scores.Book {
	return scores.Book{Folder: c.Folder, Catalog: c.Catalog, Scoring: c.Plugin.Scoring}
}

// FrontEnd draws a session and reports the player's input to it. The session
// calls it only on the goroutine that owns the session.
type FrontEnd interface {
	// Changed says that what the session shows may differ.
	Changed()
	// Refuse says that a request failed, and changed nothing.
	Refuse(error)
	// Tell shows a message.
	Tell(title, message string)
	// Ask asks for a line of text, and may ask again while answer fails.
	Ask(title, question string, answer func(string) error)
	// Confirm asks before a game is thrown away. Only a Manner that is Attended
	// is asked.
	Confirm(question string, yes func())
	// ShowScores shows the saved scores.
	ShowScores()
	// OfferScore says that the game has just ended with a score to save.
	OfferScore()
}

// Manner says how a front end is used.
type Manner struct {
	// Attended is true for a person, and false for a program. Only then does the
	// session resume, autosave and ask for confirmation.
	Attended bool
	// Post runs a function on the goroutine that owns the session. It is called
	// from other goroutines. If it is nil, slow work is done on the spot.
	Post func(func())
}

// Session is a plugin being played.
type Session struct {
	config  Config
	front   FrontEnd
	manner  Manner
	notices *notices
	history *history.History
	// options are those of the next game.
	options framework.Options

	round
	dealing *job

	slot *unfinished.Slot
	left *leftGame
}

// round is everything that belongs to one game, and is replaced with it.
type round struct {
	timeline *timeline.Timeline
	id       string
	// board is the fingerprint of the board, or empty while it is not laid.
	board    string
	standing record.Standing
	// noted is true once the history knows that play went on from the last point
	// at which the game was dealt, opened or saved.
	noted bool
	// scored is the ending that was saved as a score, or zero.
	scored record.Ending
	// skipped is true once the score is declined.
	skipped bool
	// kept is the clock at the latest autosave.
	kept  time.Duration
	clock clock
	views views
}

// New returns a session with an empty board, which Start fills.
func New(config Config, front FrontEnd, manner Manner) *Session {
	s := &Session{config: config, front: front, manner: manner, options: maps.Clone(config.Options)}
	s.timeline = &timeline.Timeline{}
	s.notices = &notices{seen: map[string]bool{}}
	for _, problem := range config.Problems {
		s.Notice(problem)
	}
	s.history = history.Open(config.Folder, s.Notice)
	s.slot = unfinished.NewSlot(config.Folder, s.Notice)
	return s
}

// Start deals or opens the first game, and looks for one left unfinished.
func (s *Session) Start() {
	switch {
	case s.config.Load != "":
		s.Open(s.config.Load)
	case s.config.Number != 0:
		s.selectGame(s.config.Number)
	default:
		s.findLeft()
		s.selectGame(s.unplayedNumber(s.options))
	}
}

// Close stops slow work, and returns once the game in progress is on the disk.
func (s *Session) Close() {
	s.dealing.stop()
	s.views.stop()
	s.clock.set(false, s.config.Now())
	s.noteLeaving()
	s.history.Flush()
	s.autosave()
	s.slot.Close()
	s.forgetLeft()
}

// Plugin returns the game's description.
func (s *Session) Plugin() framework.Plugin { return s.config.Plugin }

// Catalog returns the game's options.
func (s *Session) Catalog() options.Catalog { return s.config.Catalog }

// Book returns the game's scores.
func (s *Session) Book() scores.Book { return s.config.Book() }

// Setup returns that of the game in progress.
func (s *Session) Setup() framework.Setup {
	setup := s.timeline.Setup()
	setup.Options = maps.Clone(setup.Options)
	return setup
}
