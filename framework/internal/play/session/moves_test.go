package session

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAMoveThatChangesNothingIsNeitherCountedNorRefused(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2, 2, 1, 3)
	p.want("*o..", 0)
	if got := p.Scene().Moves; got != 2 {
		t.Errorf("got %d moves", got)
	}
	p.dig(5)
	p.wantRefusal("off the board")
}

func TestClicksAndKeys(t *testing.T) {
	p := sit(t, seat{options: long()})
	p.Click(framework.RightClick, framework.Point{Col: 1})
	p.Click(framework.MiddleClick, framework.Point{Col: 2})
	p.want(".F..........", 0)
	p.Click(framework.LeftClick, framework.Point{Col: 1}) // Digging does nothing, so the next verb has its turn.
	p.Click(framework.LeftClick, framework.Point{Col: 2})
	if !p.Type('5', framework.Point{}) || !p.Type('f', framework.Point{}) || p.Type('x', framework.Point{}) {
		t.Error("want 5 and f to mean something, and x nothing")
	}
	p.want("F.o.o.......", 0)
}

func TestUndoAndRedoOfALosingMove(t *testing.T) {
	p := sit(t, seat{})
	p.Undo()
	p.wantRefusal("no move to undo")
	p.dig(2)
	p.wait(2)
	p.dig(1)
	p.wait(30)
	p.Undo()
	p.wait(1)
	p.want(".o..", 3)
	p.Redo()
	p.wait(30)
	p.want("*o..", 3)
	p.Undo()
	p.dig(3)
	p.Redo()
	p.wantRefusal("no move to redo")
}

func TestAnyWalkOfMovesUndoAndRedoSavesAndOpensAsItWas(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for round := range 20 {
		how := seat{options: framework.Options{"length": "30", "start": strconv.Itoa(round % 2)}}
		how.NoClone = round%4 < 2
		p := sit(t, how)
		actions := []func(){
			p.Undo, p.Undo, p.Redo, func() { p.wait(1) }, func() { p.Pause(); p.wait(1); p.Pause() },
			func() { p.dig(1 + dice.IntN(30)) }, func() { p.dig(1 + dice.IntN(30)) }, func() { p.Play(testgame.Flag(1 + dice.IntN(30))) },
		}
		for range 200 {
			actions[dice.IntN(len(actions))]()
		}
		again := sit(t, seat{load: p.save()})
		again.want(p.board(), int(p.Elapsed()/time.Second))
		if !bytes.Equal(again.Record().Encode(), p.Record().Encode()) {
			t.Fatalf("%+v opens as %+v", p.Record(), again.Record())
		}
	}
}

func TestTheFirstDigChoosesTheStartAndKeepsEarlierFlags(t *testing.T) {
	p := sit(t, seat{options: anywhere()})
	p.Play(testgame.Flag(4))
	p.dig(1)
	p.want("o..F", 0)
	p.push("Restart")
	p.dig(2)
	p.want(".*..", 0)
}

func TestTheFirstDigOutlivesAPauseDuringItsDeal(t *testing.T) {
	p, deals := slow(t, "Deal", seat{options: anywhere()})
	deals.shut()
	p.dig(1)
	p.Pause()
	deals.open()
	p.settle()
	p.wait(5)
	p.Pause()
	p.want("o...", 0)
}

// BenchmarkLongGame times input on a short log and a long one. The game is
// autosaved, as it is for a person, so the first move after an undo copies the log.
func BenchmarkLongGame(b *testing.B) {
	for _, moves := range []int{1000, 100_000} {
		for name, input := range map[string]func(*player){
			"move":          func(p *player) { p.Play(testgame.Flag(2)) },
			"undo":          func(p *player) { p.Undo() },
			"undo and redo": func(p *player) { p.Undo(); p.Redo() },
		} {
			b.Run(fmt.Sprintf("%s/%d", name, moves), func(b *testing.B) {
				p := sit(b, seat{attended: true})
				for b.Loop() {
					if played := p.timeline.Played(); played < moves/2 || played > 2*moves {
						b.StopTimer()
						testgame.Must(b, p.timeline.Seek(min(played, moves)))
						for p.timeline.Played() < moves {
							p.Play(testgame.Flag(2))
						}
						b.StartTimer()
					}
					input(p)
				}
			})
		}
	}
}
