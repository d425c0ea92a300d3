package slot

import (
	"errors"
	"os"
	"path/filepath"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
)

// Slot is one file of a place. One goroutine at a time may use it.
type Slot struct {
	place Place
	// name is empty until the first write, which makes it from the prefix.
	name, prefix string
	// rescued is true while the latest contents are in the spare folder.
	rescued bool
	// Each lock is nil unless it is held.
	ownLock, spareLock *store.Lock
}

// Name returns the name of the slot's file.
func (s *Slot) Name() string { return s.name }

// Path returns where the latest contents are.
func (s *Slot) Path() string {
	if s.rescued {
		return s.sparePath()
	}
	return s.ownPath()
}

// Rescued reports whether that is in the spare folder.
func (s *Slot) Rescued() bool { return s.rescued }

func (s *Slot) ownPath() string   { return filepath.Join(s.place.own, s.name) }
func (s *Slot) sparePath() string { return filepath.Join(s.place.spare, s.name) }

// Take locks the slot's file, and returns false if a running copy of the program has it. A file
// in a folder that takes no lock counts as free.
func (s *Slot) Take() bool {
	err := lock(&s.ownLock, s.ownPath())
	if s.rescued && !errors.Is(err, store.ErrLocked) {
		err = lock(&s.spareLock, s.sparePath())
	}
	if errors.Is(err, store.ErrLocked) {
		s.Release()
		return false
	}
	return true
}

func lock(held **store.Lock, path string) error {
	if *held != nil {
		return nil
	}
	taken, err := store.TryLock(path)
	if err == nil {
		*held = &taken
	}
	return err
}

// Read returns the slot's contents.
func (s *Slot) Read() ([]byte, error) { return store.ReadPlain(s.Path(), store.MaxFile) }

// Write replaces the slot's contents. If the resource folder refuses them it returns why, after
// it has tried the spare folder.
func (s *Slot) Write(data []byte) error {
	if s.name == "" {
		s.name = s.prefix + record.NewID() + suffix
	}
	err := write(&s.ownLock, s.ownPath(), data)
	if err == nil {
		s.removeSpare()
	} else if s.place.makeSpare() && write(&s.spareLock, s.sparePath(), data) == nil {
		s.rescued = true
	}
	return err
}

func write(held **store.Lock, path string, data []byte) error {
	if err := lock(held, path); err != nil {
		return err
	}
	return store.Write(path, data)
}

// Remove removes the files whose locks the slot holds.
func (s *Slot) Remove() {
	remove(&s.ownLock, s.ownPath())
	s.removeSpare()
	// Another copy may still have the old lock open, so its name is not used again.
	s.name = ""
}

func (s *Slot) removeSpare() {
	if s.spareLock != nil {
		remove(&s.spareLock, s.sparePath())
		s.place.tidySpare()
	}
	s.rescued = false
}

func remove(held **store.Lock, path string) {
	if *held != nil {
		_ = os.Remove(path)
		store.Sweep(path)
		(*held).Remove()
		*held = nil
	}
}

// Release leaves the file for another run. The lock of a file that is gone is tidied away.
func (s *Slot) Release() {
	release(&s.ownLock, s.ownPath())
	release(&s.spareLock, s.sparePath())
}

func release(held **store.Lock, path string) {
	if *held == nil {
		return
	}
	if _, err := os.Lstat(path); err == nil {
		(*held).Release()
	} else {
		(*held).Remove()
	}
	*held = nil
}
