// Package mouse works out the moves of a game from what the mouse did, and counts its clicks as
// the Minesweeper community does. It knows no file format.
package mouse

import (
	"time"

	"example.com/gridgame/plugins/mines/internal/core"
)

// Log is a game as other programs record it.
type Log struct {
	Layout core.Layout
	// SquareSize is the side of a square in pixels, at least 1.
	SquareSize int
	// Questions says whether a flag turns into a question mark, until a ToggleQuestions.
	Questions bool
	Events    []Event
}

// Event is one thing that the mouse did.
type Event struct {
	// At counts from any moment, and may step back.
	At time.Duration
	// X and Y are pixels from the board's upper left corner. They may be off the board.
	X, Y int32
	Kind Kind
}

// Kind says what happened in an [Event].
type Kind uint8

// The kinds of event. The zero Kind is none, and up to MiddleChange they have the numbers
// that RMV and EVF files give them.
const (
	Motion Kind = iota + 1
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	// EarlyFlag is a flag that was placed before the recording began.
	EarlyFlag
	// BothDown is the second of left and right going down.
	BothDown
	// LeftChange, RightChange and MiddleChange press a button that is up, or else release it.
	LeftChange
	RightChange
	MiddleChange
	// ShiftDown is a left press with Shift, whose release chords.
	ShiftDown
	// ToggleQuestions turns question marks on or off. It has no position.
	ToggleQuestions
)
