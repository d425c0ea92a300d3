package gui

import (
	"sync"
	"time"
)

const (
	// frameTime is the period of Fyne's loop.
	frameTime = time.Second / 60
	// settleTime keeps the ticks coming after a change, as Fyne may take a few to show it.
	settleTime = 3 * frameTime
	// longestDoze is the most that Fyne's own work, such as a change of theme, has to wait.
	longestDoze = time.Second / 4
)

// pacer listens for input between the ticks of Fyne's loop, and holds the loop still
// while nothing happens.
//
// Left alone, Fyne reads input and draws 60 times a second. A click then waits half a
// tick on average, and an idle game keeps waking. After a doze the tick is overdue, so
// the frame follows the click at once.
type pacer struct {
	// listen handles input, and returns after some or at the timeout. Any goroutine may
	// call interrupt to make it return.
	listen    func(timeout time.Duration)
	interrupt func()
	now       func() time.Time

	mutex      sync.Mutex
	awakeUntil time.Time
	dozing     bool
}

// rest takes up the time from one tick to the next, on the window's goroutine.
func (p *pacer) rest(ticked time.Time, animating bool) {
	if began := p.now(); !animating && p.beginDoze() {
		p.listen(longestDoze)
		p.endDoze()
		if p.now().Sub(began) < longestDoze {
			p.wake()
		}
	}
	// Windows rounds a shorter wait down to none.
	due := ticked.Add(frameTime)
	for left := due.Sub(p.now()); left >= time.Millisecond; left = due.Sub(p.now()) {
		p.listen(left)
	}
}

func (p *pacer) beginDoze() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.dozing = !p.now().Before(p.awakeUntil)
	return p.dozing
}

func (p *pacer) endDoze() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.dozing = false
}

// wake ends a doze, and keeps the ticks coming for a moment. Any goroutine may call it.
func (p *pacer) wake() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.awakeUntil = p.now().Add(settleTime)
	// Outside a doze the toolkit may have ended, and must not be called.
	if p.dozing {
		p.interrupt()
	}
}
