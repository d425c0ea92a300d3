package control

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAReplayStepsLineByLine(t *testing.T) {
	p := launch(t, with{})
	testgame.WantError(t, p.try("next"), "no replay is open")
	p.dig(2, 3)
	testgame.WantError(t, p.try("replay"), "only a finished game")
	p.dig(1)
	for _, step := range [][2]string{
		{"replay", "...."}, {"next", ".o.."}, {"previous", "...."}, {"previous", "...."}, {"next mistake", ".oo."},
		{"first move", "...."}, {"close", "*oo."}, {"review", "*oo."}, {"next mistake", ".oo."}, {"undo", ".oo."},
	} {
		p.say(step[0])
		p.want(step[1], 0)
	}
	if p.View().Replay != nil {
		t.Error("undo left the replay open")
	}
}

func TestOnAScreenAReviewOpensAtTheMistakeAndAReplayPlays(t *testing.T) {
	p := launch(t, with{screen: true})
	p.dig(2)
	p.wait(1)
	p.dig(3, 1)
	p.press("ctrl+r")
	p.wantMessage("A mistake lost the game, at move 3: rash. Next comes move 3: dig at row 1, column 1.")
	p.press("m")
	p.wantMessage("Move 3 of 3, dig at row 1, column 1. Rash on .oo.")
	if v := p.View(); !strings.HasPrefix(v.Banner.Text, "Up next: Move 3") || len(v.Scene.Touches.Places) != 1 {
		t.Errorf("the banner says %q, over the marks %v", v.Banner.Text, v.Scene.Touches)
	}
	p.say("replay")
	p.wait(1)
	p.want(".o..", 0)
	p.press(input.Space, "3")
	p.wait(9)
	p.want(".o..", 0)
	p.press(input.Escape)
	p.want("*oo.", 1)
}

func TestASlowReviewShowsProgressAndGivesWayToAnySignal(t *testing.T) {
	for signal, quits := range map[os.Signal]bool{os.Interrupt: false, syscall.SIGTERM: true, syscall.SIGHUP: true} {
		p, judge := slow(t, "Judge", with{person: true})
		p.dig(2, 1)
		p.finish()
		judge.shut()
		p.say("review")
		p.until(func() bool { return p.View().Replay != nil })
		p.wantMessage("Judging the moves…")
		p.Signal(signal)
		if p.View().Quit != quits || !quits && p.Busy() {
			t.Errorf("after %v the view is %+v", signal, p.View())
		}
		judge.open()
	}
}
