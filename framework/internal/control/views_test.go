package control

import (
	"errors"
	"testing"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAdviceLastsUntilThePositionChanges(t *testing.T) {
	p := launch(t, with{})
	for _, change := range []func(){func() { p.dig(2) }, p.undo, p.redo, func() { p.push("New Game") }} {
		p.push("Hint")
		p.wantMessage("Hint on " + p.board())
		change()
		p.wantMessage("")
	}
}

func TestSlowAdviceOnAnOldPositionIsNeverShown(t *testing.T) {
	for _, change := range []func(*player){
		func(p *player) { p.dig(3) }, (*player).undo, func(p *player) { p.push("Restart") }, func(p *player) { p.push("New Game") },
	} {
		p, hints := slow(t, "Hint", with{})
		p.dig(2)
		hints.shut()
		p.push("Hint")
		p.wantMessage("Thinking…")
		change(p)
		p.finish()
		hints.open()
		(<-p.posted)()
		p.wantMessage("")
	}
}

func TestTheWatcherAnswersOnlyForThePositionInView(t *testing.T) {
	p, answers := slow(t, "Watch", with{})
	p.push("Watch")
	p.finish()
	p.wantMessage("Watch on ....")
	answers.shut()
	p.dig(2)
	<-answers.reached
	p.dig(3)
	p.wantMessage("Thinking…")
	answers.open()
	(<-p.posted)()
	(<-p.posted)()
	p.wantMessage("Watch on .oo.")
	p.push("Watch")
	p.undo()
	p.wantMessage("")
}

func TestALossIsJudgedOnThePositionBeforeItAndIsNoAid(t *testing.T) {
	for _, noClone := range []bool{false, true} {
		p := launch(t, with{Config: testgame.Config{NoClone: noClone}})
		p.dig(2, 1)
		p.wantMessage("Rash on .o..")
		p.push("Hint")
		p.wantMessage("Rash on .o..")
		testgame.WantError(t, errors.Join(p.refused...), "the game is over")
		if p.recorder.Standing() != record.Clean {
			t.Errorf("it is %v", p.recorder.Standing())
		}
	}
}

func TestCheatShowsTheBoardAndCoversItAgain(t *testing.T) {
	p := launch(t, with{})
	p.push("Cheat")
	p.dig(2)
	p.want("*ooo", 0)
	p.push("Cheat")
	p.want(".o..", 0)
}
