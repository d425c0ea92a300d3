// Package mode says what the controller asks of the board in front of the player, and keeps those
// boards on a stack. The game, a replay and an exercise are the modes. Each has a package of its
// own below this one, and none knows another.
package mode

import (
	"time"

	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
)

// Mode is one board in front of the player, with what can be done to it.
type Mode interface {
	// Timeline returns the board's game with its moves, and Aids the hints that lie over it.
	Timeline() *timeline.Timeline
	Aids() *aids.Aids
	// TakesGestures reports whether clicks and keys on the board reach Play just now.
	TakesGestures() bool
	// Play makes a move, or says why not.
	Play(Attempt) error
	// Allow readies the board for a use, or says why it cannot be used so.
	Allow(Use) error
	// Show adds the board, its title and its banner to a view.
	Show(*view.View)
	// Close is called when the mode leaves the stack.
	Close()
}

// Attempt is a move that the player asks for.
type Attempt struct {
	session.Attempt
	// Gesture is true for a click or a key on the board, and false for a typed move or a button.
	Gesture bool
}

// Use is something that is done with a board, other than a move.
type Use uint8

// The uses.
const (
	// Advice is a hint about the next move.
	Advice Use = iota
	// Peek is a look at what is hidden.
	Peek
	// Copy takes the position as the player sees it.
	Copy
	// Export writes the whole board to a file.
	Export
)

// Recorded is a mode whose board is a whole game, which can be saved, exported and reviewed.
type Recorded interface {
	Mode
	Record() gamefile.File
}

// Timed is a mode whose view changes by itself.
type Timed interface {
	// Due returns when Tick should next be called, or zero for never.
	Due(now time.Time) time.Time
	Tick()
}

// AidsMaker returns the aids of a board other than the game's.
type AidsMaker func(*timeline.Timeline) *aids.Aids
