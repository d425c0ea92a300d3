package control

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

// Config is what a controller starts from.
type Config struct {
	Plugin   framework.Plugin
	Folder   resources.Folder
	Catalog  options.Catalog
	Language messages.Language
	Settings settings.Settings

	// Options are the values for this run, and Flagged names those that a flag has set.
	Options framework.Options
	Flagged []string
	// Number is the first game, or 0 for one that has not been played.
	Number int
	// Load is a file to open instead, or "".
	Load string
	// Problems are those that were found before the controller began.
	Problems []error

	// ByPath is true for a game that the player has named by its path.
	ByPath bool
	// Library holds the games to switch to. This one is among them, unless it is ByPath.
	Library Library
	// Watch, if set, delivers each new version of the plugin, or why that does not load, until
	// its context ends.
	Watch func(ctx context.Context, deliver func(Config, error))

	// NoFiles takes away every command that reads or writes a file by its name.
	NoFiles bool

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
func (c Config) Book() scores.Book { return scores.BookOf(c.Plugin, c.Folder, c.Catalog) }

// Library is the games that the program has.
type Library struct {
	Games []chooser.Game
	// Load returns what a controller of the game with a name starts from. It may be slow, and any
	// goroutine may call it.
	Load func(name string) (Config, error)
	// LoadPath is Load for the game in a folder or a zip.
	LoadPath func(path string) (Config, error)
}

// Open is Load for a game that is picked in the chooser, with today's board if the player wants that.
func (l Library) Open(game chooser.Game, today bool) (Config, error) {
	config, err := l.Load(game.Name)
	if err == nil && today {
		config.Number = game.Today(config.Now())
	}
	return config, err
}

// FrontEnd is what a front end says of itself, once, at the start.
type FrontEnd struct {
	Features action.Features
	// Person is false for a program. Only a person is asked questions, and only a person's
	// unfinished game and choices are kept for the next run.
	Person bool
	// Conventions say how the platform has its keys.
	Conventions input.Conventions
	// Post runs a function on the goroutine that owns the controller, and then draws. It is
	// called from other goroutines.
	Post func(func())
	// Draws, if set, reports whether there is a font for a text.
	Draws func(string) bool
	// Clipboard, if set, returns the text that is on the clipboard.
	Clipboard func() string
}
