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

// Left returns the latest game that no running copy of the program is playing,
// and the slot that now holds it. The slot is nil if there is none. A file that
// cannot be read is reported, and left as it is.
func Left(folder resources.Folder, report func(error)) (*Slot, record.Record) {
	return Find(folder, report, func(record.Record) bool { return true })
}

// Find is Left for the games that are wanted.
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
			slot := NewSlot(folder, report)
			slot.path, slot.lock = path, &lock
			return slot, r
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
