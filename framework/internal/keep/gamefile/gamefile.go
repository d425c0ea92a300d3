// Package gamefile reads and writes the files that a player names: saved games, boards and
// packs of levels. It keeps no state, so any goroutine may call it.
package gamefile

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/text"
)

// MaxBoard is the most bytes in a board file.
const MaxBoard = 16 << 20

// Save writes a game to a file. It replaces only an empty file, or a saved game that this
// release can read.
func Save(path string, game record.Record) error {
	err := replaceOwn(path, game.Encode(), func(old []byte) error {
		decoded, err := text.Decode(old)
		if !record.Format.Names(decoded) {
			return messages.New("file.no-saved-game")
		}
		return cmp.Or(err, record.Format.Check(decoded))
	})
	if err != nil {
		return messages.New("file.not-saved").Because(err)
	}
	return nil
}

// Export writes a game's board to a file, in the format that its name asks for. The
// plugin must have a format.
func Export(p framework.Plugin, path string, game guard.Game) error {
	format := formatFor(p, path)
	file, err := writeBoard(format, game)
	if err == nil {
		err = replaceOwn(path, file, func(old []byte) error {
			if found, err := readBoards(format, path, old, nil); err != nil || found.Pack != nil {
				return messages.New("file.no-board")
			}
			return nil
		})
	}
	if err != nil {
		return messages.New("file.not-exported").Because(err)
	}
	return nil
}

// Exists reports whether a file is there to be replaced.
func Exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// replaceOwn writes a file, unless it holds something that replaceable refuses.
func replaceOwn(path string, data []byte, replaceable func(old []byte) error) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		old, err := store.Read(path, store.MaxFile)
		if err != nil {
			return err
		}
		if err := replaceable(old); err != nil {
			return store.InFile(path, err)
		}
	}
	return store.Write(path, data)
}

// Read returns the saved game or the recording in a file, or its pack, or else a new game on the
// board in it, with the given options.
func Read(p framework.Plugin, path string, values framework.Options) (File, error) {
	file, err := store.Read(path, store.MaxFile)
	if err != nil {
		return File{}, err
	}
	return Parse(p, path, file, values)
}

// Parse is Read for the content of a file, or for a text that was pasted. Errors name it by path.
func Parse(p framework.Plugin, path string, file []byte, values framework.Options) (File, error) {
	// A recording or a board need not be text, so a wrong encoding counts only further down.
	decoded, encodingErr := text.Decode(file)
	if !record.Format.Names(decoded) {
		if found, err := readForeign(p, path, file); found.Foreign != nil || err != nil {
			return found, store.InFile(path, err)
		}
		if len(p.BoardFormats) > 0 {
			return readInAnyFormat(p, path, file, values)
		}
	}
	if encodingErr != nil {
		return File{}, store.InFile(path, encodingErr)
	}
	r, err := record.Decode(decoded)
	return File{Record: r}, store.InFile(path, err)
}

func readInAnyFormat(p framework.Plugin, path string, file []byte, values framework.Options) (File, error) {
	found, err := readBoards(formatFor(p, path), path, file, values)
	// A binary board under another name is still known by its content.
	for _, other := range p.BoardFormats {
		if err != nil && other.Binary {
			if binary, otherErr := readBoards(other, path, file, values); otherErr == nil {
				found, err = binary, nil
			}
		}
	}
	found.Plugin, found.Revision, found.ID = p.Name, p.Revision, record.NewID()
	return found, store.InFile(path, err)
}

// SetupOf returns the setup of a record, once it is sure that the plugin can take it.
func SetupOf(p framework.Plugin, catalog options.Catalog, r record.Record) (setup framework.Setup, err error) {
	setup = r.Setup
	if r.Revision != p.Revision {
		setup.Revision = r.Revision
	}
	switch {
	case !strings.EqualFold(r.Plugin, p.Name):
		return setup, messages.New("saved.other-game").With("Found", text.Printable(text.Short(r.Plugin))).With("Game", p.Name)
	case setup.Board != "" && len(p.BoardFormats) == 0:
		return setup, messages.New("saved.no-boards").With("Game", p.Name)
	case setup.Board == "" && (setup.Number < 1 || setup.Number > p.LastBoard()):
		return setup, messages.New("saved.bad-number").Int("Number", setup.Number).Int("Last", p.LastBoard())
	}
	setup.Options, err = catalog.Complete(setup.Options)
	return setup, err
}

// Fits refuses a record of other rules than the plugin's, if replaying it left out a move.
func Fits(p framework.Plugin, r record.Record, replayed *timeline.Timeline) error {
	if idle := replayed.Idle(); idle != nil && r.Revision != p.Revision {
		return messages.New("saved.changed").Because(idle)
	}
	return nil
}

// formatFor returns the board format with a file's extension, or else the first.
func formatFor(p framework.Plugin, path string) framework.BoardFormat {
	for _, format := range p.BoardFormats {
		if strings.EqualFold(format.Extension, filepath.Ext(path)) {
			return format
		}
	}
	return p.BoardFormats[0]
}

// readBoards returns the pack in a file, or else the setup of its one board.
func readBoards(format framework.BoardFormat, path string, file []byte, values framework.Options) (found File, _ error) {
	if len(file) > MaxBoard {
		return found, messages.New("file.large-board").Int("Most", MaxBoard>>20)
	}
	if !format.Binary {
		decoded, err := text.Decode(file)
		if err != nil {
			return found, err
		}
		file = []byte(decoded)
	}
	switch levels, err := guard.SplitLevels(format, file); {
	case err != nil:
		return found, err
	case len(levels) > 1:
		return File{Pack: newPack(path, format, levels, values)}, nil
	default:
		found.Setup.Options = values
		found.Setup.Board, err = guard.ReadLevel(format, levels[0], values)
		return found, err
	}
}

func writeBoard(format framework.BoardFormat, game guard.Game) ([]byte, error) {
	return guard.Get(func() ([]byte, error) { return format.Write(game.Raw()) })
}
