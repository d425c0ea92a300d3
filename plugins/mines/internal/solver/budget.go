package solver

import (
	"context"
	"errors"
)

// ErrTooHard reports a position that cannot be counted within the budget of work
// and memory. It depends on the position alone, never on the machine.
var ErrTooHard = errors.New("the position is too hard to count exactly")

const (
	// maxSteps is the budget. A step is about one multiplication and addition.
	maxSteps = 1 << 29
	// storeSteps is the charge for keeping about 32 bytes, so that the one budget
	// also holds memory to a few hundred megabytes.
	storeSteps = 64
	// pollSteps is the most work between two looks at the context.
	pollSteps = 1 << 16
)

// budget meters work, and notices when it is no longer wanted.
type budget struct {
	ctx      context.Context
	limit    int
	spent    int
	nextPoll int
}

// spend charges for work that is about to be done.
func (b *budget) spend(steps int) error {
	b.spent += steps
	if b.spent < b.nextPoll {
		return nil
	}
	return b.poll()
}

func (b *budget) poll() error {
	if err := b.ctx.Err(); err != nil {
		return err
	}
	if b.spent > b.limit {
		return ErrTooHard
	}
	b.nextPoll = min(b.spent+pollSteps, b.limit)
	return nil
}
