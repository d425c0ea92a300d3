// Package task runs slow work that the player has asked for, such as opening a file. While it
// runs the player sees its label and can cancel it, and its failure is a refusal.
package task

import (
	"context"
	"time"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/job"
)

// Slot holds one task at a time: a new one cancels the one before.
type Slot struct {
	jobs   *job.Runner
	refuse func(error)
	slot   job.Slot
}

// NewSlot returns a slot whose failures go to refuse.
func NewSlot(jobs *job.Runner, refuse func(error)) *Slot { return &Slot{jobs: jobs, refuse: refuse} }

// Another returns a new slot that runs its tasks as this one does.
func (s *Slot) Another() *Slot { return NewSlot(s.jobs, s.refuse) }

// Doing returns the usual spec of a task, with a label such as "Dealing…". Work that takes
// less than a few frames is waited for, so that its label does not flicker.
func Doing(label messages.Text) job.Spec {
	return job.Spec{Label: label, Patience: 60 * time.Millisecond}
}

// Run does work on another goroutine, and then calls done on the controller's, unless work failed.
func Run[T any](s *Slot, spec job.Spec, work func(context.Context) (T, error), done func(T)) {
	Try(s, spec, work, func(value T, err error) {
		if err != nil {
			s.refuse(err)
			return
		}
		done(value)
	})
}

// Try is Run for a caller that deals with a failure itself.
func Try[T any](s *Slot, spec job.Spec, work func(context.Context) (T, error), done func(T, error)) {
	job.Run(s.jobs, &s.slot, spec, work, done)
}

// Running reports whether the slot's task has yet to deliver.
func (s *Slot) Running() bool { return s.slot.Running() }

// Cancel ends the slot's task, if it has one.
func (s *Slot) Cancel() { s.slot.Cancel() }
