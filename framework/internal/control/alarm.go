package control

import (
	"slices"
	"time"

	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/play/action"
)

// alarm wakes the controller when the view next changes by itself. While nothing does, nothing
// wakes the program.
type alarm struct {
	// due is when it rings, or zero.
	due    time.Time
	cancel func() bool
}

func (a *alarm) stop() {
	if a.cancel != nil {
		a.cancel()
	}
	*a = alarm{}
}

func (c *Controller) setAlarm() {
	now := c.config.Now()
	due := c.nextChange(now)
	// The clock is read to the millisecond, so one moment is not always found alike.
	const slack = 10 * time.Millisecond
	if !due.IsZero() && !c.alarm.due.IsZero() && c.alarm.due.Before(due.Add(slack)) {
		return
	}
	c.alarm.stop()
	if !due.IsZero() {
		c.alarm = alarm{due: due, cancel: c.config.After(due.Sub(now), func() { c.post(c.tick) })}
	}
}

// nextChange returns when the view next changes by itself, or zero for never.
func (c *Controller) nextChange(now time.Time) time.Time {
	var times []time.Time
	if c.front.Features.Has(action.Screen) && c.stray.shields(now) {
		times = append(times, c.stray.clicksUntil)
	}
	if timed, ok := c.stack.Top().(mode.Timed); ok {
		times = append(times, timed.Due(now))
	}
	if c.jobs.Busy() {
		times = append(times, now.Add(time.Second/10)) // Its progress is shown.
	}
	times = slices.DeleteFunc(times, time.Time.IsZero)
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

func (c *Controller) tick() {
	c.alarm = alarm{}
	if timed, ok := c.stack.Top().(mode.Timed); ok && !c.closed {
		timed.Tick()
	}
}
