package control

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
	dir := p.t.TempDir()
	lines := []string{"load game " + testgame.WriteFile(p.t, dir, "board.txt", "*...")}
	for _, b := range p.config.Plugin.Buttons {
		lines = append(lines, b.Label)
	}
	game := filepath.Join(dir, "game.txt")
	for _, line := range append(lines, "export board "+filepath.Join(dir, "exported.txt"), "preferences start anywhere", "dig 1", "dig 1 2", "dig 1 3", "undo",
		"dig 1 4", "save game "+game, "undo", "redo", "load game "+game, "yes", "save score Bo", "review", "statistics") {
		p.say(line)
		p.Point(framework.Point{}, true)
		said = append(said, fmt.Sprint(p.board(), p.View().Status, p.View().Message))
	}
	return fmt.Sprint(said, p.refused, p.logged, p.told)
}

func TestAPanicAnywhereInAGameCostsOnlyAMessage(t *testing.T) {
	for code := range strings.FieldsSeq("Deal Size Cell Play State Status Score Clone DealsAround Reach Type Judge " +
		"Parse Check Setting Read Write Do Hint Watch Cheat") {
		var broken atomic.Bool
		var panics atomic.Int32
		p := launch(t, with{person: true, Config: testgame.Config{Hook: func(running string) {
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
		p.declineScore()
		p.pick(9)
		p.wantTitle("Dig – game 9")
		if p.scores()[0].Name != "Ann" {
			t.Errorf("%s: the scores are %v", code, p.scores())
		}
	}
}

func TestATroubleIsToldOnceAndSafely(t *testing.T) {
	p := launch(t, with{})
	for n := range 1000 {
		p.Notice(errors.New("bad \x1b[2J"))
		p.Notice(guard.Do(func() { panic(n) }))
	}
	p.say("pause", "pause")
	if got := p.logged; len(got) != 2 || got[0] != `bad \x1b[2J` {
		t.Errorf("got %.200q", got)
	}
}
