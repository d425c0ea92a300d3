package pictures

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

const (
	backgroundName = "bkgd"

	// Larger pictures are shrunk when they load, to keep only what can be seen.
	pieceSide      = 512
	backgroundSide = 2048
)

// root is a resource folder, and its name in a message.
type root struct {
	files   fs.FS
	shownAs string
}

// folder is a place for pictures in any resource folder.
type folder struct {
	dir, variant string
	// name is the only picture of use there, or empty.
	name string
	// side is that of the square whose area a picture is shrunk to, and small the most pixels
	// that are worth waiting for.
	side, small int
}

func pieceFolder(variant string) folder {
	return folder{dir: "PieceImages", variant: variant, side: pieceSide, small: pieceSide * pieceSide}
}

func backgroundFolder() folder {
	return folder{dir: "Backgrounds", name: backgroundName, side: backgroundSide, small: 1280 * 1024}
}

// shelf holds the pictures of a folder by their names, in lower case.
type shelf map[string]*slot

// slot is the pictures of one name.
type slot struct {
	// large are yet to be decoded. The first that is usable replaces picture, which may be nil.
	large   []source
	picture Picture
}

// stock reads a folder in each root, of which the first counts most.
func stock(roots []root, f folder) (found shelf, problems []error) {
	found = shelf{}
	for _, r := range roots {
		dir := resources.Spelling(r.files, ".", f.dir)
		if f.variant != "" {
			dir = path.Join(dir, f.variant)
		}
		entries, err := fs.ReadDir(r.files, dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, store.InFile(filepath.Join(r.shownAs, dir), err))
		}
		for _, entry := range ownFirst(entries) {
			name := strings.ToLower(strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())))
			if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || f.name != "" && name != f.name {
				continue
			}
			file := source{root: r, name: path.Join(dir, entry.Name()), side: f.side}
			err := found.add(name, file, f.small)
			if err != nil {
				problems = append(problems, file.leftOut(err))
			}
		}
	}
	return found, problems
}

// ownFirst puts .jpg last. The shipped pictures are that, so one of another kind is the player's own.
func ownFirst(entries []fs.DirEntry) []fs.DirEntry {
	shipped := func(e fs.DirEntry) bool { return path.Ext(e.Name()) == ".jpg" }
	own := slices.DeleteFunc(slices.Clone(entries), shipped)
	return append(own, slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !shipped(e) })...)
}

// add decodes a file of few pixels and sets a larger one aside, unless the name has its picture.
func (s shelf) add(name string, file source, small int) error {
	if s[name] == nil {
		s[name] = &slot{}
	}
	place := s[name]
	if place.picture != nil {
		return nil
	}
	pixels, err := file.pixels()
	switch {
	case err != nil:
	case pixels > small:
		place.large = append(place.large, file)
	default:
		place.picture, err = file.open("")
	}
	return err
}
