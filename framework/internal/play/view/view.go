// Package view says what to show, as plain values in the player's language. A front end
// draws a View and holds no rule.
package view

import (
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/scene"
)

// View is one moment of the program. It is valid until the next input.
type View struct {
	// Title names what is in view.
	Title string
	// Notes say in a word that the game ranks apart, or is not being saved.
	Notes []string
	// Number is the game's, or 0.
	Number int
	Scene  scene.Scene
	// Live is true while the board would take a move.
	Live bool
	// Cursor is the square that keys act on, in a game that Aims its moves at squares.
	Cursor framework.Point
	Aims   bool
	// Pad holds the game's keys, for the mouse.
	Pad    []PadKey
	Status []scene.Figure

	// Caption says what is being played, or holds the Figures once there are any.
	Caption string
	// Figures say how well a game that has ended was played, and Measures hold their values.
	Figures  []scene.Figure
	Measures guard.Measures
	// Message is what the game itself has to say: advice, or how it ended.
	Message string
	Banner  Banner
	// Warning says what is not being saved, for as long as that holds.
	Warning string
	// Work is slow work that is under way, or nil.
	Work *Work
	// Sheet is the open question or page, or nil. It is another pointer whenever it differs.
	Sheet *Sheet
	// Shielded is true while the sheet is so new that a click is likelier meant for the board.
	// A front end then gives the sheet no click, and reports each as a stray one.
	Shielded bool
	// Replay is the replay in view, or nil.
	Replay *Replay
	// Exercise is true while one is in view.
	Exercise bool
	Look     Look
	// Quit is true once the program should end.
	Quit bool
}

// Studying reports whether a replay or an exercise is in view, and not the game.
func (v View) Studying() bool { return v.Exercise || v.Replay != nil }

// Docks reports whether a docked sheet is open.
func (v View) Docks() bool { return v.Sheet != nil && v.Sheet.Docked }

// FullTitle returns the title with its notes.
func (v View) FullTitle() string { return strings.Join(append([]string{v.Title}, v.Notes...), " · ") }

// PadKey is a key that the mouse can press.
type PadKey struct {
	Label string
	Key   input.Key
	// On is true for a key that stays down.
	On bool
}

// Banner is the line under the board, with the commands that answer it.
type Banner struct {
	Text     string
	Trouble  bool
	Commands []Command
}

// Saying returns a banner with some actions, which the controller fills in.
func Saying(text string, ids ...action.ID) Banner {
	b := Banner{Text: text}
	for _, id := range ids {
		b.Commands = append(b.Commands, Command{ID: id})
	}
	return b
}

// Command is an action as a list shows it.
type Command struct {
	ID action.ID
	// Typed is its typed command, or empty.
	Label, Typed string
	// Key is the first that means it just now, or empty.
	Key input.Key

	Enabled, Checked bool
	// Under is the title of its submenu, or empty.
	Under string
	// Apart draws a line above it in a menu.
	Apart bool
}

// Menu is one of the window's menus.
type Menu struct {
	Title    string
	Commands []Command
}

// Work is slow work.
type Work struct {
	// Label says what is being done, and Done how much, from 0 to 1.
	Label string
	Done  float64
}

// Replay is the place in a recorded game.
type Replay struct {
	Played, Len int
	Playing     bool
	// Mistakes holds the moves that were mistakes, counted from 0.
	Mistakes []int
	// Summary counts the moves of each kind, and Speed is as in "2×".
	Summary, Speed string
	// Trail is where the recorded pointer has been in the last moment, and ends where it is.
	Trail []framework.Waypoint
	// Survival is the chance of coming through all of the game's guesses, or nil until it is judged.
	Survival *float64
}

// News is what has happened since a front end last asked.
type News struct {
	// Changed is true if the board or its message was renewed.
	Changed bool
	// Motions say how the latest change came about, if it was a move.
	Motions []framework.Motion
	// Renewed is true if the plugin is another, so that no list or picture holds any more.
	Renewed bool
	// Refusal says why a request failed, and Remark what came of one that did not.
	Refusal, Remark string
	// Notices are troubles that stop nothing, for the log.
	Notices []string
	// Reveal is a square to bring into view, or nil.
	Reveal *framework.Point
	// Zoom is how many steps to zoom in, and Fit asks to show the whole board.
	Zoom int
	Fit  bool

	// Clipboard is text to put there, or empty.
	Clipboard string
	// CommandLine asks for a typed command.
	CommandLine bool
}

// Showed notes that the board was renewed, and what is worth a look on it.
func (n *News) Showed(shown scene.Scene) {
	n.Changed, n.Motions = true, nil
	if at, ok := shown.Focus(); ok {
		n.Reveal = &at
	}
}
