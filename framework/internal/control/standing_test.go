package control

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

// A story begins on game 1, and returns the player who goes on to win it.
type story func(p *player) *player

// tale is a story that stays with one player.
func tale(acts ...func(*player)) story {
	return func(p *player) *player {
		for _, act := range acts {
			act(p)
		}
		return p
	}
}

func pushing(label string) func(*player)   { return func(p *player) { p.push(label) } }
func digging(squares ...int) func(*player) { return func(p *player) { p.dig(squares...) } }
func reselecting(p *player)                { p.pick(2); p.pick(1) }

// reloading saves the game, does something, and opens the saved game.
func reloading(meanwhile ...func(*player)) func(*player) {
	return func(p *player) {
		path := p.save()
		tale(meanwhile...)(p).open(path)
	}
}

func resumed(before story) story {
	return func(p *player) *player {
		p = before(p).relaunch()
		p.say("resume")
		return p
	}
}

// beside starts a second copy of the program on the same folder.
func (p *player) beside(load string) *player {
	p.recorder.Disk.Flush()
	return launch(p.t, with{dir: p.dir(), load: load, Config: testgame.Config{NoBoards: len(p.config.Plugin.BoardFormats) == 0}})
}

func wantStandings(t *testing.T, how with, want record.Standing, stories map[string]story) {
	how.person = true
	for name, tell := range stories {
		t.Run(name, func(t *testing.T) {
			p := tell(launch(t, how))
			p.win()
			remarked := strings.Contains(p.told[len(p.told)-1], "so it ranks")
			p.saveScore("Ann")
			if saved := p.scores(); saved[len(saved)-1].Standing != want || p.refused != nil || remarked == (want == record.Clean) {
				t.Errorf("the score is %v, want %v; refused %v", saved[len(saved)-1].Standing, want, p.refused)
			}
		})
	}
}

func TestHonestPlayStaysClean(t *testing.T) {
	wantStandings(t, with{}, record.Clean, map[string]story{
		"paused":                      tale(digging(2), (*player).pause, (*player).pause),
		"restarted before a move":     tale(pushing("Restart")),
		"selected before a move":      tale(reselecting),
		"saved and opened":            tale(reloading(), digging(2), reloading(), digging(3), reloading()),
		"opened after another game":   tale(digging(2), reloading(pushing("New Game"), digging(1))),
		"won, saved and opened":       tale((*player).win, (*player).declineScore, reloading()),
		"looked at after the win":     tale((*player).win, pushing("Cheat"), func(p *player) { p.export() }),
		"after Easy":                  tale(pushing("Easy"), (*player).win, (*player).declineScore, reselecting),
		"resumed twice":               resumed(func(p *player) *player { return tale(digging(3))(resumed(tale(digging(2)))(p)) }),
		"carried to another computer": func(p *player) *player { p.dig(2); return launch(p.t, with{load: p.save()}) },
		"opened after quitting": func(p *player) *player {
			p.dig(2, 3)
			path := p.save()
			p.quit()
			return p.beside(path)
		},
		"an older save opened by mistake": func(p *player) *player {
			p.dig(2)
			older := p.save()
			return tale(digging(3), reloading(func(p *player) { p.open(older) }))(p)
		},
	})
}

func TestAidNeverWearsOff(t *testing.T) {
	wantStandings(t, with{}, record.Aided, map[string]story{
		"undo and redo":         tale(digging(2), (*player).undo, (*player).redo),
		"undo of a loss":        tale(digging(1), (*player).undo),
		"hint":                  tale(pushing("Hint")),
		"watcher, switched off": tale(pushing("Watch"), pushing("Watch")),
		"export":                tale(func(p *player) { p.export() }),
		"Easy":                  tale(pushing("Easy"), pushing("Restart"), reloading()),
		"restart":               tale(digging(2), pushing("Restart"), pushing("Restart")),
		"restart of a loss":     tale(digging(1), pushing("Restart"), reloading()),
		"cheat, restart":        tale(pushing("Cheat"), pushing("Restart")),
		"cheat, save, open":     tale(pushing("Cheat"), reloading()),
		"save, cheat, open":     tale(digging(2), reloading(pushing("Cheat"))),
		"cheat, resume":         resumed(tale(digging(2), pushing("Cheat"))),
		"cheat, carry away":     func(p *player) *player { p.push("Cheat"); return launch(p.t, with{load: p.save()}) },
		"cheat in a second copy of the game": tale(digging(2), func(p *player) {
			path := p.save()
			p.dig(3)
			p.beside(path).push("Cheat")
		}),
		"cheat, and edit the file": tale(pushing("Cheat"), func(p *player) {
			file := strings.Replace(testgame.ReadFile(p.t, p.save()), "aided", "clean", 1)
			p.open(testgame.WriteFile(p.t, p.t.TempDir(), "edited.txt", file))
		}),
	})
}

func TestABoardSeenBeforeIsARepeat(t *testing.T) {
	stories := map[string]story{
		"lose, select":            tale(digging(1), reselecting),
		"win, select":             tale((*player).win, (*player).declineScore, reselecting),
		"begin, select":           tale(digging(2), reselecting),
		"cheat, select":           tale(pushing("Cheat"), reselecting),
		"save, lose, open":        tale(digging(2), reloading(digging(1))),
		"save at once, try, open": tale(reloading(digging(2))),
		"change options, select":  tale(digging(1), func(p *player) { testgame.Must(p.t, p.choose(framework.Options{"paint": "b"})) }, reselecting),
		"lose, relaunch":          func(p *player) *player { p.dig(1); p.quit(); return p.beside("") },
		"cheat in a second copy":  tale(digging(2), func(p *player) { p.beside("").push("Cheat") }),
		"lose in a second copy":   tale(digging(2), func(p *player) { p.beside("").dig(1) }),
		"open a loss from elsewhere, select": tale(func(p *player) {
			elsewhere := launch(p.t, with{})
			elsewhere.dig(1)
			p.open(elsewhere.save())
		}, reselecting),
		"open an aided game from elsewhere, cheat, select": tale(func(p *player) {
			p.open(tale(pushing("Hint"))(launch(p.t, with{})).save())
		}, pushing("Cheat"), reselecting),
		"copy the unfinished game, go on, open it": tale(digging(2), func(p *player) {
			copied := testgame.WriteFile(p.t, p.t.TempDir(), "copy.txt", testgame.ReadFile(p.t, p.waitForAutosave(1)))
			p.dig(3)
			p.open(copied)
		}),
	}
	wantStandings(t, with{Config: testgame.Config{NoBoards: true}}, record.Repeat, stories)

	// A game with board files knows a board by its content.
	stories["export, select"] = tale(func(p *player) { p.export() }, reselecting)
	stories["export, open"] = tale(func(p *player) { p.open(p.export()) })
	stories["lose, select a twin"] = tale(digging(1), func(p *player) { p.pick(5) })
	stories["repeat, resume"] = resumed(tale(digging(1), reselecting, digging(2)))
	wantStandings(t, with{}, record.Repeat, stories)
}

func TestWithAFreeStartTheSameStartIsARepeat(t *testing.T) {
	// A start on square 4 puts the bomb on square 1.
	how := with{options: anywhere()}
	wantStandings(t, how, record.Clean, map[string]story{
		"another start": tale(digging(1, 2), reselecting, digging(4)),
		"a flag first":  tale(func(p *player) { p.move(testgame.Flag(1)) }, reloading(), digging(4), reloading()),
	})
	wantStandings(t, how, record.Repeat, map[string]story{
		"the same start":   tale(digging(4, 1), reselecting, digging(4)),
		"save, lose, open": tale(reloading(digging(4, 1)), digging(4)),
	})
	wantStandings(t, how, record.Aided, map[string]story{"cheat before the start": tale(pushing("Cheat"), digging(4))})
}

func TestOpeningASaveWinsBackNoTime(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	p.wait(3)
	tale(reloading(func(p *player) { p.wait(600) }, pushing("New Game"), func(p *player) { p.wait(50) }))(p)
	p.want(".o..", 603)
}

func TestAGameCountsOnceInTheStatistics(t *testing.T) {
	for name, c := range map[string]struct {
		tell               story
		played, won, timed int
	}{
		"only looked at": {tale(pushing("Cheat")), 0, 0, 0},
		"Easy":           {tale(pushing("Easy"), (*player).win), 0, 0, 0},
		"resumed and reopened": {func(p *player) *player {
			return tale(reloading(), (*player).win, (*player).declineScore, reloading())(resumed(tale(digging(2)))(p))
		}, 1, 1, 1},
		"won, undone and won":  {tale((*player).win, (*player).undo, (*player).redo), 1, 1, 1},
		"lost, undone and won": {tale(digging(1), (*player).undo, (*player).win), 1, 0, 0},
		"won with a hint":      {tale(pushing("Hint"), (*player).win), 1, 1, 0},
		"restarted":            {tale(digging(2), pushing("Restart"), (*player).win), 2, 1, 0},
		"begun elsewhere":      {tale(func(p *player) { p.open(tale(digging(2))(launch(t, with{})).save()) }), 0, 0, 0},
		"won elsewhere":        {tale(func(p *player) { p.open(tale((*player).win)(launch(t, with{})).save()) }), 0, 0, 0},
	} {
		got := c.tell(launch(t, with{person: true})).relaunch().statistics()
		if got == nil {
			got = make([]history.Statistics, 1)
		}
		if len(got) != 1 || got[0].Played != c.played || got[0].Won != c.won || len(got[0].Times) != c.timed {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
