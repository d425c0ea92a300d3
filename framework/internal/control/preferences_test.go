package control

import (
	"errors"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAChoiceIsRememberedButAFlagIsNot(t *testing.T) {
	p := launch(t, with{person: true, options: framework.Options{"paint": "b"}})
	p.say("preferences length long")
	p.recorder.Disk.Flush()
	p.want("............", 0)
	if got, _ := p.config.Catalog.Remembered(p.config.Folder); got["length"] != "12" || got["paint"] != "r" {
		t.Errorf("got %v", got)
	}
}

func TestChoicesThatDoNotGoTogetherChangeNothing(t *testing.T) {
	p := launch(t, with{options: anywhere()})
	testgame.WantError(t, p.choose(framework.Options{"length": "2"}), "a free start needs")
	p.want("....", 0)
	if p.game.Options()["length"] != "4" {
		t.Errorf("got %v", p.game.Options())
	}
}

func TestAChoiceOutsideTheSettingWaitsForTheNextGame(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	testgame.Must(t, p.choose(framework.Options{"paint": "b"}))
	p.want(".o..", 0)
	if got := p.View().Banner.Text; got != "Your choice holds from the next game." {
		t.Errorf("the banner says %q", got)
	}
	p.push("New Game")
	if p.game.Timeline().Setup().Options["paint"] != "b" {
		t.Errorf("got %v", p.game.Timeline().Setup())
	}
}

func TestComingBackToASettingDealsANewBoard(t *testing.T) {
	p := launch(t, with{})
	p.dig(1)
	testgame.Must(t, errors.Join(p.choose(long()), p.choose(testgame.Defaults())))
	p.wantTitle("Dig – game 2")
}

func TestNewGameFollowsAnOpenedGameButNotItsStrayOptions(t *testing.T) {
	path := launch(t, with{options: framework.Options{"length": "5", "stray": "1"}}).save()
	p := launch(t, with{load: path})
	p.push("New Game")
	if got := p.game.Timeline().Setup().Options; got["length"] != "5" || got["stray"] != "" {
		t.Errorf("got %v", got)
	}
}

func TestALoadedBoardOutlastsAChoiceOutsideTheSetting(t *testing.T) {
	p := launch(t, with{load: testgame.WriteFile(t, t.TempDir(), "board.txt", "..*..")})
	p.dig(2)
	testgame.Must(t, p.choose(framework.Options{"paint": "b"}))
	p.want(".o...", 0)
	testgame.Must(t, p.choose(long()))
	p.want("............", 0)
}
