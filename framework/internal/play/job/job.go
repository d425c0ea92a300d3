// Package job is the one way that slow work is done: beside the game, with its progress
// in view, and cancelled on request. It knows no kind of work.
package job

import (
	"context"
	"slices"
	"time"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/progress"
)

// Runner runs the jobs of one player. One goroutine owns it, and gets every result.
type Runner struct {
	// Context returns what each job's own context is made from.
	Context func() context.Context
	// Post runs a function on the goroutine that owns the runner.
	Post func(func())

	running []*job
}

// Slot holds one job at a time: a new one cancels the one before.
type Slot struct{ job *job }

// Spec describes a job.
type Spec struct {
	// Label says what is being done, such as "Dealing…".
	Label messages.Text
	// Patience is how long the job may hold up its caller, so that quick work is over
	// before the next frame and nothing flickers.
	Patience time.Duration
	// Cancelled, if set, is called in place of done if the job is cancelled.
	Cancelled func()
}

type job struct {
	Spec
	runner *Runner
	slot   *Slot
	cancel context.CancelFunc
	meter  progress.Meter
}

// Run does work in place of the job in a slot, and then calls done on the runner's
// goroutine. The result of a job that was cancelled is dropped.
func Run[T any](r *Runner, slot *Slot, spec Spec, work func(context.Context) (T, error), done func(T, error)) {
	slot.Cancel()
	ctx, cancel := context.WithCancel(r.Context())
	j := &job{Spec: spec, runner: r, slot: slot, cancel: cancel}
	slot.job, r.running = j, append(r.running, j)

	result := make(chan func(), 1)
	go func() {
		value, err := work(progress.With(ctx, &j.meter))
		result <- func() {
			if slot.job == j {
				j.end()
				done(value, err)
			}
		}
	}()
	select {
	case deliver := <-result:
		deliver()
	case <-time.After(spec.Patience):
		go func() { r.Post(<-result) }()
	}
}

// Running reports whether the slot's job has yet to deliver.
func (s *Slot) Running() bool { return s.job != nil }

// Cancel ends the slot's job, if it has one.
func (s *Slot) Cancel() {
	if j := s.job; j != nil {
		j.end()
		if j.Cancelled != nil {
			j.Cancelled()
		}
	}
}

func (j *job) end() {
	j.slot.job = nil
	j.cancel()
	j.runner.running = slices.DeleteFunc(j.runner.running, func(other *job) bool { return other == j })
}

// Busy reports whether any job has yet to deliver.
func (r *Runner) Busy() bool { return len(r.running) > 0 }

// Latest returns the label of the job that began last, and how much of it is done, from
// 0 to 1. The runner must be Busy.
func (r *Runner) Latest() (label messages.Text, done float64) {
	j := r.running[len(r.running)-1]
	return j.Label, j.meter.Done()
}

// Cancel ends every job.
func (r *Runner) Cancel() {
	for r.Busy() {
		r.running[0].slot.Cancel()
	}
}
