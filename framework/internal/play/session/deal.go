package session

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/timeline"
)

const (
	// dealPatience is how long a deal may take before it shows its progress.
	dealPatience = 60 * time.Millisecond
	// worthAsking is the number of moves from which a game is not thrown away
	// without asking.
	worthAsking = 10
)

// dealt is a game ready to play, with the fingerprint of its board.
type dealt struct {
	timeline *timeline.Timeline
	board    string
}

// deal deals a setup and replays a log on it, beside the session. Until then the
// old game stays, covered, with its clock stopped, and takes no moves.
func (s *Session) deal(setup framework.Setup, log []record.Entry, done func(dealt, error)) {
	s.clock.set(false, s.config.Now())
	run(s, &s.dealing, dealPatience, func(ctx context.Context) (dealt, error) {
		t, err := timeline.Deal(ctx, s.config.Plugin, setup, log, s.Notice)
		if err != nil {
			return dealt{}, err
		}
		return dealt{timeline: t, board: s.fingerprint(t)}, nil
	}, func(d dealt, err error) {
		done(d, err)
		s.tick(s.config.Now())
		s.front.Changed()
	})
}

// Dealing reports whether a slow deal is under way, and how much of it is done.
func (s *Session) Dealing() (done float64, dealing bool) {
	if !s.dealing.running() {
		return 0, false
	}
	return s.dealing.meter.Done(), true
}

// CancelDeal gives up a slow deal, and leaves the old game as it was.
func (s *Session) CancelDeal() {
	s.dealing.stop()
	s.tick(s.config.Now())
	s.front.Changed()
}

// begin replaces the game with a fresh one, and then calls then, if it is set.
func (s *Session) begin(setup framework.Setup, standing record.Standing, then func()) {
	s.deal(setup, nil, func(d dealt, err error) {
		if err != nil {
			s.front.Refuse(err)
			return
		}
		s.install(d, record.Record{ID: record.NewID(), Standing: standing})
		if then != nil {
			then()
		}
	})
}

// install makes a dealt game the game in progress.
func (s *Session) install(d dealt, r record.Record) {
	s.views.stop()
	s.noteLeaving()
	s.round = round{
		timeline: d.timeline, id: r.ID, board: d.board, standing: r.Standing, scored: r.Scored,
		clock: clock{banked: r.Clock, begun: r.Clock > 0 || len(r.Log) > 0},
	}
	if d.timeline.Setup().Variant != "" {
		s.standing = record.Aided
	}
	s.consultHistory()
	s.clock.banked = s.history.Clock(s.play())
	s.noteSight()
	s.autosave()
}

// leave calls next, once the player has agreed to lose a game worth asking about, or
// a score that is neither saved nor declined.
func (s *Session) leave(next func()) {
	switch moves := s.timeline.Played(); {
	case s.manner.Attended && moves >= worthAsking && s.State() == framework.Playing:
		s.front.Confirm(fmt.Sprintf("Give up this game, after %d moves?", moves), next)
	case s.manner.Attended && s.scoreWaits():
		s.front.Confirm("Give up this game's score, which is not saved?", next)
	default:
		next()
	}
}

func (s *Session) selectGame(number int) {
	if last := s.config.Plugin.LastBoard(); number < 1 || number > last {
		s.front.Refuse(fmt.Errorf("there is no game %d: want a number from 1 to %d", number, last))
		return
	}
	s.leave(func() { s.begin(framework.Setup{Number: number, Options: maps.Clone(s.options)}, record.Clean, nil) })
}

func (s *Session) restart() {
	switch {
	case s.Empty():
		s.selectGame(cmp.Or(s.config.Number, s.unplayedNumber(s.options)))
	case s.clock.begun:
		s.leave(func() { s.begin(s.Setup(), record.Aided, nil) })
	default:
		s.views.stop()
		s.views, s.clock = views{}, clock{}
		s.front.Changed()
	}
}

func (s *Session) vary(variant string) {
	if s.Empty() {
		s.front.Refuse(errEmpty)
		return
	}
	setup := s.Setup()
	setup.Variant, setup.Start = variant, nil
	s.leave(func() { s.begin(setup, record.Aided, nil) })
}

// unplayedNumber picks a game at random: one not yet played, while there is any.
func (s *Session) unplayedNumber(values framework.Options) int {
	last, played := s.config.Plugin.LastBoard(), s.history.Played(s.config.Catalog.Setting(values))
	first := s.config.Pick(last)
	for step := range last {
		if number := (first+step)%last + 1; !played[number] {
			return number
		}
	}
	return first + 1
}
