package gui

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/play/scene"

	"example.com/gridgame/framework/internal/keep/resources"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/control/chooser"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/testgame"
)

func TestFrameShowsButtonsStatusAndTitle(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.wantTitle("Dig – game 1")
	p.sees("Restart New Game Select Game Scores Hint", "Left 3 Moves 0 Dug 0 Time 0:00")
	p.click(2)
	p.sees("Left 2 Moves 1 Dug 1")
	p.alt('N')
	p.wantTitle("Dig – game 2")
}

func TestHiddenButtonWorksByItsKeyAlone(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.misses("Cheat", "Easy", "About")
	if items := p.menuItems(); items["Cheat"] != nil || items["Restart"] == nil {
		t.Error("want Restart in the menu, and not Cheat")
	}
	p.press(fyne.KeyF1)
	p.sees("Alt+R Restart", "Left click, right click, F Make a move")
	p.misses("Cheat", "Easy", "About")
	p.alt('A')
	p.sees("This is game 1 of 20.")
	p.alt('C')
	p.wantTitle("Dig – game 1 · aided")
}

func TestPluginWithoutButtonsOrOptionsPlays(t *testing.T) {
	plugin := testgame.Plugin(testgame.Config{NoBoards: true})
	plugin.Buttons, plugin.Resources = nil, nil
	config := configFor(plugin, t.TempDir())
	config.Options = testgame.Defaults()
	p := sitDown(t, config)
	p.click(2)
	p.wantBoard(".o..")
	if items := p.menuItems(); items["Scores"] == nil || items["Export Board…"] != nil {
		t.Error("want Scores in the menu, and not Export")
	}
}

func TestChooserStartsTheChosenGame(t *testing.T) {
	other := digConfig(t)
	other.Plugin.Name, other.Plugin.Rules = "Delve", "Go deep. Then more."
	p, dig := newPlayer(t), digConfig(t)
	listed := func(name, about string) chooser.Game {
		return chooser.Game{
			Name: name, Folder: resources.Folder(t.TempDir()),
			Plugin: func() framework.Plugin { return dig.Plugin }, About: func(messages.Language) string { return about },
		}
	}
	p.showChooser(dig.Language, view.Look{}, control.Library{
		Games: []chooser.Game{listed("Dig", "Dig away."), listed("Broken", ""), listed("Delve", "Go deep.")},
		Load: func(name string) (control.Config, error) {
			if name == "Broken" {
				return control.Config{}, errors.New("it is broken")
			}
			return map[string]control.Config{"Dig": dig, "Delve": other}[name], nil
		},
	})
	p.sees("Dig", "Delve", "Today's board", "Dig away.")
	p.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	p.sees("It is broken.")
	p.press(fyne.KeyRight)
	p.sees("Go deep.")
	p.press(fyne.KeyReturn)
	p.wantTitle("Delve – game 1")
}

func TestRefusedFileOpensNoWindow(t *testing.T) {
	config := digConfig(t)
	config.Load = testgame.WriteFile(t, t.TempDir(), "bad.txt", "nonsense")
	testgame.WantError(t, newPlayer(t).play(config), "bad.txt, line 1")
}

func TestStrayPictureIsNamedOnce(t *testing.T) {
	config := digConfig(t)
	testgame.WriteFile(t, string(config.Folder), "PieceImages/Thumbs.db", "junk")
	p := sitDown(t, config)
	p.sees("Thumbs.db")
	p.click(2)
	p.alt('N')
	p.misses("Thumbs.db")
	if n := strings.Count(p.log.String(), "Thumbs.db"); n != 1 {
		t.Errorf("named %d times in: %s", n, &p.log)
	}
}

func TestLossLeavesTheBoardInView(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.click(2, 1)
	if p.frame.dialogs.open != nil {
		t.Fatalf("a dialog covers the board: %s", p.text())
	}
	p.choose("Undo")
	p.wantBoard(".o..")
	p.choose("Redo")
	p.wantBoard("*o..")
}

func TestLosingTheFocusPausesAndAClickOnlyGoesOn(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.frame.act(p.frame.game.Blur)
	p.misses("Paused")
	p.click(2)
	p.frame.act(p.frame.game.Blur)
	p.sees("Paused")
	p.click(1)
	p.misses("Paused")
	p.wantBoard(".o..")
}

func TestNextLaunchOffersTheUnfinishedGame(t *testing.T) {
	config := digConfig(t)
	first := sitDown(t, config)
	first.click(3)
	testgame.Must(t, first.close())

	config.Number = 0
	p := sitDown(t, config)
	p.wantTitle("Dig – game 2")
	p.sees("You left game 1 after 1 move")
	p.press(fyne.KeyReturn)
	p.wantTitle("Dig – game 1")
	p.wantBoard("..o.")
}

func TestSlowDealShowsProgressAndCanBeCancelled(t *testing.T) {
	gate := make(chan struct{}, 1)
	gate <- struct{}{}
	p := sitDown(t, configFor(testgame.Plugin(testgame.Config{Hook: func(code string) {
		if code == "Deal" {
			<-gate
		}
	}}), t.TempDir()))
	defer close(gate)
	p.menuItems()["New Game"]()
	p.await(func() bool { return strings.Contains(p.text(), "Dealing… 50%") })
	p.tap("Cancel")
	p.misses("Dealing")
	p.wantTitle("Dig – game 1")
}

func TestPanicInAMoveCostsAMessage(t *testing.T) {
	p := sitDown(t, configFor(testgame.Plugin(testgame.Config{Hook: func(code string) {
		if code == "Play" {
			panic("oops")
		}
	}}), t.TempDir()))
	p.click(2)
	p.sees("The game has a bug: oops")
	p.wantBoard("....")
}

// longConfig starts a row of so many squares.
func longConfig(t testing.TB, length string) control.Config {
	config := digConfig(t)
	config.Options = framework.Options{"length": length, "start": "0", "paint": "r"}
	return config
}

func TestEveryCommandOfTheMenusIsThereAndIsDisabledWhileItDoesNotApply(t *testing.T) {
	p := sitDown(t, digConfig(t))
	for _, square := range []int{2, 1} {
		p.click(square)
		for i, menu := range p.frame.game.Menus() {
			if !slices.EqualFunc(entriesOf(p.window.MainMenu().Items[i]), menu.Commands, func(item *fyne.MenuItem, c view.Command) bool {
				return item.Label == c.Label && item.Disabled != c.Enabled
			}) {
				t.Errorf("the menu %s is not %+v", menu.Title, menu.Commands)
			}
		}
	}
}

func TestNotBeingSavedOutlastsTheNextMoveAndClosingAsks(t *testing.T) {
	config := digConfig(t)
	testgame.WriteFile(t, string(config.Folder), "Unfinished", "in the way")
	t.Setenv("TMPDIR", t.TempDir())
	p := sitDown(t, config)
	p.click(2)
	p.await(func() bool { return strings.Contains(p.text(), "not being saved") })
	p.click(3)
	p.sees("The game in progress is not being saved")
	p.choose("Quit")
	p.sees("Quit anyway?", "Save Elsewhere…")
}

func TestEachShapeOfBoardHasItsOwnSizeOfWindow(t *testing.T) {
	p, chosen := sitDown(t, digConfig(t)), fyne.NewSize(901, 703)
	choose := func(length string) fyne.Size {
		p.frame.act(func() { p.frame.game.Line("preferences length " + length) })
		p.settle()
		return p.window.Canvas().Size()
	}
	p.window.Resize(chosen)
	if long := choose("12"); long == chosen {
		t.Errorf("another board opens in %v", long)
	}
	if short := choose("4"); short != chosen {
		t.Errorf("the first board comes back in %v, want %v", short, chosen)
	}
}

func TestPreferencesKeepOneSizeFromTabToTab(t *testing.T) {
	p := sitDown(t, digConfig(t))
	p.choose("Preferences…")
	size := p.frame.dialogs.open.root.Size()
	for _, tab := range []string{"Look", "Language", "Controls"} {
		p.tap(tab)
		if got := p.frame.dialogs.open.root.Size(); got != size {
			t.Errorf("%s has the size %v, want %v", tab, got, size)
		}
	}
}

func TestThePopupOfAWinLeavesTheButtonsInUse(t *testing.T) {
	config := digConfig(t)
	p := sitDown(t, config)
	p.click(2, 3, 4)
	p.write("Ada")
	if card := p.frame.dock.Objects[0]; card.Position().Y < p.window.Canvas().Size().Height/2 {
		t.Errorf("the popup reaches up to %v", card.Position())
	}
	p.tap("New Game")
	p.wantTitle("Dig – game 2")
	if saved, err := config.Book().Load(); err != nil || len(saved.Scores) != 1 || saved.Scores[0].Name != "Ada" {
		t.Errorf("the scores are %v, %v", saved.Scores, err)
	}
}

func TestACardWithATickCanBeDrawn(t *testing.T) {
	p := newPlayer(t)
	shown := newCard(view.Card{Title: "Dig", Second: "Today's board", Ticked: true}, func(bool) {}, func() {})
	p.window.SetContent(shown.root)
	p.window.Canvas().Capture()
	if svg := string(shown.second.Icon.Content()); !strings.Contains(svg, "<svg") {
		t.Errorf("the tick is %q", svg)
	}
	if (smallPrintTheme{}).Color(theme.ColorNameForeground, theme.VariantLight) != wornPalette().Ink(framework.Blue) {
		t.Error("the second button is not in the ink of a link")
	}
}

func TestALongTextInTheStatusDoesNotWidenTheWindow(t *testing.T) {
	newPlayer(t)
	line := newStatusLine()
	line.show([]scene.Figure{{Name: "Clue", Value: strings.Repeat("long ", 50)}, {Name: "Time", Value: "0:00"}})
	if width := line.MinSize().Width; width > minWindowWidth {
		t.Errorf("it takes %v", width)
	}
}

func TestADozenGamesAreAllInViewInTheSmallestWindow(t *testing.T) {
	var grid cardGrid
	room := fyne.NewSize(minWindowWidth-50, 260)
	for games := 1; games <= 15; games++ {
		grid.fit(games, room)
		if need := grid.MinSize(make([]fyne.CanvasObject, games)); need.Height > room.Height || float32(grid.across)*grid.card.Width > room.Width+1 {
			t.Errorf("%d games take %v, as %+v", games, need, grid)
		}
	}
}
