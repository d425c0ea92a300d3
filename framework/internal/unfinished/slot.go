// Package unfinished keeps the game in progress on the disk as it goes, and finds
// one that an earlier run left. Each running copy of the program has a file of
// its own, and holds its lock.
package unfinished

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/resources"
	"example.com/gridgame/framework/internal/store"
)

const folderName = "Unfinished"

// Slot is one file for a game in progress. It is written beside the game, so a
// slow disk never delays a move.
type Slot struct {
	path   string
	report func(error)
	// lock belongs to the writer while one runs. It is nil while there is no file.
	lock *store.Lock

	mutex   sync.Mutex
	next    *record.Record // nil to remove the file
	due     bool
	writing bool
	idle    sync.WaitGroup
}

// NewSlot returns an empty slot, whose troubles go to report from any goroutine.
func NewSlot(folder resources.Folder, report func(error)) *Slot {
	return &Slot{path: filepath.Join(folder.Path(folderName), record.NewID()+".txt"), report: report}
}

// Keep stores a game, in place of any that has yet to be written.
func (s *Slot) Keep(r record.Record) { s.request(&r) }

// Clear removes the stored game.
func (s *Slot) Clear() { s.request(nil) }

// Close waits for the last write, and leaves the game for the next run.
func (s *Slot) Close() {
	s.idle.Wait()
	if s.lock != nil {
		s.lock.Release()
		s.lock = nil
	}
}

func (s *Slot) request(r *record.Record) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.next, s.due = r, true
	if !s.writing {
		s.writing = true
		s.idle.Go(s.drain)
	}
}

func (s *Slot) drain() {
	// The first wait leaves the cores to the frame that shows the move.
	const rest = 40 * time.Millisecond
	time.Sleep(rest)
	for {
		s.mutex.Lock()
		next, due := s.next, s.due
		s.next, s.due, s.writing = nil, false, due
		s.mutex.Unlock()
		if !due {
			return
		}
		if err := s.write(next); err != nil {
			s.report(fmt.Errorf("the game in progress is not being saved: %w", err))
		}
	}
}

func (s *Slot) write(r *record.Record) error {
	if r == nil {
		s.remove()
		return nil
	}
	if s.lock == nil {
		lock, err := store.TryLock(s.path)
		if err != nil {
			return err
		}
		s.lock = &lock
	}
	return store.Write(s.path, r.Encode())
}

func (s *Slot) remove() {
	if s.lock != nil {
		_ = os.Remove(s.path)
		store.Sweep(s.path)
		s.lock.Remove()
		s.lock = nil
	}
}
