// Package pictures loads a plugin's pieces and background, and draws them at any
// size. It knows no toolkit.
package pictures

import (
	"io/fs"
	"os"
	"runtime/debug"
	"strings"
	"sync"

	"example.com/gridgame/framework/internal/keep/resources"
)

// Set holds the pictures of one game. Small ones are decoded as their folder is read, and a
// large one only once it is asked for. One goroutine owns a Set.
type Set struct {
	roots []root
	// pieces is by variant, where "" holds the ordinary ones.
	pieces     map[string]shelf
	background *slot
	courier    Courier
	// decoding keeps two large pictures from being in memory at once.
	decoding sync.Mutex
}

// Courier lets a Set decode large pictures beside its owner, who goes on without them.
type Courier struct {
	// Post runs work on the owner's goroutine, later.
	Post func(work func())
	// Arrived is posted when a picture is ready, or with an error for each that is left out.
	Arrived func(problems []error)
	// Cache keeps huge pictures, shrunk, from one run to the next.
	Cache Cache
}

// Load reads the folder's pictures, and takes those it lacks from the built-in
// copy, which may be nil. It returns an error for each file that it sees it cannot use.
func Load(dir string, builtin fs.FS) (*Set, []error) {
	s := &Set{roots: []root{{os.DirFS(dir), dir}}}
	if builtin != nil && !resources.Folder(dir).Is(builtin) {
		s.roots = append(s.roots, root{builtin, resources.PathIn(builtin, ".", "built-in")})
	}
	pieces, problems := stock(s.roots, pieceFolder(""))
	backgrounds, more := stock(s.roots, backgroundFolder())
	s.pieces, s.background = map[string]shelf{"": pieces}, backgrounds[backgroundName]
	return s, append(problems, more...)
}

// HasPiece reports whether a resource folder, which may be nil, holds a usable
// picture of the named piece.
func HasPiece(files fs.FS, name string) bool {
	if files == nil {
		return false
	}
	only := pieceFolder("")
	only.name = strings.ToLower(name)
	found, _ := stock([]root{{files: files}}, only)
	return new(Set).pictureIn(found[only.name]) != nil
}

// Employ hands large pictures to a courier. Without one, whoever asks for such a picture waits
// for it, and hears of no trouble.
func (s *Set) Employ(c Courier) { s.courier = c }

// Piece returns the named piece, or nil. A variant is a subfolder whose pieces come first.
func (s *Set) Piece(variant, name string) Picture {
	if s.pieces[variant] == nil {
		var problems []error
		s.pieces[variant], problems = stock(s.roots, pieceFolder(variant))
		if len(problems) > 0 && s.courier.Post != nil {
			s.courier.Post(func() { s.courier.Arrived(problems) })
		}
	}
	name = strings.ToLower(name)
	if picture := s.pictureIn(s.pieces[variant][name]); picture != nil {
		return picture
	}
	return s.pictureIn(s.pieces[""][name])
}

// Background returns nil if the game has none.
func (s *Set) Background() Picture { return s.pictureIn(s.background) }

// HasLargeBackground reports whether asking for the background would start slow work.
func (s *Set) HasLargeBackground() bool { return s.background != nil && len(s.background.large) > 0 }

// pictureIn returns what a slot has for now, and sends for anything better.
func (s *Set) pictureIn(place *slot) Picture {
	if place == nil {
		return nil
	}
	large, standIn, c := place.large, place.picture, s.courier
	place.large = nil
	switch {
	case len(large) == 0:
	case c.Post == nil:
		place.picture, _ = firstUsable(large, standIn, c.Cache)
	default:
		go func() {
			s.decoding.Lock()
			defer s.decoding.Unlock()
			picture, problems := firstUsable(large, standIn, c.Cache)
			c.Post(func() {
				place.picture = picture
				c.Arrived(problems)
			})
			debug.FreeOSMemory()
		}()
	}
	return place.picture
}

func firstUsable(files []source, otherwise Picture, cache Cache) (_ Picture, problems []error) {
	for _, file := range files {
		picture, err := file.open(cache)
		if err == nil {
			return picture, problems
		}
		problems = append(problems, file.leftOut(err))
	}
	return otherwise, problems
}
