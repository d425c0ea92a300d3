package fynefix

import (
	"slices"
	"testing"
	"time"
)

// pacedLoop is Fyne's loop on a clock that only waiting moves.
type pacedLoop struct {
	pacer
	t     *testing.T
	clock time.Time
	// waits are the timeouts of the latest rest.
	waits      []time.Duration
	interrupts int
	// event, if set, happens eventAfter into the next wait, and ends it.
	event      func()
	eventAfter time.Duration
}

func newPacedLoop(t *testing.T) *pacedLoop {
	l := &pacedLoop{t: t, clock: time.Unix(0, 0)}
	l.now = func() time.Time { return l.clock }
	l.interrupt = func() { l.interrupts++ }
	l.awaitInput = func(timeout time.Duration) {
		l.waits = append(l.waits, timeout)
		if event := l.event; event != nil {
			l.clock, l.event = l.clock.Add(l.eventAfter), nil
			event()
			return
		}
		l.clock = l.clock.Add(timeout)
	}
	return l
}

func (l *pacedLoop) tickWaits(animating bool, want ...time.Duration) {
	l.t.Helper()
	l.waits = nil
	l.rest(l.clock, animating)
	if !slices.Equal(l.waits, want) {
		l.t.Fatalf("it waited for %v, want %v", l.waits, want)
	}
}

func (l *pacedLoop) settlesThenDozes() {
	l.t.Helper()
	for range settleTime / frameTime {
		l.tickWaits(false, frameTime)
	}
	l.tickWaits(false, longestDoze)
}

func TestIdleWindowDozesUnlessItAnimates(t *testing.T) {
	l := newPacedLoop(t)
	l.tickWaits(false, longestDoze)
	l.tickWaits(false, longestDoze)
	l.tickWaits(true, frameTime)
}

func TestInputDuringADozeGetsItsFrameAtOnce(t *testing.T) {
	l := newPacedLoop(t)
	l.event, l.eventAfter = func() {}, 100*time.Millisecond
	l.tickWaits(false, longestDoze)
	l.settlesThenDozes()
}

func TestInputIsHeardUntilTheNextTick(t *testing.T) {
	l := newPacedLoop(t)
	l.event, l.eventAfter = func() {}, 5*time.Millisecond
	l.tickWaits(false, longestDoze, frameTime-l.eventAfter)
}

func TestPostedWorkEndsADoze(t *testing.T) {
	l, ran := newPacedLoop(t), 0
	l.event, l.eventAfter = func() { l.post(func() { ran++ }) }, 100*time.Millisecond
	l.tickWaits(false, longestDoze)
	if ran != 1 || l.interrupts != 1 {
		t.Fatalf("the work ran %d times after %d interrupts, want 1 and 1", ran, l.interrupts)
	}
	l.settlesThenDozes()
}

func TestWorkPostedDuringASlowFrameWaitsForNoDoze(t *testing.T) {
	l, ran := newPacedLoop(t), 0
	l.post(func() { ran++ })
	l.clock = l.clock.Add(time.Second)
	l.tickWaits(false, frameTime)
	if ran != 1 || l.interrupts != 0 {
		t.Fatalf("the work ran %d times after %d interrupts, want 1 and 0", ran, l.interrupts)
	}
}
