// Package session is the game in progress: its moves, its clock and its aids. It tells
// listeners what happens, and knows no screen, no file and no rule of any game.
package session

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Event is something that has happened to the game.
type Event uint8

// The events.
const (
	// Moving comes before a move is tried, and Moved after one that changed something.
	Moving Event = iota
	Moved
	// Undone is a move taken back.
	Undone
	// Aided is help with a game that goes on.
	Aided
	// Stopped is a hold on a running clock.
	Stopped
	// Shown is any change of what the scene shows.
	Shown
)

// ErrEmpty refuses what needs a game while there is none.
var ErrEmpty = messages.New("game.none")

// Session is one game at a time. One goroutine owns it.
type Session struct {
	now       func() time.Time
	jobs      *job.Runner
	listeners []func(Event)
	atOnce    bool

	timeline *timeline.Timeline
	aids     *aids.Aids
	clock    clock
	holds    Hold
	clicks   tally
	// measures are those of the game's end, once they have been asked for.
	measures guard.Measures
	// exposed is true once the player may know what is hidden.
	exposed bool
}

// New returns a session with no game, and a board of no squares. AtOnce is as for [aids.New].
func New(now func() time.Time, jobs *job.Runner, atOnce bool) *Session {
	s := &Session{now: now, jobs: jobs, atOnce: atOnce, timeline: &timeline.Timeline{}}
	s.aids = aids.New(jobs, s.timeline, atOnce, func() {})
	return s
}

// TimeFromShown has the clock of each game run from when its board is shown, and not from its
// first move. That is fair to a puzzle, where thinking is the game.
func (s *Session) TimeFromShown() { s.clock.fromShown = true }

// Listen has every event told to a listener, after those that listen already.
func (s *Session) Listen(listener func(Event)) { s.listeners = append(s.listeners, listener) }

func (s *Session) tell(event Event) {
	for _, listener := range s.listeners {
		listener(event)
	}
}

// Load replaces the game with one that has taken so long, and so many clicks.
func (s *Session) Load(t *timeline.Timeline, elapsed time.Duration, clicks framework.Clicks) {
	s.exposed = s.exposed && t == s.timeline
	s.clicks, s.measures = tally{Clicks: clicks, blind: clicks == framework.Clicks{} && t.Played() > 0}, nil
	s.aids.Stop()
	s.timeline, s.aids = t, aids.New(s.jobs, t, s.atOnce, func() { s.tell(Shown) })
	fromShown := s.clock.fromShown
	s.clock = clock{banked: elapsed, begun: t.Played() > 0 || elapsed > 0 && !fromShown, fromShown: fromShown}
	s.holds &^= Paused
	s.tick(s.now())
	s.aids.Refresh()
	s.tell(Shown)
}

// Redeal goes on with the same game on a board that was dealt again, around its start.
func (s *Session) Redeal(t *timeline.Timeline) {
	s.timeline = t
	s.aids.Follow(t)
}

// Timeline returns the game with its log, to be read and not changed.
func (s *Session) Timeline() *timeline.Timeline { return s.timeline }

// State says whether the game goes on, or how it ended.
func (s *Session) State() framework.State { return s.timeline.Game().State() }

// Empty reports whether there is no game, because the first deal is under way, failed
// or was cancelled.
func (s *Session) Empty() bool { return s.timeline.Game().Raw() == nil }

// Begun reports whether a move has been made, even one that was undone.
func (s *Session) Begun() bool { return s.clock.begun }

// Elapsed returns the time on the clock.
func (s *Session) Elapsed() time.Duration { return s.clock.read(s.now()) }

// Running reports whether the clock runs.
func (s *Session) Running() bool { return s.clock.running() }

// Held reports whether any of some holds is on.
func (s *Session) Held(holds Hold) bool { return s.holds&holds != 0 }

// Hold puts a hold on, or takes it off.
func (s *Session) Hold(hold Hold, on bool) {
	if s.Held(hold) == on {
		return
	}
	wasRunning := s.Running()
	s.holds ^= hold
	s.tick(s.now())
	if wasRunning {
		s.tell(Stopped)
	}
	if hold == Paused {
		s.tell(Shown)
	}
}

// tick runs or stops the clock, as the state of the game demands.
func (s *Session) tick(now time.Time) {
	s.clock.set(s.clock.started() && !s.Empty() && s.holds == 0 && s.State() == framework.Playing, now)
}

// Ready returns nil if the board takes input, and else why not.
func (s *Session) Ready() error {
	switch {
	case s.Held(Dealing):
		return messages.New("game.being-dealt")
	case s.Empty():
		return ErrEmpty
	case s.Held(Paused):
		return messages.New("game.paused")
	}
	return nil
}

// Attempt is what one gesture, typed line or button asks for.
type Attempt struct {
	// Moves are tried in order, until one changes something.
	Moves []framework.Move
	// Click is true if the attempt counts as a click of the player's.
	Click bool
	// EndsChord is true for the release of a chord that began with a click of the other button.
	// If that click changed nothing, the two count as one.
	EndsChord bool
}

// Outcome is what came of an attempt. It is zero if nothing changed and the game gave no reason.
type Outcome struct {
	Changed bool
	// AfterDeal, if set, is a move that the board must first be dealt around.
	AfterDeal *framework.Move
	// Objection is the game's reason for taking none of the moves.
	Objection string
}

// Play makes the first move of an attempt that changes something. A move that changes nothing is
// not counted, and is no error. The context carries the player's language.
func (s *Session) Play(ctx context.Context, a Attempt) (o Outcome, err error) {
	counts := a.Click && s.State() == framework.Playing
	s.tell(Moving)
	now := s.now()
	for i := 0; i < len(a.Moves) && !o.Changed && o.AfterDeal == nil; i++ {
		m := a.Moves[i]
		if s.dealsAround(m) {
			o.AfterDeal = &m
			continue
		}
		o.Changed, err = s.timeline.Play(move.Entry{Move: m, At: s.clock.read(now)})
		if err != nil {
			return o, err
		}
		if !o.Changed && o.Objection == "" {
			o.Objection = s.timeline.Game().Objection(ctx, m)
		}
	}
	if counts {
		s.clicks.count(s.timeline.Game().Grammar().Named(a.Moves[0].Verb).Clicks, a.EndsChord)
	}
	if o.Changed {
		s.clock.begun = true
		s.clicks.moved()
		s.tick(now)
		s.moved(Moved)
	}
	return o, nil
}

// Undo goes back to the position after so many moves, even from the end of the game. Whoever
// counts that as help calls Aid.
func (s *Session) Undo(to int) error {
	if err := s.timeline.Seek(to); err != nil {
		return err
	}
	s.exposed, s.clicks.idle = true, nil
	s.tick(s.now())
	s.moved(Undone)
	return nil
}

// Expose notes that the player may know what is hidden.
func (s *Session) Expose() { s.exposed = true }

func (s *Session) dealsAround(m framework.Move) bool {
	game := s.timeline.Game()
	return s.timeline.Setup().FirstSquare == nil && s.State() == framework.Playing && game.DealsAround(m, s.exposed)
}

func (s *Session) moved(how Event) {
	s.measures = nil
	s.aids.Refresh()
	s.tell(Shown)
	s.tell(how)
}

// Aids returns the views and the advice of the game. Whoever shows help with them calls
// Aid.
func (s *Session) Aids() *aids.Aids { return s.aids }

// Aid notes that the player has had help, unless the game is over.
func (s *Session) Aid() {
	if s.State() == framework.Playing {
		s.tell(Aided)
	}
}

// Scene returns what there is to draw. A board whose clock is held is hidden, as a look
// at it would be free time.
func (s *Session) Scene() scene.Scene {
	shown := scene.Scene{Game: s.timeline.Game(), Moves: s.timeline.Played(), Clock: s.Elapsed()}
	shown.Hidden = s.Held(Paused) || s.holds != 0 && s.clock.started() && s.State() == framework.Playing
	shown.Paused = s.Held(Paused)
	if shown.Hidden {
		return shown
	}
	return s.aids.Over(shown)
}
