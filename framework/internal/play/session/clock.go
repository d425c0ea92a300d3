package session

import (
	"errors"
	"time"

	"example.com/gridgame/framework"
)

// clock times one game. It subtracts readings of time.Now, which are monotonic,
// so setting the computer's clock does not change it.
type clock struct {
	// banked is the time up to the latest stop.
	banked time.Duration
	// since is the latest start, or zero while the clock stands.
	since time.Time
	// begun is true from the first move on, even if that is undone.
	begun  bool
	paused bool
}

func (c *clock) read(now time.Time) time.Duration {
	if c.since.IsZero() {
		return c.banked
	}
	return (c.banked + now.Sub(c.since)).Truncate(time.Millisecond)
}

// set makes the clock run or stand from now on.
func (c *clock) set(running bool, now time.Time) {
	if running == c.since.IsZero() {
		c.banked, c.since = c.read(now), time.Time{}
		if running {
			c.since = now
		}
	}
}

var errPaused = errors.New("the game is paused: pause again to go on")

// tick runs or stops the clock, as the state of the game demands.
func (s *Session) tick(now time.Time) {
	s.clock.set(s.clock.begun && !s.clock.paused && !s.dealing.running() && s.State() == framework.Playing, now)
}

// Elapsed returns the time on the clock.
func (s *Session) Elapsed() time.Duration { return s.clock.read(s.config.Now()) }

// Running reports whether the clock runs.
func (s *Session) Running() bool { return !s.clock.since.IsZero() }

// Paused reports whether the board is hidden.
func (s *Session) Paused() bool { return s.clock.paused }

// Pause stops the clock and hides the board, or goes on if it was paused.
func (s *Session) Pause() {
	if s.State() != framework.Playing {
		s.front.Refuse(errors.New("the game is over, so there is nothing to pause"))
		return
	}
	s.clock.paused = !s.clock.paused
	s.tick(s.config.Now())
	s.autosave()
	s.front.Changed()
}
