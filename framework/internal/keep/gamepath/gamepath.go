// Package gamepath opens a scripted game that the player names by a path: that of its folder, of the
// game.star in it, or of a zip. It runs no script, and writes nothing.
package gamepath

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

// Game is what a path leads to.
type Game struct {
	// Name comes from that of its folder, or else from that of the zip.
	Name string
	// Files has game.star at its top.
	Files fs.FS
}

// Is reports whether a path is meant for a game, though it may turn out to hold none.
func Is(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || IsZip(path) || isScript(filepath.Base(path))
}

// IsZip reports whether a path has the extension of a zip.
func IsZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

func isScript(name string) bool { return strings.EqualFold(name, resources.Script) }

// Open returns the game at a path. An error names the path.
func Open(path string) (Game, error) {
	game, err := open(path)
	return game, store.InFile(path, err)
}

func open(path string) (Game, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return Game{}, err
	case info.IsDir():
		return openFolder(path)
	case isScript(info.Name()):
		return openFolder(filepath.Dir(path))
	case info.Mode().IsRegular() && IsZip(path):
		return openZip(path)
	}
	return Game{}, messages.New("path.no-game")
}

func openFolder(path string) (Game, error) {
	folder := resources.Folder(path)
	if !folder.Holds(resources.Script) {
		return Game{}, resources.Suggest(messages.New("path.no-script"), folder, resources.Script)
	}
	absolute, err := filepath.Abs(path) // The path "." has no name of its own.
	return Game{Name: nameOf(filepath.Base(absolute)), Files: folder}, err
}

var (
	// copyNumber is what a browser adds to the name of a file that it has saved before.
	copyNumber = regexp.MustCompile(` ?\(\d+\)$`)
	unfit      = regexp.MustCompile(`[^\pL\d]+`)
)

// nameOf makes a game's name of a folder's, with a hyphen for whatever a name cannot have.
//
// Frozen: the player's scores are found by this name.
func nameOf(folder string) string {
	name := copyNumber.ReplaceAllString(norm.NFC.String(folder), "")
	return cmp.Or(strings.Trim(unfit.ReplaceAllString(name, "-"), "-"), "Game")
}
