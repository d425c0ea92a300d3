package control

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
)

func (p *player) wantLeft(want string) {
	p.t.Helper()
	if got := p.Offer(); got != want {
		p.t.Fatalf("on offer is %q, want %q", got, want)
	}
}

// waitForAutosave returns once an unfinished game of so many moves is on the disk.
func (p *player) waitForAutosave(moves int) (path string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		paths, _ := filepath.Glob(filepath.Join(p.dir(), "Unfinished", "*.txt"))
		for _, path := range paths {
			if r, err := record.Load(path); err == nil && len(r.Log) == moves {
				return path
			}
		}
	}
	p.t.Fatal("the game was not saved as it went")
	return ""
}

func TestTheNextLaunchResumesWithTheClock(t *testing.T) {
	p := launch(t, with{person: true, options: long()})
	p.dig(2, 3)
	p.wait(67)
	p = p.relaunch()
	p.wantLeft("You left game 1 after 2 moves, at 1:07.")
	p.wait(100)
	p.say("resume")
	p.wait(1)
	p.want(".oo.........", 68)
	p.dig(1)
	p.relaunch().wantLeft("")
}

func TestAnOfferLastsUntilItIsDiscarded(t *testing.T) {
	p := launch(t, with{person: true})
	p.dig(2)
	p = p.relaunch()
	p.dig(2) // This loses game 2.
	p.wantLeft("")
	p = p.relaunch()
	p.wantLeft("You left game 1 after 1 move, at 0:00.")
	p.say("discard")
	p.relaunch().wantLeft("")
}

func TestAWinWaitsUntilItIsSavedOrSkipped(t *testing.T) {
	for _, settle := range []func(*player){(*player).declineScore, func(p *player) { p.saveScore("Ann") }} {
		p := launch(t, with{person: true})
		p.dig(2)
		p.wait(4)
		p.win()
		p = p.relaunch()
		p.say("resume")
		p.wait(9)
		p.want(".ooo", 4)
		if p.offers != 1 || p.recorder.Standing() != record.Clean {
			t.Errorf("%d offers of a %v game", p.offers, p.recorder.Standing())
		}
		settle(p)
		p.relaunch().wantLeft("")
	}
}

func TestTwoRunningCopiesKeepTheirOwnGames(t *testing.T) {
	first := launch(t, with{person: true})
	first.dig(2)
	first.recorder.Disk.Flush()
	second := launch(t, with{dir: first.dir(), number: random, person: true})
	second.wantLeft("")
	second.dig(3, 4)
	second.relaunch().wantLeft("You left game 2 after 2 moves, at 0:00.")
	first.relaunch().wantLeft("You left game 1 after 1 move, at 0:00.")
}

func TestAProgramNeitherAutosavesNorResumes(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	p = p.relaunch()
	p.wantLeft("")
	p.dig(3)
	p.quit()
	launch(t, with{dir: p.dir(), number: random}).wantLeft("")
}

func TestTheClockIsKeptWhileThePlayerThinks(t *testing.T) {
	p := launch(t, with{person: true})
	p.dig(2)
	p.wait(17)
	p.recorder.Disk.Flush()
	if r, err := record.Load(p.waitForAutosave(1)); err != nil || r.Clock != 17*time.Second {
		t.Errorf("the file has %v, %v", r.Clock, err)
	}
}

func TestAnUnsavedWinIsOfferedAsOne(t *testing.T) {
	p := launch(t, with{person: true})
	p.win()
	if left := p.relaunch().Offer(); !strings.Contains(left, "You finished game 1") {
		t.Errorf("the offer is %q", left)
	}
}

func TestAGameFinishedFromAFileIsNoLongerOnOffer(t *testing.T) {
	for way, open := range map[string]func(p *player, path string) *player{
		"by Open":   func(p *player, path string) *player { p = p.relaunch(); p.open(path); return p },
		"by --load": func(p *player, path string) *player { return launch(p.t, with{dir: p.dir(), load: path, person: true}) },
	} {
		t.Run(way, func(t *testing.T) {
			p := launch(t, with{person: true})
			p.dig(2)
			path := p.save()
			p.quit()
			p = open(p, path)
			p.win()
			p.saveScore("Ann")
			p.relaunch().wantLeft("")
		})
	}
}

func TestAnEarlierSaveLeavesTheLaterGameOnOffer(t *testing.T) {
	p := launch(t, with{person: true})
	p.dig(2)
	path := p.save()
	p.dig(3)
	p = p.relaunch()
	p.open(path)
	p.wait(3)
	p.dig(1)
	p.relaunch().wantLeft("You left game 1 after 2 moves, at 0:00.")
}
