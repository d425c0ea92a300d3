// Package unfinished keeps the game in progress on the disk as it goes, and finds
// one that an earlier run left. Each running copy of the program has a file of
// its own, and holds its lock.
package unfinished

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
)

const folderName = "Unfinished"

// Slot is one file for a game in progress. It is written beside the game, so a
// slow disk never delays a move.
type Slot struct {
	dir    string
	report func(error)
	// path and lock belong to the writer while one runs. The lock is nil while
	// there is no file.
	path string
	lock *store.Lock

	mutex   sync.Mutex
	next    *record.Record // nil to remove the file
	due     bool
	writing bool
	idle    sync.WaitGroup
	// hurry is closed to cut the writer's rests short.
	hurry chan struct{}
}

// NewSlot returns an empty slot, whose troubles go to report from any goroutine.
func NewSlot(folder resources.Folder, report func(error)) *Slot {
	return &Slot{dir: folder.Path(folderName), report: report, hurry: make(chan struct{})}
}

// Keep stores a game, in place of any that has yet to be written.
func (s *Slot) Keep(r record.Record) { s.request(&r) }

// Clear removes the stored game.
func (s *Slot) Clear() { s.request(nil) }

// Close waits for the last write, and leaves the game for the next run.
func (s *Slot) Close() {
	close(s.hurry)
	s.idle.Wait()
	s.hurry = make(chan struct{})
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
	// The first rest leaves the cores to the frame that shows the move. The later
	// ones keep a long game, whose file is slow to write, from taking a whole core.
	const shortestRest, longestRest, restPerWrite = 40 * time.Millisecond, time.Second, 4
	for rest := shortestRest; ; {
		select {
		case <-time.After(rest):
		case <-s.hurry:
		}
		s.mutex.Lock()
		next, due := s.next, s.due
		s.next, s.due, s.writing = nil, false, due
		s.mutex.Unlock()
		if !due {
			return
		}
		began := time.Now()
		if err := s.write(next); err != nil {
			s.report(fmt.Errorf("the game in progress is not being saved: %w", err))
		}
		rest = min(max(restPerWrite*time.Since(began), shortestRest), longestRest)
	}
}

func (s *Slot) write(r *record.Record) error {
	if r == nil {
		s.remove()
		return nil
	}
	if s.lock == nil {
		s.path = cmp.Or(s.path, filepath.Join(s.dir, record.NewID()+".txt"))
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
		// Another copy may still have the old lock open, so its name is not used again.
		s.path, s.lock = "", nil
	}
}
