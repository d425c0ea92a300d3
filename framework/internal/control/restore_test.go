package control

import (
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAGameOfEarlierRulesRestartsUnderTodays(t *testing.T) {
	const saved = "# GridGame saved game, format 2\ngame: Dig\nrevision: old\nid: g0123456789abcdef\nstanding: clean\nclock: 1\nnumber: 1\nmoves: 1\nmove: 0 dig 1 2\n"
	p := launch(t, with{screen: true})
	p.open(testgame.WriteFile(t, t.TempDir(), "a.txt", saved))
	if banner := p.View().Banner.Text; strings.Contains(banner, "changed") || !strings.Contains(testgame.ReadFile(t, p.save()), "revision: old") {
		t.Errorf("a built-in game says %q, or forgets its rules", banner)
	}
	p.say("restart")
	if again := testgame.ReadFile(t, p.save()); strings.Contains(again, "revision") {
		t.Errorf("after Restart the game is\n%s", again)
	}
}

func TestAVariantForgetsTheFirstSquare(t *testing.T) {
	p := launch(t, with{options: anywhere()})
	p.dig(1)
	p.push("Easy")
	if first := p.game.Timeline().Setup().FirstSquare; first != nil {
		t.Errorf("it starts at %v", *first)
	}
}

func TestEnterIsAMoveOnceThePlayerHasMovedTheCursor(t *testing.T) {
	p := launch(t, with{screen: true, number: 5})
	p.dig(4)
	p.quit()
	p = launch(t, with{dir: p.dir(), number: random, screen: true})
	p.press("right", "right", input.Enter)
	p.want("..o.", 0)
}

func TestARandomBoardIsNeverTheOneInView(t *testing.T) {
	p := launch(t, with{screen: true})
	p.press("f2")
	p.wantTitle("Dig – game 2")
}

func TestBringBackRefusesANumberThatNamesNoGame(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	p.pick(2)
	for _, typed := range []string{"0", "-1", "2", "x"} {
		testgame.WantError(t, p.try("bring back "+typed), typed, "1")
	}
}

func TestAMessageThatASheetHasCoveredIsStillThereAfterIt(t *testing.T) {
	p := launch(t, with{screen: true})
	p.say("help")
	p.dialog.Refuse(messages.New("game.none"))
	p.Answer(0, nil)
	if banner := p.View().Banner; !banner.Trouble {
		t.Errorf("the banner is %+v", banner)
	}
}
