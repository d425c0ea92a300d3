package control

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAMoveThatChangesNothingIsNeitherCountedNorRefused(t *testing.T) {
	p := launch(t, with{})
	p.dig(2, 2, 1, 3)
	p.want("*o..", 0)
	if got := p.View().Scene.Moves; got != 2 {
		t.Errorf("got %d moves", got)
	}
	p.dig(5)
	p.wantRefusal("off the board")
}

func TestClicksAndKeys(t *testing.T) {
	p := launch(t, with{options: long()})
	click := func(button framework.Click, col int) {
		p.Point(framework.Point{Col: col}, true)
		p.Down(button)
		p.Up(button)
	}
	click(framework.RightClick, 1)
	click(framework.MiddleClick, 2)
	p.want(".F..........", 0)
	click(framework.LeftClick, 1) // Digging does nothing, so the next verb has its turn.
	click(framework.LeftClick, 2)
	p.press("home", "5", "f", "x")
	p.want("F.o.o.......", 0)
}

func TestUndoAndRedoOfALosingMove(t *testing.T) {
	p := launch(t, with{})
	p.undo()
	p.wantRefusal("no move to undo")
	p.dig(2)
	p.wait(2)
	p.dig(1)
	p.wait(30)
	p.undo()
	p.wait(1)
	p.want(".o..", 3)
	p.redo()
	p.wait(30)
	p.want("*o..", 3)
	p.undo()
	p.dig(3)
	p.redo()
	p.wantRefusal("no move to redo")
}

func TestAnyWalkOfMovesUndoAndRedoSavesAndOpensAsItWas(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for round := range 20 {
		how := with{options: framework.Options{"length": "30", "start": strconv.Itoa(round % 2)}}
		how.NoClone = round%4 < 2
		p := launch(t, how)
		actions := []func(){
			p.undo, p.undo, p.redo, func() { p.wait(1) }, func() { p.pause(); p.wait(1); p.pause() },
			func() { p.dig(1 + dice.IntN(30)) }, func() { p.dig(1 + dice.IntN(30)) }, func() { p.move(testgame.Flag(1 + dice.IntN(30))) },
		}
		for range 200 {
			actions[dice.IntN(len(actions))]()
		}
		p.refused = nil
		again := launch(t, with{load: p.save()})
		again.want(p.board(), int(p.session.Elapsed()/time.Second))
		if !bytes.Equal(again.recorder.Record().Encode(), p.recorder.Record().Encode()) {
			t.Fatalf("%+v opens as %+v", p.recorder.Record(), again.recorder.Record())
		}
	}
}

func TestTheFirstDigChoosesTheStartAndKeepsEarlierFlags(t *testing.T) {
	p := launch(t, with{options: anywhere()})
	p.move(testgame.Flag(4))
	p.dig(1)
	p.want("o..F", 0)
	p.push("Restart")
	p.dig(2)
	p.want(".*..", 0)
}

func TestTheFirstDigOutlivesAPauseDuringItsDeal(t *testing.T) {
	p, deals := slow(t, "Deal", with{options: anywhere()})
	deals.shut()
	p.dig(1)
	p.pause()
	deals.open()
	p.finish()
	p.wait(5)
	p.pause()
	p.want("o...", 0)
}
