package control

import (
	"slices"
	"time"

	"example.com/gridgame/framework/internal/play/input"
)

// A fast player is still clicking and pressing keys when the winning move opens a sheet. Such input
// is taken to be meant for the board for as long as these say, and each stray click or key puts
// the end off by the pause, so that a whole burst is caught.
const (
	// clicksAfterAMove is as long as the slowest usual double click.
	clicksAfterAMove = 500 * time.Millisecond
	keysAfterAMove   = 500 * time.Millisecond
	// clicksAfterACommand is for a sheet that the player has asked for, and so expects.
	clicksAfterACommand = 200 * time.Millisecond
	// Keys that move a cursor come more slowly than clicks do.
	clickPause, keyPause = 200 * time.Millisecond, 400 * time.Millisecond
)

// strayInput keeps input that was meant for the board from a sheet that has just opened.
type strayInput struct {
	// moved is true if the player's latest input was a move.
	moved   bool
	wasOpen bool
	// Clicks are stray until one time, and the keys of the board until the other.
	clicksUntil, keysUntil time.Time
	// held is the key that made the latest move, for as long as it repeats.
	held input.HeldKey
}

// follow notes whether a sheet is open.
func (s *strayInput) follow(open bool, now time.Time) {
	switch {
	case !open:
		s.clicksUntil, s.keysUntil = time.Time{}, time.Time{}
	case !s.wasOpen:
		s.begin(now)
	}
	s.wasOpen = open
}

func (s *strayInput) begin(now time.Time) {
	s.clicksUntil = now.Add(clicksAfterACommand)
	if s.moved {
		s.clicksUntil, s.keysUntil = now.Add(clicksAfterAMove), now.Add(keysAfterAMove)
	}
}

func (s *strayInput) shields(now time.Time) bool { return now.Before(s.clicksUntil) }

func (s *strayInput) prolong(now time.Time) {
	later := func(t time.Time, pause time.Duration) time.Time {
		return slices.MaxFunc([]time.Time{t, now.Add(pause)}, time.Time.Compare)
	}
	s.clicksUntil = later(s.clicksUntil, clickPause)
	if now.Before(s.keysUntil) {
		s.keysUntil = later(s.keysUntil, keyPause)
	}
}

// SheetShown says that a new sheet has reached the screen. That may take a while, and stray input
// is counted from then.
func (c *Controller) SheetShown() {
	defer c.settle()
	if !c.stray.clicksUntil.IsZero() && c.stray.moved {
		c.stray.begin(c.config.Now())
	}
}

// StrayClick takes a click on a sheet that is [view.View.Shielded].
func (c *Controller) StrayClick() {
	defer c.settle()
	c.stray.prolong(c.config.Now())
}

// IsStray reports whether a key that the open sheet would get was meant for the board. That is
// the key of the last move while it is held, or any key of the board right after that move.
func (c *Controller) IsStray(key input.Key) bool {
	now := c.config.Now()
	// A capital letter is the beginning of a name.
	forTheBoard := key == input.Space || key == input.Enter || slices.Contains(input.CursorKeys(), key) ||
		key == key.Folded() && c.gestures.Takes(c.board(), key)
	if c.stray.held.Repeats(key, now) || forTheBoard && now.Before(c.stray.keysUntil) {
		c.stray.prolong(now)
		return true
	}
	c.stray.keysUntil = time.Time{}
	return false
}

// Released takes the release of any key, where a front end can see that.
func (c *Controller) Released() { c.stray.held = input.HeldKey{} }
