// Package action is the table of commands that every front end lists: what each is
// called, where it shows, and which key or typed line means it. It knows what none of
// them does.
package action

import (
	"slices"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
)

// ID names an action. It is never translated.
type ID string

// The actions that are shown in a place of their own, such as a banner or the bar of a replay.
const (
	Cancel      ID = "cancel"
	Close       ID = "close"
	Discard     ID = "discard"
	Figures     ID = "figures"
	GoOn        ID = "go-on"
	Message     ID = "message"
	Next        ID = "next"
	NextLesson  ID = "next-lesson"
	NextStep    ID = "next-step"
	NextTask    ID = "next-task"
	Open        ID = "open"
	Paste       ID = "paste"
	PlayOrStop  ID = "play"
	Previous    ID = "previous"
	QuickGame   ID = "fresh"
	Quit        ID = "quit"
	Redo        ID = "redo"
	Replay      ID = "replay"
	Resume      ID = "resume"
	Retry       ID = "retry"
	Review      ID = "review"
	SaveScore   ID = "save-score"
	ReplaySpeed ID = "speed"
	Undo        ID = "undo"
)

// Features are what a front end can do. They combine into sets.
type Features uint8

// The features. The window has the first three, the full screen of a terminal has Screen and
// Typing, and line mode and JSON mode have only Typing.
const (
	// Screen is a display that stays in view and can change by itself, with keys and clicks
	// that arrive as they are made.
	Screen Features = 1 << iota
	// Pixels is a board that can be zoomed and can move smoothly, under a real pointer.
	Pixels
	// Menus is a menu bar.
	Menus
	// Typing is typed commands.
	Typing
)

// Has reports whether a set holds all of some features.
func (f Features) Has(wanted Features) bool { return f&wanted == wanted }

// Action is a command of the program, or one of the plugin's buttons or verbs. It is written
// once, and the menus, the button bar, F1, the keys and the typed commands all come from it.
type Action struct {
	ID ID
	// Label names the action, and Help says what its typed command does. If Label is left out,
	// they are the messages "action.ID" and "help.ID".
	Label, Help messages.Text
	// Needs is what a front end must be able to do to have the action.
	Needs Features

	// Do does the action, with the rest of a typed line or with "".
	Do func(argument string) error
	// When, if set, returns nil while the action is enabled, and else why it is not.
	When func() error

	// Command is the words that begin the typed command, or empty if there is none.
	Command string
	// Argument names what follows them, and Optional lets that be left out.
	Argument string
	Optional bool

	Keys []input.Key
	// KeysApply, if set, says when the keys mean this action. At other times they are free
	// for another, as the arrows are while no replay is open.
	KeysApply func() bool
	// OverSheet lets a key do the action while a question or a page is open. Other keys do
	// nothing there, since they may be meant for a text field.
	OverSheet bool

	// Group is its place in the window's menus.
	Group Group
	// Under, unless it is zero, is the title of a submenu within that group.
	Under messages.Text
	// Aside, unless it is zero, follows the label in a menu, to tell the entry from its neighbours.
	Aside messages.Text
	// InMenu, if set, says when the game has any use for the entry.
	InMenu func() bool
	// Checked, if set, says whether the action's menu entry has a tick.
	Checked func() bool
	// InBar, if set, says when the action is in the button bar.
	InBar func() bool
	// InFooter, if set, says when a terminal lists the action's key on its last line.
	InFooter func() bool
	// Study is true for an action of a replay or an exercise, which F1 lists apart.
	Study bool
	// Hidden keeps the action out of every list.
	Hidden bool
}

// Always is an InBar or InFooter for an action that is there whatever is in view.
func Always() bool { return true }

// Just gives a function that cannot fail the shape of [Action.Do].
func Just(do func()) func(string) error { return func(string) error { do(); return nil } }

// Try gives a function that takes no argument the shape of [Action.Do].
func Try(do func() error) func(string) error { return func(string) error { return do() } }

// Check returns nil if the action is enabled, and else why it is not.
func (a *Action) Check() error {
	if a.When == nil {
		return nil
	}
	return a.When()
}

// Takes reports whether a key means the action just now.
func (a *Action) Takes(key input.Key) bool {
	return slices.Contains(a.Keys, key.Folded()) && (a.KeysApply == nil || a.KeysApply())
}

// Reserved returns the typed commands that no plugin may take. The program's other commands
// give way to a plugin that has one of the same name.
func Reserved() []string {
	return []string{
		"undo", "redo", "pause", "save score", "save game", "load game", "export board",
		"resume", "discard", "statistics", "review", "help", "quit",
	}
}
