package unfinished

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

// Find returns the latest wanted game that no running copy of the program is playing,
// and the slot that now holds it. The slot is nil if there is none. A file that cannot
// be read is reported, and left as it is.
func Find(folder resources.Folder, report func(error), wanted func(record.Record) bool) (*Slot, record.Record) {
	dir := folder.Path(folderName)
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), ".txt") {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		lock, err := store.TryLock(path)
		if err != nil {
			continue
		}
		r, err := record.Load(path)
		if err == nil && wanted(r) {
			return &Slot{dir: dir, path: path, lock: &lock}, r
		}
		if err == nil {
			lock.Release()
			continue
		}
		lock.Remove()
		if !errors.Is(err, fs.ErrNotExist) {
			report(err)
		}
	}
	return nil, record.Record{}
}
