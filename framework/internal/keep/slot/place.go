// Package slot keeps files that each belong to one running copy of the program, such as the
// game in progress. A copy holds the lock of its file, so a file without one was left by a run
// that has ended.
//
// When the resource folder cannot be written, a slot falls back on a spare folder among the
// system's temporary files, where the next run looks too. The package knows no file's contents.
package slot

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

const suffix = ".txt"

// Place is one subfolder of a resource folder, together with its spare.
type Place struct{ own, spare string }

// In returns the place of a resource folder that has a name, such as "Unfinished".
func In(folder resources.Folder, name string) Place {
	absolute, _ := filepath.Abs(string(folder)) // Without a working directory, all folders share a spare.
	root := filepath.Join(os.TempDir(), "gridgame-"+record.Digest([]byte(absolute)))
	return Place{own: folder.Path(name), spare: filepath.Join(root, name)}
}

// New returns a slot that has no file yet. The name of its file will begin with a prefix.
func (p Place) New(prefix string) *Slot { return &Slot{place: p, prefix: prefix} }

// Slots returns one for each file of the place, the latest first. None of them is locked yet.
func (p Place) Slots() (slots []*Slot) {
	var rescued []string
	if p.spareIsPrivate() {
		rescued = store.LatestFirst(p.spare, suffix)
	}
	for _, name := range rescued {
		slots = append(slots, &Slot{place: p, name: name, rescued: true})
	}
	for _, name := range store.LatestFirst(p.own, suffix) {
		if !slices.Contains(rescued, name) {
			slots = append(slots, &Slot{place: p, name: name})
		}
	}
	return slots
}

// private is the mode of a spare folder.
const private fs.FileMode = 0o700

// spareIsPrivate reports whether the spare folder exists and no other user can have filled it.
// Windows gives each user a temporary folder of their own.
func (p Place) spareIsPrivate() bool {
	info, err := os.Lstat(filepath.Dir(p.spare))
	return err == nil && info.IsDir() && (info.Mode().Perm() == private || runtime.GOOS == "windows")
}

func (p Place) makeSpare() bool { return os.MkdirAll(p.spare, private) == nil && p.spareIsPrivate() }

// tidySpare removes the spare folders if they are empty.
func (p Place) tidySpare() {
	_ = os.Remove(p.spare)
	_ = os.Remove(filepath.Dir(p.spare))
}
