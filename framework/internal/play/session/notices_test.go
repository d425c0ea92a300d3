package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/testgame"
)

// tryEverything goes through all that a player can do, and returns what they are
// told on the way.
func tryEverything(p *player) string {
	var said []string
	look := func(err error) {
		said = append(said, fmt.Sprint(err, p.board(), p.Scene().Status(), p.Scene().Message(), p.Highlight(framework.Point{})))
	}
	dir := p.t.TempDir()
	p.Open(testgame.WriteFile(p.t, dir, "board.txt", "*..."))
	for _, b := range p.Plugin().Buttons {
		p.Press(b)
		look(nil)
	}
	look(p.Export(filepath.Join(dir, "exported.txt")))
	look(p.Choose(anywhere()))
	p.Type('1', framework.Point{})
	p.dig(1, 2, 3, 4)
	look(p.SaveGame(filepath.Join(dir, "game.txt")))
	p.Undo()
	p.Redo()
	p.Offer()
	p.Open(filepath.Join(dir, "game.txt"))
	_, err := p.SaveScore("Bo")
	look(err)
	return fmt.Sprint(said, p.refused, p.TakeNotices(), p.Statistics())
}

func TestAPanicAnywhereInAGameCostsOnlyAMessage(t *testing.T) {
	for code := range strings.FieldsSeq("Deal Size Cell Play State Status Score Clone Starts Reach Type Summary Judge " +
		"Parse Check Setting Read Write Do Hint Watch Cheat") {
		var broken atomic.Bool
		var panics atomic.Int32
		p := sit(t, seat{attended: true, Config: testgame.Config{Hook: func(running string) {
			if running == code && broken.Load() {
				panic(fmt.Sprint("oops ", panics.Add(1)))
			}
		}}})
		p.win()
		p.saveScore("Ann")

		broken.Store(true)
		said := tryEverything(p)
		broken.Store(false)
		// Without Setting every option counts, which needs no message.
		if panics.Load() == 0 || code != "Setting" && !strings.Contains(said, "game has a bug: oops") {
			t.Errorf("%s: after %d panics the player was told %s", code, panics.Load(), said)
		}
		p.SkipScore()
		p.pick(9)
		p.wantTitle("Dig – game 9")
		if p.scores()[0].Name != "Ann" {
			t.Errorf("%s: the scores are %v", code, p.scores())
		}
	}
}

func TestATroubleIsToldOnceAndSafely(t *testing.T) {
	p := sit(t, seat{})
	for n := range 1000 {
		p.Notice(errors.New("bad \x1b[2J"))
		p.Notice(guard.Do(func() { panic(n) }))
	}
	if got := p.TakeNotices(); len(got) != 2 || got[0] != `bad \x1b[2J` || p.TakeNotices() != nil {
		t.Errorf("got %.200q", got)
	}
}
