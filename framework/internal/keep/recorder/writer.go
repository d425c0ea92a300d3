package recorder

import (
	"context"
	"sync"
	"time"
)

const (
	// A rest after each write keeps a long game, whose file is slow to write, from taking
	// a whole core.
	longestRest, restPerWrite = time.Second, 4
	// lockPatience is how long one attempt waits for another copy of the program.
	lockPatience = time.Second
)

// writer keeps one file up to date beside the game, so that no move waits for the disk.
// After a failure it tries again until it succeeds, and meanwhile has an outage.
type writer struct {
	write func(context.Context) error
	// changed is called, on any goroutine, when an outage begins or ends.
	changed func()
	// delay is the least time from a request to its write.
	delay time.Duration

	// attempting is held for each write.
	attempting sync.Mutex
	mutex      sync.Mutex
	due        bool
	timer      *time.Timer
	rest       time.Duration
	outage     error
	closed     bool
}

// request asks for a write soon.
func (w *writer) request() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.due = true
	w.schedule()
}

// schedule sets the timer, if it is needed. The caller holds the mutex.
func (w *writer) schedule() {
	if !w.due || w.timer != nil || w.closed {
		return
	}
	w.timer = time.AfterFunc(max(w.rest, w.delay), func() {
		_ = w.flush() // The outage holds the error.
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.timer = nil
		w.schedule()
	})
}

// flush writes what is due, and returns once that is done or has failed.
func (w *writer) flush() error {
	w.attempting.Lock()
	defer w.attempting.Unlock()
	w.mutex.Lock()
	due := w.due && !w.closed
	w.due = false
	w.mutex.Unlock()
	if !due {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	began := time.Now()
	err := w.write(ctx)
	w.attempted(err, time.Since(began))
	return err
}

func (w *writer) attempted(err error, took time.Duration) {
	w.mutex.Lock()
	changed := (err == nil) != (w.outage == nil)
	w.outage, w.rest = err, min(restPerWrite*took, longestRest)
	if err != nil {
		w.due, w.rest = true, longestRest
		w.schedule()
	}
	w.mutex.Unlock()
	if changed {
		w.changed()
	}
}

// close makes a last attempt, and no more after it.
func (w *writer) close() {
	_ = w.flush() // The outage holds the error.
	w.attempting.Lock()
	defer w.attempting.Unlock()
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.closed = true
}

// failure returns why the latest write failed, or nil.
func (w *writer) failure() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.outage
}
