package session

import (
	"context"
	"time"

	"example.com/gridgame/framework/internal/play/progress"
)

// job is slow work that runs beside the session.
type job struct {
	cancel context.CancelFunc
	meter  progress.Meter
	over   bool
}

// running reports whether a job, which may be nil, has yet to deliver.
func (j *job) running() bool { return j != nil && !j.over }

// stop cancels a job, which may be nil. Its result is dropped.
func (j *job) stop() {
	if j != nil {
		j.over = true
		j.cancel()
	}
}

// run does work beside the session, in place of the job in slot, and then calls
// done on the session's goroutine. It waits for as long as patience, so that
// quick work is over before the next frame and nothing flickers.
func run[T any](s *Session, slot **job, patience time.Duration, work func(context.Context) (T, error), done func(T, error)) {
	(*slot).stop()
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel}
	*slot = j

	result := make(chan func(), 1)
	go func() {
		value, err := work(progress.With(ctx, &j.meter))
		result <- func() {
			if j.running() {
				j.stop()
				done(value, err)
			}
		}
	}()
	var impatient <-chan time.Time
	if s.manner.Post != nil {
		impatient = time.After(patience)
	}
	select {
	case deliver := <-result:
		deliver()
	case <-impatient:
		go func() { s.manner.Post(<-result) }()
		s.front.Changed()
	}
}

// Busy reports whether slow work has yet to hand back its result.
func (s *Session) Busy() bool {
	return s.dealing.running() || s.views.advising.running() || s.views.watching.running()
}
