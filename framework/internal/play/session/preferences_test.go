package session

import (
	"errors"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAChoiceIsRememberedButAFlagIsNot(t *testing.T) {
	p := sit(t, seat{options: framework.Options{"paint": "b"}})
	testgame.Must(t, p.Choose(long()))
	p.want("............", 0)
	if got, _ := p.Catalog().Remembered(p.config.Folder); got["length"] != "12" || got["paint"] != "r" {
		t.Errorf("got %v", got)
	}
}

func TestChoicesThatDoNotGoTogetherChangeNothing(t *testing.T) {
	p := sit(t, seat{options: anywhere()})
	testgame.WantError(t, p.Choose(framework.Options{"length": "2"}), "a free start needs")
	p.want("....", 0)
	if p.Options()["length"] != "4" {
		t.Errorf("got %v", p.Options())
	}
}

func TestAChoiceOutsideTheSettingWaitsForTheNextGame(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2)
	testgame.Must(t, p.Choose(framework.Options{"paint": "b"}))
	p.want(".o..", 0)
	p.wantMessage("Your choice holds from the next game.")
	p.push("New Game")
	if p.Setup().Options["paint"] != "b" {
		t.Errorf("got %v", p.Setup())
	}
}

func TestComingBackToASettingDealsANewBoard(t *testing.T) {
	p := sit(t, seat{})
	p.dig(1)
	testgame.Must(t, errors.Join(p.Choose(long()), p.Choose(testgame.Defaults())))
	p.wantTitle("Dig – game 2")
}

func TestNewGameFollowsAnOpenedGameButNotItsStrayOptions(t *testing.T) {
	path := sit(t, seat{options: framework.Options{"length": "5", "stray": "1"}}).save()
	p := sit(t, seat{load: path})
	p.push("New Game")
	if got := p.Setup().Options; got["length"] != "5" || got["stray"] != "" {
		t.Errorf("got %v", got)
	}
}

func TestALoadedBoardOutlastsAChoiceOutsideTheSetting(t *testing.T) {
	p := sit(t, seat{load: testgame.WriteFile(t, t.TempDir(), "board.txt", "..*..")})
	p.dig(2)
	testgame.Must(t, p.Choose(framework.Options{"paint": "b"}))
	p.want(".o...", 0)
	testgame.Must(t, p.Choose(long()))
	p.want("............", 0)
}
