package control

import (
	"context"
	"time"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/job"
)

// errand is a slot for slow work that the player has asked for, and whose failure is a
// refusal.
type errand struct {
	jobs *job.Runner
	talk *talk
	slot job.Slot
}

// doing returns the usual spec of an errand.
func doing(label messages.Text) job.Spec {
	return job.Spec{Label: label, Patience: 60 * time.Millisecond}
}

// run does work in place of the errand's last, and then done, unless work failed.
func run[T any](e *errand, spec job.Spec, work func(context.Context) (T, error), done func(T)) {
	job.Run(e.jobs, &e.slot, spec, work, func(value T, err error) {
		if err != nil {
			e.talk.refuse(err)
			return
		}
		done(value)
	})
}

func (e *errand) cancel() { e.slot.Cancel() }
