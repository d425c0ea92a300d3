package fynefix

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

// pacer takes input and posted work between the ticks of Fyne's loop, and holds the loop
// still while there is neither.
//
// Left alone, Fyne reads input and draws 60 times a second. A click then waits half a
// tick on average, and an idle game keeps waking. After a doze the tick is overdue, so
// the frame follows the click at once: in 7 ms, against 20 ms without.
type pacer struct {
	// awaitInput handles input, and returns after some or at the timeout. Any goroutine
	// may call interrupt to make it return.
	awaitInput func(timeout time.Duration)
	interrupt  func()
	now        func() time.Time
	awakeUntil time.Time

	mutex     sync.Mutex
	posted    []func()
	listening bool
}

// post runs work on the window's goroutine, and never once its loop has ended. Any
// goroutine may call it.
func (p *pacer) post(work func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.posted = append(p.posted, work)
	// At other times the toolkit may have ended, and must not be called.
	if p.listening {
		p.interrupt()
	}
}

// rest takes up the time from one tick to the next, on the window's goroutine.
func (p *pacer) rest(ticked time.Time, animating bool) {
	if began := p.now(); !animating && !began.Before(p.awakeUntil) {
		p.listen(longestDoze)
		if p.now().Sub(began) < longestDoze {
			p.stayAwake()
		}
	}
	for {
		p.runPosted()
		// Windows rounds a shorter wait down to none.
		left := ticked.Add(frameTime).Sub(p.now())
		if left < time.Millisecond {
			return
		}
		p.listen(left)
	}
}

func (p *pacer) stayAwake() { p.awakeUntil = p.now().Add(settleTime) }

// listen waits for input or posted work.
func (p *pacer) listen(timeout time.Duration) {
	p.mutex.Lock()
	idle := len(p.posted) == 0
	p.listening = idle
	p.mutex.Unlock()
	if idle {
		p.awaitInput(timeout)
	}
	p.mutex.Lock()
	p.listening = false
	p.mutex.Unlock()
}

func (p *pacer) runPosted() {
	p.mutex.Lock()
	posted := p.posted
	p.posted = nil
	p.mutex.Unlock()
	for _, work := range posted {
		work()
		p.stayAwake()
	}
}
