// Package action is the table of commands that every front end lists: what each is
// called, where it shows, and which key or typed line means it. It knows what none of
// them does.
package action

import (
	"runtime"
	"slices"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
)

// ID names an action. It is never translated.
type ID string

// FrontEnd is one of the ways to play.
type FrontEnd uint8

// The front ends. Lines is line mode and JSON mode.
const (
	Window FrontEnd = iota
	Screen
	Lines
)

// Conventions returns how a front end has its keys on this platform.
func (f FrontEnd) Conventions() input.Conventions {
	if f == Window {
		return input.ConventionsOf(runtime.GOOS)
	}
	return input.PC
}

// Menu is a menu of the window. The zero Menu is none.
type Menu string

// The menus.
const (
	File  Menu = "file"
	Game  Menu = "game"
	Play  Menu = "play"
	View  Menu = "view"
	Learn Menu = "learn"
	Help  Menu = "help"
)

// Mode is what the player is doing. In each, a key means one thing.
type Mode uint8

// The modes, which combine into sets.
const (
	Playing Mode = 1 << iota
	// Offered is Playing on a board that the player has yet to touch, while an
	// unfinished game is on offer.
	Offered
	Paused
	Working
	Replaying

	// Training is an exercise, and Trained one that is solved.
	Training
	Trained
	// InGame is the modes with the game in view, and Always is every mode.
	InGame = Playing | Offered | Paused | Working
	Always = InGame | Replaying | Training | Trained
)

// Action is a command of the program, or one of the plugin's buttons or verbs.
type Action struct {
	ID ID
	// Label names the action, and Help says what its typed command does.
	Label, Help messages.Text

	Menu Menu
	// Under, unless it is zero, is the title of the action's submenu.
	Under messages.Text
	// Apart draws a line above the action in its menu.
	Apart bool
	// Bar puts the action in the button bar in some modes, and Footer among the keys that a
	// terminal lists while they apply.
	Bar    Mode
	Footer bool
	// Checked, if set, says whether the action's menu entry has a tick.
	Checked func() bool
	// Hidden keeps the action out of every list.
	Hidden bool

	// Keys are the action's keys in the modes In, or in all if that is zero.
	Keys []input.Key
	In   Mode

	// Command is the words that begin the typed command, or empty if there is none.
	Command string
	// Argument names what follows them, and Optional lets that be left out.
	Argument string
	Optional bool

	// Absent gives the reason for each front end that lacks the action.
	Absent map[FrontEnd]string
	// When, if set, returns nil while the action is enabled, and else why it is not.
	When func() error
	// Do does the action, with the rest of a typed line or with "".
	Do func(argument string) error
	// Aside leaves an open replay or exercise as it is. Other actions close it first.
	Aside bool
	// Beside leaves them too, for an action that must not take the place of a sheet.
	Beside bool
	// Urgent lets the action take the place of an open sheet, as one that is Aside does. The
	// keys of others do nothing there, for they may be meant for a text field.
	Urgent bool
}

// Check returns nil if the action is enabled, and else why it is not.
func (a *Action) Check() error {
	if a.When == nil {
		return nil
	}
	return a.When()
}

// Takes reports whether a key means the action in any of some modes.
func (a *Action) Takes(key input.Key, modes Mode) bool {
	return (a.In == 0 || a.In&modes != 0) && slices.Contains(a.Keys, key.Folded())
}

// Reserved returns the typed commands that no plugin should take. Those that came later
// yield to a plugin instead, as does "scores".
func Reserved() []string {
	return []string{
		"undo", "redo", "pause", "save score", "save game", "load game", "export board",
		"resume", "discard", "statistics", "review", "help", "quit",
	}
}
