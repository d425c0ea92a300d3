// Package files opens and writes the files that the player names: saved games, boards, other
// programs' replays, and tables for a spreadsheet.
package files

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/gamepath"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Config is what the commands for files need.
type Config struct {
	Plugin framework.Plugin
	Dialog *dialog.Dialog
	News   *view.News
	// Reading and Writing are the slots of the work.
	Reading, Writing *task.Slot

	// Subject returns the game to save or export: the open replay, or else the game in progress.
	Subject func() mode.Recorded
	// Options returns those with which a loaded board is played.
	Options func() framework.Options
	// Open puts the game of a file in front of the player.
	Open func(file gamefile.File, path string)
	// Clipboard returns the text on the clipboard. It is nil in a terminal, which sends a paste itself.
	Clipboard func() string
	// OpenGame goes over to the game in a folder or a zip.
	OpenGame func(path string)
	// Copied is called when the player has saved a game, and so could go on from there again.
	Copied func()
	// Scores and History return a table under its heading. They run on any goroutine.
	Scores, History func(context.Context) ([][]string, error)
}

// Files has the commands for files.
type Files struct {
	config Config
	dialog *dialog.Dialog
}

// New returns the commands for files.
func New(config Config) *Files { return &Files{config: config, dialog: config.Dialog} }

// Actions returns the commands.
func (f *Files) Actions() []*action.Action {
	with := func(do func(string)) func(string) error {
		return func(typed string) error { do(typed); return nil }
	}
	return []*action.Action{
		{
			ID: action.Open, Command: "load game", Argument: "FILE", Keys: []input.Key{"ctrl+o"}, Group: action.Files,
			Do: with(f.open),
		}, {
			ID: action.Paste, Command: "paste", Argument: "BOARD", Keys: []input.Key{"ctrl+v"}, Group: action.Files,
			Hidden: len(f.config.Plugin.BoardFormats) == 0, When: f.canPaste, Do: f.paste,
		}, {
			ID: "save-game", Command: "save game", Argument: "FILE", Keys: []input.Key{"ctrl+s"}, Group: action.Files,
			When: f.CanSave, Do: with(func(typed string) { f.Save(typed, func() {}) }),
		}, {
			ID: "export", Command: "export board", Argument: "FILE", Group: action.Exports, Hidden: len(f.config.Plugin.BoardFormats) == 0,
			When: f.canExport, Do: with(f.export),
		}, {
			ID: "export-scores", Command: "export scores", Argument: "FILE", Group: action.Exports,
			Do: with(func(typed string) {
				f.exportTable(typed, messages.New("action.export-scores"), "scores", f.config.Scores)
			}),
		}, {
			ID: "export-history", Command: "export history", Argument: "FILE", Group: action.Exports,
			Do: with(func(typed string) {
				f.exportTable(typed, messages.New("action.export-history"), "history", f.config.History)
			}),
		},
	}
}

// PathOf returns the file that a typed name means.
func PathOf(typed string) string { return resources.FromHome(text.Unquote(typed)) }

// open opens the named file, or asks for one.
func (f *Files) open(typed string) {
	if typed != "" {
		f.Load(PathOf(typed))
		return
	}
	d := f.dialog
	field := view.Field{Label: d.Word("open.field"), File: view.ToRead}
	d.Ask(dialog.Prompt{Title: d.Word("open.title"), Field: field, Accept: messages.New("answer.open")}, func(typed string) error {
		if PathOf(typed) == "" {
			return messages.New("file.no-name")
		}
		f.Load(PathOf(typed))
		return nil
	})
}

// Load opens a file, or another game. Nothing changes if that is refused.
func (f *Files) Load(path string) {
	isBoard := func(format framework.BoardFormat) bool {
		return strings.EqualFold(format.Extension, filepath.Ext(path))
	}
	if gamepath.Is(path) && !slices.ContainsFunc(f.config.Plugin.BoardFormats, isBoard) {
		f.config.OpenGame(path)
		return
	}
	values := maps.Clone(f.config.Options())
	task.Run(f.config.Reading, task.Doing(messages.New("work.opening")), func(context.Context) (gamefile.File, error) {
		return gamefile.Read(f.config.Plugin, path, values)
	}, func(file gamefile.File) { f.config.Open(file, path) })
}
