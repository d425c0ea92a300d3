package gui

import (
	"time"

	"example.com/gridgame/framework"
)

// animate starts the motions of a change, in place of any that are under way. So input is never
// held up: the board it acts on is already the one at their end.
func (b *board) animate(motions []framework.Motion) {
	b.painter.Animate(motions, b.shown)
	b.began = time.Now()
	if len(motions) > 0 && !b.ticking {
		b.tick()
	}
}

// tick asks for frames while there is motion, and then lets the window sleep.
func (b *board) tick() {
	const frameTime = time.Second / 60
	b.ticking = b.painter.Advance(time.Since(b.began))
	if b.ticking {
		time.AfterFunc(frameTime, func() {
			b.post(func() {
				if b.ready {
					b.tick()
					b.paint()
				}
			})
		})
	}
}
