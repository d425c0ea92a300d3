package control

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/testgame"
)

func (p *player) wantTitle(want string) {
	p.t.Helper()
	if got := p.View().Title; got != want {
		p.t.Fatalf("the title is %q, want %q", got, want)
	}
}

func TestNumbers(t *testing.T) {
	p := launch(t, with{number: 20})
	p.push("Easy")
	p.push("Restart")
	p.wantTitle("Dig – game 20 (easy)")
	p.push("New Game")
	p.wantTitle("Dig – game 1")
	p.pick(21)
	p.wantRefusal("want a number from 1 to 20")
	p.wantTitle("Dig – game 1")
}

func TestALaunchStartsOnABoardNotYetPlayedWhileThereIsOne(t *testing.T) {
	p := launch(t, with{number: random, Config: testgame.Config{NoBoards: true}})
	for number := 1; number <= 20; number++ {
		p.wantTitle(fmt.Sprint("Dig – game ", number))
		p.dig(1, 2, 3, 4)
		p = p.relaunch()
	}
	p.wantTitle("Dig – game 1")
}

func TestALaunchPassesOverANumberWhoseBoardHasBeenSeen(t *testing.T) {
	tenAlike := func(p *framework.Plugin) {
		deal := p.Deal
		p.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
			setup.Number = (setup.Number + 9) / 10
			return deal(ctx, setup)
		}
	}
	p := launch(t, with{number: random, change: tenAlike})
	p.dig(2)
	p.quit()
	launch(t, with{dir: p.dir(), number: random, change: tenAlike}).wantTitle("Dig – game 11")
}

func TestAPersonIsAskedBeforeLosingTenMoves(t *testing.T) {
	other := launch(t, with{number: 2}).save()
	for name, leave := range map[string]func(*player){
		"New Game": func(p *player) { p.push("New Game") },
		"Restart":  func(p *player) { p.push("Restart") },
		"Easy":     func(p *player) { p.push("Easy") },
		"Select":   func(p *player) { p.pick(7) },
		"Open":     func(p *player) { p.open(other) },
		"size":     func(p *player) { testgame.Must(t, p.choose(framework.Options{"length": "5"})) },
	} {
		for _, c := range []struct {
			moves         int
			person, asked bool
		}{{9, true, false}, {10, true, true}, {10, false, false}, {11, true, false}} {
			p := launch(t, with{options: long(), person: c.person})
			p.dig([]int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}[:c.moves]...) // The eleventh wins.
			p.declineScore()
			leave(p)
			if asked, kept := p.asked(), p.View().Scene.Moves > 0; asked != c.asked || kept != c.asked {
				t.Fatalf("%s, %+v: asked %v, kept %v", name, c, asked, kept)
			}
			if c.asked {
				p.say("yes")
				if p.View().Scene.Moves > 0 {
					t.Errorf("%s: the game stays after a yes", name)
				}
			}
		}
	}
}

func TestASlowDealShowsProgressAndCostsNoTime(t *testing.T) {
	p, deals := slow(t, "Deal", with{options: anywhere()})
	deals.shut()
	p.dig(1)
	<-deals.reached
	p.wait(8)
	if work := p.View().Work; *work != (view.Work{Label: "Dealing… 50%", Done: 0.5}) {
		t.Errorf("got %+v", work)
	}
	p.dig(3)
	p.wantRefusal("being dealt")
	deals.open()
	p.finish()
	p.want("o...", 0)
}

func TestADealOnTheSpotCostsNoTimeEither(t *testing.T) {
	how := with{options: anywhere()}
	var p *player
	how.Hook = func(code string) {
		if code == "Deal" && p != nil {
			p.wait(8)
		}
	}
	p = launch(t, how)
	p.move(testgame.Flag(4))
	p.dig(1)
	p.want("o..F", 0)
}

func TestACancelledDealLeavesTheGameAndGivesNoFreeLook(t *testing.T) {
	p, deals := slow(t, "Deal", with{})
	p.dig(2)
	p.wait(3)
	deals.shut()
	testgame.Must(t, p.choose(long()))
	p.wait(60)
	p.want("....", 3)
	p.say("cancel")
	deals.open()
	(<-p.posted)()
	p.wait(1)
	p.want(".o..", 4)
	if got := p.game.Options(); !maps.Equal(got, testgame.Defaults()) {
		t.Errorf("the options became %v", got)
	}
}

func TestOnlyTheLatestDealCounts(t *testing.T) {
	p, deals := slow(t, "Deal", with{})
	deals.shut()
	p.pick(5)
	p.pick(6)
	deals.open()
	(<-p.posted)()
	(<-p.posted)()
	p.wantTitle("Dig – game 6")
}

func TestWithNoGameEveryRequestIsRefusedUntilARestart(t *testing.T) {
	p := launch(t, with{load: "none.txt", person: true})
	p.wantRefusal("none.txt")
	path := filepath.Join(t.TempDir(), "file")
	for _, request := range []func(){
		func() { p.dig(1) }, p.undo, func() { p.push("Hint") }, func() { p.push("Easy") },
		func() { p.say("save game " + path) }, func() { p.say("export board " + path) },
	} {
		request()
		p.wantRefusal("there is no game yet")
	}
	p.push("Restart")
	p.want("....", 0)
}
