package session

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

// A story begins on game 1, and returns the player who goes on to win it.
type story func(p *player) *player

// do is a story that stays with one player.
func do(acts ...func(*player)) story {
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
		do(meanwhile...)(p).Open(path)
	}
}

func resumed(before story) story {
	return func(p *player) *player {
		p = before(p).relaunch()
		p.Resume()
		return p
	}
}

// beside starts a second copy of the program on the same folder.
func (p *player) beside(load string) *player {
	return sit(p.t, seat{dir: p.dir(), load: load, Config: testgame.Config{NoBoards: len(p.Plugin().BoardFormats) == 0}})
}

func wantStandings(t *testing.T, how seat, want record.Standing, stories map[string]story) {
	how.attended = true
	for name, tell := range stories {
		t.Run(name, func(t *testing.T) {
			p := tell(sit(t, how))
			p.win()
			p.saveScore("Ann")
			if saved := p.scores(); saved[len(saved)-1].Standing != want || p.refused != nil || (p.Offer().Remark == "") != (want == record.Clean) {
				t.Errorf("the score is %v, want %v; refused %v", saved[len(saved)-1].Standing, want, p.refused)
			}
		})
	}
}

func TestHonestPlayStaysClean(t *testing.T) {
	wantStandings(t, seat{}, record.Clean, map[string]story{
		"paused":                      do(digging(2), (*player).Pause, (*player).Pause),
		"restarted before a move":     do(pushing("Restart")),
		"selected before a move":      do(reselecting),
		"saved and opened":            do(reloading(), digging(2), reloading(), digging(3), reloading()),
		"opened after another game":   do(digging(2), reloading(pushing("New Game"), digging(1))),
		"won, saved and opened":       do((*player).win, (*player).SkipScore, reloading()),
		"looked at after the win":     do((*player).win, pushing("Cheat"), func(p *player) { p.export() }),
		"after Easy":                  do(pushing("Easy"), (*player).win, (*player).SkipScore, reselecting),
		"resumed twice":               resumed(func(p *player) *player { return do(digging(3))(resumed(do(digging(2)))(p)) }),
		"carried to another computer": func(p *player) *player { p.dig(2); return sit(p.t, seat{load: p.save()}) },
		"opened after quitting": func(p *player) *player {
			p.dig(2, 3)
			path := p.save()
			p.quit()
			return p.beside(path)
		},
		"an older save opened by mistake": func(p *player) *player {
			p.dig(2)
			older := p.save()
			return do(digging(3), reloading(func(p *player) { p.Open(older) }))(p)
		},
	})
}

func TestAidNeverWearsOff(t *testing.T) {
	wantStandings(t, seat{}, record.Aided, map[string]story{
		"undo and redo":         do(digging(2), (*player).Undo, (*player).Redo),
		"undo of a loss":        do(digging(1), (*player).Undo),
		"hint":                  do(pushing("Hint")),
		"watcher, switched off": do(pushing("Watch"), pushing("Watch")),
		"export":                do(func(p *player) { p.export() }),
		"Easy":                  do(pushing("Easy"), pushing("Restart"), reloading()),
		"restart":               do(digging(2), pushing("Restart"), pushing("Restart")),
		"restart of a loss":     do(digging(1), pushing("Restart"), reloading()),
		"cheat, restart":        do(pushing("Cheat"), pushing("Restart")),
		"cheat, save, open":     do(pushing("Cheat"), reloading()),
		"save, cheat, open":     do(digging(2), reloading(pushing("Cheat"))),
		"cheat, resume":         resumed(do(digging(2), pushing("Cheat"))),
		"cheat, carry away":     func(p *player) *player { p.push("Cheat"); return sit(p.t, seat{load: p.save()}) },
		"cheat in a second copy of the game": do(digging(2), func(p *player) {
			path := p.save()
			p.dig(3)
			p.beside(path).push("Cheat")
		}),
		"cheat, and edit the file": do(pushing("Cheat"), func(p *player) {
			file := strings.Replace(testgame.ReadFile(p.t, p.save()), "aided", "clean", 1)
			p.Open(testgame.WriteFile(p.t, p.t.TempDir(), "edited.txt", file))
		}),
	})
}

func TestABoardSeenBeforeIsARepeat(t *testing.T) {
	stories := map[string]story{
		"lose, select":            do(digging(1), reselecting),
		"win, select":             do((*player).win, (*player).SkipScore, reselecting),
		"begin, select":           do(digging(2), reselecting),
		"cheat, select":           do(pushing("Cheat"), reselecting),
		"save, lose, open":        do(digging(2), reloading(digging(1))),
		"save at once, try, open": do(reloading(digging(2))),
		"change options, select":  do(digging(1), func(p *player) { testgame.Must(p.t, p.Choose(framework.Options{"paint": "b"})) }, reselecting),
		"lose, relaunch":          func(p *player) *player { p.dig(1); p.quit(); return p.beside("") },
		"cheat in a second copy":  do(digging(2), func(p *player) { p.beside("").push("Cheat") }),
		"lose in a second copy":   do(digging(2), func(p *player) { p.beside("").dig(1) }),
		"open a loss from elsewhere, select": do(func(p *player) {
			elsewhere := sit(p.t, seat{})
			elsewhere.dig(1)
			p.Open(elsewhere.save())
		}, reselecting),
		"open an aided game from elsewhere, cheat, select": do(func(p *player) {
			p.Open(do(pushing("Hint"))(sit(p.t, seat{})).save())
		}, pushing("Cheat"), reselecting),
		"copy the unfinished game, go on, open it": do(digging(2), func(p *player) {
			copied := testgame.WriteFile(p.t, p.t.TempDir(), "copy.txt", testgame.ReadFile(p.t, p.waitForAutosave(1)))
			p.dig(3)
			p.Open(copied)
		}),
	}
	wantStandings(t, seat{Config: testgame.Config{NoBoards: true}}, record.Repeat, stories)

	// A game with board files knows a board by its content.
	stories["export, select"] = do(func(p *player) { p.export() }, reselecting)
	stories["export, open"] = do(func(p *player) { p.Open(p.export()) })
	stories["lose, select a twin"] = do(digging(1), func(p *player) { p.pick(5) })
	stories["repeat, resume"] = resumed(do(digging(1), reselecting, digging(2)))
	wantStandings(t, seat{}, record.Repeat, stories)
}

func TestWithAFreeStartTheSameStartIsARepeat(t *testing.T) {
	// A start on square 4 puts the bomb on square 1.
	how := seat{options: anywhere()}
	wantStandings(t, how, record.Clean, map[string]story{
		"another start": do(digging(1, 2), reselecting, digging(4)),
		"a flag first":  do(func(p *player) { p.Play(testgame.Flag(1)) }, reloading(), digging(4), reloading()),
	})
	wantStandings(t, how, record.Repeat, map[string]story{
		"the same start":   do(digging(4, 1), reselecting, digging(4)),
		"save, lose, open": do(reloading(digging(4, 1)), digging(4)),
	})
	wantStandings(t, how, record.Aided, map[string]story{"cheat before the start": do(pushing("Cheat"), digging(4))})
}

func TestOpeningASaveWinsBackNoTime(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2)
	p.wait(3)
	do(reloading(func(p *player) { p.wait(600) }, pushing("New Game"), func(p *player) { p.wait(50) }))(p)
	p.want(".o..", 603)
}

func TestAGameCountsOnceInTheStatistics(t *testing.T) {
	for name, c := range map[string]struct {
		tell               story
		played, won, timed int
	}{
		"only looked at": {do(pushing("Cheat")), 0, 0, 0},
		"Easy":           {do(pushing("Easy"), (*player).win), 0, 0, 0},
		"resumed and reopened": {func(p *player) *player {
			return do(reloading(), (*player).win, (*player).SkipScore, reloading())(resumed(do(digging(2)))(p))
		}, 1, 1, 1},
		"won, undone and won":  {do((*player).win, (*player).Undo, (*player).Redo), 1, 1, 1},
		"lost, undone and won": {do(digging(1), (*player).Undo, (*player).win), 1, 0, 0},
		"won with a hint":      {do(pushing("Hint"), (*player).win), 1, 1, 0},
		"restarted":            {do(digging(2), pushing("Restart"), (*player).win), 2, 1, 0},
		"begun elsewhere":      {do(func(p *player) { p.Open(do(digging(2))(sit(t, seat{})).save()) }), 0, 0, 0},
		"won elsewhere":        {do(func(p *player) { p.Open(do((*player).win)(sit(t, seat{})).save()) }), 0, 0, 0},
	} {
		got := c.tell(sit(t, seat{attended: true})).relaunch().Statistics()
		if len(got) != 1 || got[0].Played != c.played || got[0].Won != c.won || len(got[0].Times) != c.timed {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
