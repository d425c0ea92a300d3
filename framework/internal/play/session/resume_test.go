package session

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/record"
)

func (p *player) wantLeft(want string) {
	p.t.Helper()
	if got, _ := p.Left(); got != want {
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
	p := sit(t, seat{attended: true, options: long()})
	p.dig(2, 3)
	p.wait(67)
	p = p.relaunch()
	p.wantLeft("You left game 1 after 2 moves, at 1:07.")
	p.wait(100)
	p.Resume()
	p.wait(1)
	p.want(".oo.........", 68)
	p.dig(1)
	p.relaunch().wantLeft("")
}

func TestAnOfferLastsUntilItIsDiscarded(t *testing.T) {
	p := sit(t, seat{attended: true})
	p.dig(2)
	p = p.relaunch()
	p.dig(2) // This loses game 2.
	p.wantLeft("")
	p = p.relaunch()
	p.wantLeft("You left game 1 after 1 move, at 0:00.")
	p.Discard()
	p.relaunch().wantLeft("")
}

func TestAWinWaitsUntilItIsSavedOrSkipped(t *testing.T) {
	for _, settle := range []func(*player){(*player).SkipScore, func(p *player) { p.saveScore("Ann") }} {
		p := sit(t, seat{attended: true})
		p.dig(2)
		p.wait(4)
		p.win()
		p = p.relaunch()
		p.Resume()
		p.wait(9)
		p.want(".ooo", 4)
		if p.offers != 1 || p.Standing() != record.Clean {
			t.Errorf("%d offers of a %v game", p.offers, p.Standing())
		}
		settle(p)
		p.relaunch().wantLeft("")
	}
}

func TestTwoRunningCopiesKeepTheirOwnGames(t *testing.T) {
	first := sit(t, seat{attended: true})
	first.dig(2)
	first.waitForAutosave(1)
	second := sit(t, seat{dir: first.dir(), number: random, attended: true})
	second.wantLeft("")
	second.dig(3, 4)
	second.relaunch().wantLeft("You left game 2 after 2 moves, at 0:00.")
	first.relaunch().wantLeft("You left game 1 after 1 move, at 0:00.")
}

func TestAProgramNeitherAutosavesNorResumes(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2)
	p = p.relaunch()
	p.wantLeft("")
	p.dig(3)
	p.quit()
	sit(t, seat{dir: p.dir(), number: random}).wantLeft("")
}

func TestTheClockIsKeptWhileThePlayerThinks(t *testing.T) {
	p := sit(t, seat{attended: true})
	p.dig(2)
	p.wait(17)
	p.KeepClock()
	p.slot.Close() // As if killed.
	if left, _ := sit(t, seat{dir: p.dir(), attended: true, number: random}).Left(); !strings.Contains(left, "at 0:17") {
		t.Errorf("the offer is %q", left)
	}
}

func TestAnUnsavedWinIsOfferedAsOne(t *testing.T) {
	p := sit(t, seat{attended: true})
	p.win()
	if left, _ := p.relaunch().Left(); !strings.Contains(left, "You finished game 1") {
		t.Errorf("the offer is %q", left)
	}
}

func TestAGameFinishedFromAFileIsNoLongerOnOffer(t *testing.T) {
	for way, open := range map[string]func(p *player, path string) *player{
		"by Open":   func(p *player, path string) *player { p = p.relaunch(); p.Open(path); return p },
		"by --load": func(p *player, path string) *player { return sit(p.t, seat{dir: p.dir(), load: path, attended: true}) },
	} {
		t.Run(way, func(t *testing.T) {
			p := sit(t, seat{attended: true})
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
	p := sit(t, seat{attended: true})
	p.dig(2)
	path := p.save()
	p.dig(3)
	p = p.relaunch()
	p.Open(path)
	p.wait(3)
	p.dig(1)
	p.relaunch().wantLeft("You left game 1 after 2 moves, at 0:00.")
}
