package control

import (
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/input"
)

func TestTheClockRunsFromTheFirstMoveToTheEnd(t *testing.T) {
	p := launch(t, with{})
	p.wait(5)
	p.want("....", 0)
	p.dig(2)
	p.wait(3)
	p.want(".o..", 3)
	p.dig(3, 4)
	p.wait(9)
	p.want(".ooo", 3)
	if log := p.recorder.Record().Log; p.session.Running() || log[0].At != 0 || log[2].At != 3*time.Second {
		t.Errorf("running %v, with %v", p.session.Running(), log)
	}
}

func TestPauseStopsTheClockHidesTheBoardAndTakesNoInput(t *testing.T) {
	p := launch(t, with{})
	p.dig(2, 3)
	p.undo()
	p.push("Hint")
	p.wait(2)
	p.pause()
	p.wait(60)
	p.Point(framework.Point{}, true)
	for _, input := range []func(){func() { p.dig(4) }, p.undo, p.redo, func() { p.push("Cheat") }, func() { p.push("Hint") }} {
		input()
		p.wantRefusal("paused")
	}
	p.want("....", 2)
	p.wantMessage("Paused.")
	if touches := p.View().Scene.Touches; len(touches) > 0 {
		t.Errorf("the hands touch %v", touches)
	}
	p.pause()
	p.wait(1)
	p.want(".o..", 3)
}

func TestPauseBeforeAndAfterTheGame(t *testing.T) {
	p := launch(t, with{})
	p.pause()
	p.pause()
	p.wait(5)
	p.dig(1)
	p.want("*...", 0)
	p.pause()
	p.wantRefusal("nothing to pause")
}

func TestWhateverCoversTheBoardStopsTheClockAndHidesIt(t *testing.T) {
	for _, cover := range []string{"help", "scores", "statistics", "preferences", "select game", "about", "save game", "load game"} {
		p := launch(t, with{screen: true})
		p.dig(2)
		p.wait(3)
		p.say(cover)
		p.wait(60)
		p.want("....", 3)
		p.press(input.Escape)
		p.wait(1)
		p.want(".o..", 4)
	}
}

func TestASheetDoesNotEndThePlayersOwnPause(t *testing.T) {
	p := launch(t, with{screen: true})
	p.dig(2)
	p.press("ctrl+p", "f1", input.Escape)
	p.wantMessage("Paused.")
	p.press("ctrl+p")
	p.want(".o..", 0)
}

func TestOnlyARunningClockWakesTheProgram(t *testing.T) {
	p := launch(t, with{screen: true})
	for i, step := range []func(){func() { p.press("right") }, func() { p.dig(2) }, func() { p.wait(1) }, p.pause} {
		step()
		if want := []time.Duration{0, time.Second, time.Second, 0}[i]; p.wakeIn != want {
			t.Errorf("after step %d the alarm is in %v, want %v", i+1, p.wakeIn, want)
		}
	}
}
