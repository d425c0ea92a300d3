// Package control stands between the game and every front end. It takes input, does what
// the table of actions says, and answers with a view. It knows no toolkit and no rule of
// any game.
//
// One goroutine owns a Controller. Slow work runs beside it, and hands its result back
// through the front end.
package control

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
)

// Config is what a controller starts from.
type Config struct {
	Plugin   framework.Plugin
	Folder   resources.Folder
	Catalog  options.Catalog
	Language messages.Language
	Settings settings.Settings
	// Options are the values for this run.
	Options framework.Options
	// Flagged names those of the options that a flag has set.
	Flagged []string
	// Number is the first game, or 0 for a random one not yet played.
	Number int
	// Load is a file to open instead, or "".
	Load string
	// Problems are those found before the controller began.
	Problems []error
	// Games are those to switch to, this one among them.
	Games []Listed
	// Watch, if set, delivers each new version of the plugin, or why that does not load, until
	// its context ends.
	Watch func(ctx context.Context, deliver func(Config, error))
	// carried is the game to go on with in such a version, or nil.
	carried *record.Record
	// Signals has the controller put the game away when the program is told to end.
	Signals bool

	// Now reads the clock, and After calls a function on any goroutine after a wait,
	// unless it is stopped first.
	Now   func() time.Time
	After func(time.Duration, func()) (stop func() bool)
	// Pick returns a random number below n.
	Pick func(n int) int
}

// Book returns the game's scores.
func (c Config) Book() scores.Book {
	return scores.BookOf(c.Plugin, c.Folder, c.Catalog)
}

// FrontEnd is all that a controller knows of what draws it.
type FrontEnd struct {
	Kind action.FrontEnd
	// Attended is true for a person, and false for a program. Only for a person is the game
	// autosaved, resumed, and not thrown away without a question.
	Attended bool
	// Post runs a function on the goroutine that owns the controller, and then draws. It is
	// called from other goroutines.
	Post func(func())
	// Draws, if set, reports whether there is a font for a text.
	Draws func(string) bool
}

func (f FrontEnd) draws(text string) bool { return f.Draws == nil || f.Draws(text) }

// onScreen reports whether a sheet or a replay can stay in view while the player acts.
func (f FrontEnd) onScreen() bool { return f.Kind != action.Lines }
