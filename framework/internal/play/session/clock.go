package session

import "time"

// Hold is a reason for the clock to stand and the board to be hidden.
type Hold uint8

// The holds, which combine.
const (
	// Paused is the player's own wish.
	Paused Hold = 1 << iota
	// Covered lasts while a question, a page or a replay lies over the board.
	Covered
	// Dealing lasts while another game is being dealt.
	Dealing
)

// clock times one game. It subtracts readings of time.Now, which are monotonic,
// so setting the computer's clock does not change it.
type clock struct {
	// banked is the time up to the latest stop.
	banked time.Duration
	// since is the latest start, or zero while the clock stands.
	since time.Time
	// begun is true from the first move on, even if that is undone.
	begun bool
	// fromShown is true for a clock that does not wait for that move.
	fromShown bool
}

// started reports whether the clock would run if nothing held it.
func (c *clock) started() bool { return c.begun || c.fromShown }

func (c *clock) running() bool { return !c.since.IsZero() }

func (c *clock) read(now time.Time) time.Duration {
	if !c.running() {
		return c.banked
	}
	return (c.banked + now.Sub(c.since)).Truncate(time.Millisecond)
}

// set makes the clock run or stand from now on.
func (c *clock) set(running bool, now time.Time) {
	if running != c.running() {
		c.banked, c.since = c.read(now), time.Time{}
		if running {
			c.since = now
		}
	}
}
