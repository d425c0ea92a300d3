// Package pictures loads a plugin's pieces and background, and draws them at any
// size. It knows no toolkit.
package pictures

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

const (
	piecesDir      = "PieceImages"
	backgroundsDir = "Backgrounds"
	backgroundName = "bkgd"

	// Larger pictures are shrunk when they load, to keep only what can be seen.
	pieceSide      = 512
	backgroundSide = 2048
)

// Set holds the pictures of one game.
type Set struct {
	pieces map[string]Picture
	// Background is nil if the game has none.
	Background Picture
}

// Piece returns the named piece, or nil.
func (s Set) Piece(name string) Picture { return s.pieces[strings.ToLower(name)] }

// Load reads the folder's pictures, and takes those it lacks from the built-in
// copy, which may be nil. It returns an error for each file that it cannot use.
func Load(dir string, builtin fs.FS) (Set, []error) {
	l := loader{pieces: map[string]Picture{}, backgrounds: map[string]Picture{}}
	l.source(os.DirFS(dir), dir)
	if builtin != nil && !resources.Folder(dir).Is(builtin) {
		l.source(builtin, "built-in")
	}
	return Set{pieces: l.pieces, Background: l.backgrounds[backgroundName]}, l.problems
}

// HasPiece reports whether a resource folder, which may be nil, holds a usable
// picture of the named piece.
func HasPiece(files fs.FS, name string) bool {
	if files == nil {
		return false
	}
	l := loader{pieces: map[string]Picture{}}
	l.dir(files, "", piecesDir, strings.ToLower(name), pieceSide, l.pieces)
	return len(l.pieces) > 0
}

type loader struct {
	pieces, backgrounds map[string]Picture
	problems            []error
}

func (l *loader) source(files fs.FS, shownAs string) {
	l.dir(files, shownAs, piecesDir, "", pieceSide, l.pieces)
	l.dir(files, shownAs, backgroundsDir, backgroundName, backgroundSide, l.backgrounds)
}

// dir adds the pictures of one folder to found, or only the one so named.
func (l *loader) dir(files fs.FS, shownAs, dir, only string, side int, found map[string]Picture) {
	dir = resources.Spelling(files, ".", dir)
	entries, err := fs.ReadDir(files, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.problems = append(l.problems, store.InFile(filepath.Join(shownAs, dir), err))
	}
	// The shipped pictures are .jpg, so one of another kind is the player's own.
	shipped := func(e fs.DirEntry) bool { return path.Ext(e.Name()) == ".jpg" }
	own := slices.DeleteFunc(slices.Clone(entries), shipped)
	for _, entry := range append(own, slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !shipped(e) })...) {
		name := strings.ToLower(strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())))
		if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || found[name] != nil || only != "" && name != only {
			continue
		}
		picture, err := open(files, path.Join(dir, entry.Name()), side)
		if err != nil {
			l.problems = append(l.problems, messages.New("picture.left-out").Because(store.InFile(filepath.Join(shownAs, dir, entry.Name()), err)))
			continue
		}
		found[name] = picture
	}
}
