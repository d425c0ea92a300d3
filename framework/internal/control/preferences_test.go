package control

import (
	"errors"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAChoiceIsRememberedButAFlagIsNot(t *testing.T) {
	p := sit(t, seat{attended: true, options: framework.Options{"paint": "b"}})
	p.say("preferences length long")
	p.recorder.Disk.Flush()
	p.want("............", 0)
	if got, _ := p.config.Catalog.Remembered(p.config.Folder); got["length"] != "12" || got["paint"] != "r" {
		t.Errorf("got %v", got)
	}
}

func TestChoicesThatDoNotGoTogetherChangeNothing(t *testing.T) {
	p := sit(t, seat{options: anywhere()})
	testgame.WantError(t, p.choose(framework.Options{"length": "2"}), "a free start needs")
	p.want("....", 0)
	if p.dealer.options["length"] != "4" {
		t.Errorf("got %v", p.dealer.options)
	}
}

func TestAChoiceOutsideTheSettingWaitsForTheNextGame(t *testing.T) {
	p := sit(t, seat{})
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
	p := sit(t, seat{})
	p.dig(1)
	testgame.Must(t, errors.Join(p.choose(long()), p.choose(testgame.Defaults())))
	p.wantTitle("Dig – game 2")
}

func TestNewGameFollowsAnOpenedGameButNotItsStrayOptions(t *testing.T) {
	path := sit(t, seat{options: framework.Options{"length": "5", "stray": "1"}}).save()
	p := sit(t, seat{load: path})
	p.push("New Game")
	if got := p.game.Timeline().Setup().Options; got["length"] != "5" || got["stray"] != "" {
		t.Errorf("got %v", got)
	}
}

func TestALoadedBoardOutlastsAChoiceOutsideTheSetting(t *testing.T) {
	p := sit(t, seat{load: testgame.WriteFile(t, t.TempDir(), "board.txt", "..*..")})
	p.dig(2)
	testgame.Must(t, p.choose(framework.Options{"paint": "b"}))
	p.want(".o...", 0)
	testgame.Must(t, p.choose(long()))
	p.want("............", 0)
}
