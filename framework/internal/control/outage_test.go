package control

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// block makes every write of the unfinished game fail, or lets it succeed again.
func (p *player) block(blocked bool) {
	p.t.Helper()
	folder := filepath.Join(p.dir(), "Unfinished")
	if blocked {
		_ = os.Rename(folder, folder+".away") // There may be none yet.
		testgame.WriteFile(p.t, p.dir(), "Unfinished", "in the way")
		return
	}
	testgame.Must(p.t, os.Remove(folder))
	_ = os.Rename(folder+".away", folder)
}

func (p *player) warned() bool { return p.View().Warning != "" }

func TestNotBeingSavedShowsForAsLongAsItHolds(t *testing.T) {
	p := launch(t, with{options: long(), screen: true})
	for round := range 2 {
		p.block(true)
		p.dig(2 + 2*round)
		p.until(p.warned)
		p.dig(3 + 2*round)
		if v := p.View(); !strings.Contains(v.Warning, "not being saved") || !strings.HasSuffix(v.FullTitle(), "not being saved") {
			t.Fatalf("outage %d: after a move the view is %+v", round+1, v)
		}
		p.block(false)
		p.until(func() bool { return !p.warned() })
		p.waitForAutosave(2 + 2*round)
	}
	if len(p.logged) != 2 {
		t.Errorf("want each outage in the log: %q", p.logged)
	}
}

func TestQuittingInAnOutageAsksAndOffersToSaveElsewhere(t *testing.T) {
	p, elsewhere := launch(t, with{screen: true}), filepath.Join(t.TempDir(), "kept.txt")
	p.block(true)
	p.dig(2)
	for _, keys := range [][]input.Key{{"alt+q"}, {input.Escape}, {"alt+q", input.Enter}} {
		p.press(keys...)
		if p.View().Quit {
			t.Fatalf("the program ends after %q", keys)
		}
	}
	p.fill(elsewhere)
	if !p.View().Quit {
		t.Error("the program goes on")
	}
	launch(t, with{load: elsewhere}).want(".o..", 0)
}

func TestAGameThatCannotBeSavedOutlivesASignal(t *testing.T) {
	temporary := t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, temporary)
	}
	p := launch(t, with{screen: true})
	p.block(true)
	p.dig(2)
	p.Signal(syscall.SIGHUP)
	ends := p.View().Quit
	p.quit()
	rescued, _ := filepath.Glob(filepath.Join(temporary, "*", "*", "*.txt"))
	if !ends || len(rescued) != 1 || !strings.Contains(fmt.Sprint(p.logged), rescued[0]) {
		t.Fatalf("ends: %t, with %q and the log %q", ends, rescued, p.logged)
	}
	p.block(false)
	p = launch(t, with{dir: p.dir(), number: random, screen: true})
	p.say("resume")
	p.want(".o..", 0)
	p.quit()
	if litter, _ := filepath.Glob(filepath.Join(temporary, "gridgame*")); litter != nil {
		t.Errorf("once the folder has the game again, %q is left", litter)
	}
}

// lock takes a file's lock as another copy of the program would.
func (p *player) lock(name string) (release func()) {
	lock, err := store.TryLock(filepath.Join(p.dir(), name))
	testgame.Must(p.t, err)
	return lock.Release
}

// The lock is held until after the moves, so a move that waited for it would fail to
// be noted, or never return.
func TestNoMoveWaitsForALock(t *testing.T) {
	p := launch(t, with{person: true})
	release := p.lock("History.txt")
	p.win()
	p.want(".ooo", 0)
	p.until(p.warned)
	release()
	p.until(func() bool { return !p.warned() })
	if got := p.relaunch().statistics(); len(got) != 1 || got[0].Won != 1 {
		t.Errorf("the statistics are %+v", got)
	}
}

func TestAScoreIsConfirmedOnlyOnceItIsSafeAndItsWaitCanBeCancelled(t *testing.T) {
	p := launch(t, with{person: true})
	p.win()
	release := p.lock("HighScores.txt")
	p.manual = true
	p.say("save score Ann")
	p.wantMessage("Saving…")
	p.Signal(os.Interrupt)
	if p.Busy() || p.View().Quit || p.recorder.Score.CanSave() != nil {
		t.Fatalf("after Ctrl-C the view is %+v", p.View())
	}
	p.say("save score Ann")
	release()
	p.finish()
	if len(p.scores()) != 1 || p.recorder.Score.CanSave() == nil {
		t.Errorf("the scores are %v", p.scores())
	}
}
