package control

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// revised returns the configuration of a player's game with other rules.
func (p *player) revised(change func(*framework.Plugin)) Config {
	config := p.config
	config.Plugin.Revision += "+"
	change(&config.Plugin)
	return config
}

func noFlags(p *framework.Plugin) { p.Verbs = p.Verbs[:1] }

func TestAReloadReplaysWhatFitsAndKeepsTheRestForTheNext(t *testing.T) {
	p := launch(t, with{person: true})
	verbs := p.config.Plugin.Verbs
	p.say("dig 1 2", "flag 1 1", "dig 1 3")
	reload := func(config Config, err error, board string) {
		t.Helper()
		p.reload(config, err)
		p.look()
		if got := testgame.Draw(p.View().Scene.Game); got != board {
			t.Fatalf("the board is %s, want %s", got, board)
		}
	}
	reload(Config{}, errors.New("no load"), "Foo.")
	reload(p.revised(noFlags), nil, ".o..")
	if !strings.Contains(p.View().Banner.Text, `stopped at move 2, "flag 1 1"`) {
		t.Errorf("the banner says %q", p.View().Banner.Text)
	}
	reload(p.revised(func(p *framework.Plugin) { p.Verbs = verbs }), nil, "Foo.")
}

func TestASavedGameOfOtherRulesOpensOnlyIfItFits(t *testing.T) {
	const head = "# GridGame saved game, format 2\ngame: Dig\nid: g0123456789abcdef\nstanding: clean\nclock: 1\nnumber: 1\nmoves: 3\n"
	const moves = "move: 0 dig 1 2\nmove: 0 dig 1 2\nmove: 0 dig 1 3\n"
	p := launch(t, with{})
	changed := testgame.WriteFile(t, t.TempDir(), "a.txt", head+"revision: old\n"+moves)
	testgame.WantError(t, p.try("load game "+changed), "have changed", "move 2", "kept")
	testgame.Must(t, p.try("load game "+testgame.WriteFile(t, t.TempDir(), "b.txt", head+moves)))
	if got := testgame.Draw(p.View().Scene.Game); got != ".oo." || !strings.Contains(fmt.Sprint(p.logged), "left out") {
		t.Errorf("the board is %s, with the notices %q", got, p.logged)
	}
}

func TestSwitchingKeepsTheGameForLater(t *testing.T) {
	configs := map[string]Config{}
	p := launch(t, with{person: true, library: Library{
		Games: []chooser.Game{{Name: "Dig"}, {Name: "Delve"}},
		Load:  func(name string) (Config, error) { return configs[name], nil },
	}})
	dig, other := p.config, p.revised(func(p *framework.Plugin) { p.Name = "Delve" })
	dig.Number, other.Folder = 0, resources.Folder(t.TempDir())
	configs["Dig"], configs["Delve"] = dig, other
	p.say("dig 1 2", "switch game delve")
	if title := p.View().Title; title != "Delve – game 1" {
		t.Fatalf("the title is %q", title)
	}
	p.say("switch game Dig", "resume")
	if got := testgame.Draw(p.View().Scene.Game); got != ".o.." {
		t.Errorf("the board is %s", got)
	}
}

func TestAPuzzleRanksByMovesOnEachBoardAndUndoIsFree(t *testing.T) {
	p := launch(t, with{change: func(p *framework.Plugin) {
		p.Scoring = framework.Scoring{Ranking: framework.ByMoves, ByBoard: true, FreeUndo: true}
	}})
	p.say("dig 1 1", "undo", "flag 1 1", "restart", "flag 1 1", "dig 1 2", "dig 1 3", "dig 1 4", "save score Long")
	p.say("restart", "dig 1 2", "dig 1 3")
	p.now = p.now.Add(time.Minute)
	p.say("dig 1 4", "save score Short", "new game", "dig 1 1", "dig 1 3", "dig 1 4", "save score Other")
	list, err := p.config.Book().Load()
	testgame.Must(t, err)
	got := ""
	for _, group := range list.Groups() {
		for _, s := range group.Scores {
			got += fmt.Sprintln(group.Number, s.Place, s.Name, s.Moves, s.Standing)
		}
	}
	if want := "1 1 Short 3 clean\n1 2 Long 4 clean\n2 1 Other 3 clean\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAKeyForATextFieldDoesNotActThroughASheet(t *testing.T) {
	p := launch(t, with{screen: true})
	p.say("dig 1 2", "dig 1 3", "dig 1 4")
	p.press("ctrl+z", "ctrl+y", "ctrl+x")
	if v := p.View(); v.Sheet == nil || v.Scene.Moves != 3 {
		t.Errorf("the sheet is %v, after %d moves", v.Sheet, v.Scene.Moves)
	}
}

func TestQuittingWaitsForAScoreThatIsBeingSaved(t *testing.T) {
	p := launch(t, with{screen: true})
	p.say("dig 1 2", "dig 1 3", "dig 1 4")
	p.press("f8")
	lock, err := store.TryLock(p.config.Book().Path())
	testgame.Must(t, err)
	p.manual = true
	p.say("save score Ada", "quit")
	if p.View().Quit {
		t.Fatal("it quit at once")
	}
	lock.Release()
	p.until(func() bool { return p.View().Quit })
	if list, _ := p.config.Book().Load(); len(list.Scores) != 1 {
		t.Errorf("%d scores were saved", len(list.Scores))
	}
}

// bonus is a game under rules that give more points.
type bonus struct{ framework.Game }

func (b bonus) Score() int { return b.Game.Score() + 100 }

func withBonus(p *framework.Plugin) {
	deal := p.Deal
	p.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
		game, err := deal(ctx, setup)
		return bonus{game}, err
	}
}

func TestAReloadOffersNoScoreThatWouldBeRefused(t *testing.T) {
	for answer, saved := range map[input.Key]int{"": 1, input.Enter: 1, "f8": 0} {
		for _, change := range []func(*framework.Plugin){noFlags, withBonus} {
			p := launch(t, with{screen: true, revision: "first"})
			p.win()
			if answer == input.Enter {
				p.fill("Ada")
			} else if answer != "" {
				p.press(answer)
			}
			p.reload(p.revised(change), nil)
			p.look()
			v := p.View()
			offered := v.Sheet != nil || v.Banner.Commands[0].ID == action.SaveScore
			p.say("new game")
			if len(p.scores()) != saved || offered != (saved == 0) || p.refused != nil {
				t.Errorf("after %q there are %d scores; offered: %v; refused: %v", answer, len(p.scores()), offered, p.refused)
			}
		}
	}
}

func TestASavedScoreIsNotOfferedAgainUnderOtherRules(t *testing.T) {
	p := launch(t, with{screen: true, revision: "first"})
	p.win()
	p.fill("Ada")
	file := p.save()
	p.quit()
	p = launch(t, with{screen: true, revision: "second", dir: p.dir(), load: file, change: withBonus})
	if v := p.View(); v.Sheet != nil || v.Banner.Commands[0].ID == action.SaveScore {
		t.Errorf("the score is offered, with %+v", v.Banner)
	}
}

func TestAGameThatIsDroppedTakesThePlaceOfOneOfItsName(t *testing.T) {
	var own, sent Config
	p := launch(t, with{screen: true, library: Library{
		Games:    []chooser.Game{{Name: "Dig"}},
		Load:     func(string) (Config, error) { return own, nil },
		LoadPath: func(string) (Config, error) { return sent, nil },
	}})
	own, sent = p.config, p.config
	sent.ByPath, sent.Folder = true, resources.Folder(t.TempDir())
	p.Open("Dig.ZIP")
	p.look()
	if p.config.Folder != sent.Folder {
		t.Fatalf("the folder is %s, with the refusals %v", p.config.Folder, p.refused)
	}
	p.say("switch game Dig")
	if p.config.Folder != own.Folder {
		t.Errorf("the folder is %s, with the refusals %v", p.config.Folder, p.refused)
	}
}
