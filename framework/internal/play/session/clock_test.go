package session

import (
	"testing"
	"time"

	"example.com/gridgame/framework"
)

func TestTheClockRunsFromTheFirstMoveToTheEnd(t *testing.T) {
	p := sit(t, seat{})
	p.wait(5)
	p.want("....", 0)
	p.dig(2)
	p.wait(3)
	p.want(".o..", 3)
	p.dig(3, 4)
	p.wait(9)
	p.want(".ooo", 3)
	if log := p.Record().Log; p.Running() || log[0].At != 0 || log[2].At != 3*time.Second {
		t.Errorf("running %v, with %v", p.Running(), log)
	}
}

func TestPauseStopsTheClockHidesTheBoardAndTakesNoInput(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2, 3)
	p.Undo()
	p.push("Hint")
	p.wait(2)
	p.Pause()
	p.wait(60)
	for _, input := range []func(){func() { p.dig(4) }, p.Undo, p.Redo, func() { p.push("Cheat") }, func() { p.push("Hint") }} {
		input()
		p.wantRefusal("paused")
	}
	p.want("....", 2)
	p.wantMessage("Paused.")
	if reach := p.Reach(framework.LeftClick, framework.Point{}); reach != nil {
		t.Errorf("a click reaches %v", reach)
	}
	p.Pause()
	p.wait(1)
	p.want(".o..", 3)
}

func TestPauseBeforeAndAfterTheGame(t *testing.T) {
	p := sit(t, seat{})
	p.Pause()
	p.Pause()
	p.wait(5)
	p.dig(1)
	p.want("*...", 0)
	p.Pause()
	p.wantRefusal("nothing to pause")
}
