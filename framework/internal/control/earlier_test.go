package control

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/earlier"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func asPuzzle(p *framework.Plugin) { p.Scoring.FreeUndo = true }

func TestWhateverEndsAGameLeavesItForBringBack(t *testing.T) {
	elsewhere := launch(t, with{number: 3}).save()
	ways := map[string]func(p *player){
		"restart":     func(p *player) { p.say("restart") },
		"new game":    func(p *player) { p.say("new game") },
		"quick game":  func(p *player) { p.press("f2") },
		"select game": func(p *player) { p.pick(9) },
		"options":     func(p *player) { testgame.Must(t, p.choose(long())) },
		"open":        func(p *player) { p.open(elsewhere) },
	}
	for name, end := range ways {
		for kind, change := range map[string]func(*framework.Plugin){"game": nil, "puzzle": asPuzzle} {
			for _, later := range []bool{false, true} {
				t.Run(fmt.Sprint(name, " ", kind, " later ", later), func(t *testing.T) {
					p := launch(t, with{screen: true, change: change})
					p.dig(2)
					p.wait(7)
					end(p)
					if strings.Contains(p.board(), "o") {
						t.Fatalf("the game goes on: %s", p.board())
					}
					if later {
						p.quit()
						p = launch(t, with{dir: p.dir(), number: 50, screen: true, change: change})
					}
					p.say("bring back")
					p.want(".o..", 7)
				})
			}
		}
	}
}

func TestListingTheEarlierGamesLetsADealGoOn(t *testing.T) {
	p, deal := slow(t, "Deal", with{screen: true})
	p.dig(2)
	p.pick(2)
	p.finish()
	deal.shut()
	p.say("select game 7", "earlier games")
	deal.open()
	p.finish()
	p.wantTitle("Dig – game 7")
}

func TestALookAtTheBoardAfterRestartSpoilsTheGameThatIsBroughtBack(t *testing.T) {
	for look, want := range map[string]string{"cheat": "[repeat]", "hint": "[repeat]", "dig 1 3": "[repeat]", "pause": "[]"} {
		p := launch(t, with{})
		p.dig(2)
		p.say("restart", look, "bring back")
		if got := fmt.Sprint(p.View().Notes); got != want {
			t.Errorf("after %s the game is %s", look, got)
		}
	}
}

func TestADiscardedGameCanBeBroughtBack(t *testing.T) {
	p := launch(t, with{person: true})
	p.dig(2)
	p = p.relaunch()
	p.press("ctrl+x")
	p = p.relaunch()
	if offer := p.Offer(); offer != "" {
		t.Errorf("it is still on offer: %s", offer)
	}
	p.say("bring back")
	p.want(".o..", 0)
}

func TestTheLastFewGamesAreKeptAndABotPushesOutNone(t *testing.T) {
	flagAndGo := func(p *player, games int) {
		for range games {
			p.move(testgame.Flag(2))
			p.press("f2")
		}
		p.quit()
	}
	p := launch(t, with{person: true, options: long()})
	flagAndGo(p, earlier.Most+3)
	flagAndGo(launch(t, with{dir: p.dir()}), earlier.Most+3)

	p = launch(t, with{dir: p.dir(), number: 99, person: true})
	testgame.WantError(t, p.try(fmt.Sprint("bring back ", 2*earlier.Most+1)), fmt.Sprint(2*earlier.Most))
	p.say(fmt.Sprint("bring back ", 2*earlier.Most))
	p.want(".F..........", 0)
}

func TestARefusedFileLeavesTheLessonOpen(t *testing.T) {
	misfit := "# GridGame saved game, format 2\ngame: Dig\nid: g0123456789abcdef\nstanding: clean\nclock: 1\nnumber: 1\nmoves: 1\nmove: 0 dig 1 9\n"
	dir := t.TempDir()
	for _, path := range []string{filepath.Join(dir, "missing.txt"), testgame.WriteFile(t, dir, "bad.txt", "?"), testgame.WriteFile(t, dir, "misfit.txt", misfit)} {
		p := launch(t, with{screen: true, change: withCourse})
		p.press("ctrl+l")
		testgame.WantError(t, p.try("load game "+path), filepath.Base(path))
		p.dig(2)
		p.wantMessage("Right. Well dug.")
	}
}

func TestALockThatOutlastsTheExitLosesNothing(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	releases := []func(){p.lock("History.txt"), p.lock("Learning.txt"), p.lock("Choices.txt")}
	p.win()
	p.press("f8", "ctrl+l")
	p.dig(2)
	p.press(input.Enter)
	p.dig(1)
	p.press(input.Escape)
	testgame.Must(t, p.choose(long()))
	p.quit()
	for _, release := range releases {
		release()
	}

	p = launch(t, with{dir: p.dir(), screen: true, change: withCourse})
	p.quit()
	for file, want := range map[string]string{"History.txt": "SOLVED", "Learning.txt": "lesson\tone", "Choices.txt": "length = long"} {
		if got := testgame.ReadFile(t, filepath.Join(p.dir(), file)); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", file, want, got)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(p.dir(), "Pending", "*.txt")); left != nil {
		t.Errorf("%q is left", left)
	}
}

func TestAWinThatNoFolderTookIsOfferedAtTheNextLaunch(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	p := launch(t, with{screen: true})
	p.block(true)
	testgame.Must(t, os.Mkdir(p.config.Book().Path(), 0o700))
	p.win()
	p.quit()
	p.block(false)
	testgame.Must(t, os.Remove(p.config.Book().Path()))

	p = launch(t, with{dir: p.dir(), number: random, screen: true})
	p.say("resume")
	p.fill("Ada")
	if saved := p.scores(); len(saved) != 1 || saved[0].Name != "Ada" {
		t.Errorf("the scores are %v", saved)
	}
}
