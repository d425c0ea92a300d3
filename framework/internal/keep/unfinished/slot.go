// Package unfinished keeps the game in progress on the disk, and finds one that an
// earlier run left. Each running copy of the program has a file of its own, and holds
// its lock.
package unfinished

import (
	"cmp"
	"os"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

const folderName = "Unfinished"

// Slot is one file for a game in progress. One goroutine at a time may use it.
type Slot struct {
	dir, path string
	// lock is nil while the slot holds no file, or one in a folder that takes no lock.
	lock *store.Lock
}

// NewSlot returns an empty slot.
func NewSlot(folder resources.Folder) *Slot { return &Slot{dir: folder.Path(folderName)} }

// Write stores a game, in place of the one before.
func (s *Slot) Write(r record.Record) error {
	if s.lock == nil {
		s.path = cmp.Or(s.path, filepath.Join(s.dir, record.NewID()+".txt"))
		if err := s.take(); err != nil {
			return err
		}
	}
	return store.Write(s.path, r.Encode())
}

// take takes the lock of the slot's file.
func (s *Slot) take() error {
	lock, err := store.TryLock(s.path)
	if err == nil {
		s.lock = &lock
	}
	return err
}

// Remove removes the stored game.
func (s *Slot) Remove() {
	if s.lock != nil {
		_ = os.Remove(s.path)
		store.Sweep(s.path)
		s.lock.Remove()
		// Another copy may still have the old lock open, so its name is not used again.
		s.path, s.lock = "", nil
	}
}

// Release leaves the game for the next run.
func (s *Slot) Release() {
	if s.lock != nil {
		s.lock.Release()
		s.lock = nil
	}
}
