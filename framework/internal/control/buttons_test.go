package control

import (
	"context"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func withButtons(buttons ...framework.Button) func(*framework.Plugin) {
	return func(p *framework.Plugin) { p.Buttons = buttons }
}

func TestButtons(t *testing.T) {
	p := launch(t, with{screen: true})
	for key, want := range map[input.Key]string{"alt+a": "Dig, version . This is game 1 of 20.", "alt+S": "No scores yet", "alt+g": "Game number, from 1 to 20"} {
		p.press(key)
		if got := p.View().Sheet.Blocks[0].Text; !strings.HasPrefix(got, want) {
			t.Errorf("%s shows %q", key, got)
		}
	}
}

func TestATypedAnswerGoesToTheFirstQuestionOnly(t *testing.T) {
	var answers []string
	asking := withButtons(framework.Button{Label: "Size", Argument: "WIDTH", Do: func(h *framework.Host) {
		for _, question := range []string{"Width?", "Height?"} {
			h.Ask(question, func(typed string) error { answers = append(answers, typed); return nil })
		}
	}})
	p := launch(t, with{screen: true, change: asking})
	p.say("size 5")
	if asked := p.View().Sheet.Blocks[0].Text; !slices.Equal(answers, []string{"5"}) || asked != "Height?" {
		t.Errorf("answered %q, and asked %q", answers, asked)
	}
	testgame.WantError(t, launch(t, with{change: asking}).try("size 5"), "Size asks what one line cannot answer: Height?")
}

func TestEachButtonTurnsOffOnlyItsOwnView(t *testing.T) {
	showing := func(label rune) framework.Button {
		return framework.Button{Label: string(label), Do: func(h *framework.Host) {
			h.Peek(func(framework.Game, framework.Point) framework.Cell { return framework.Cell{Char: label} })
			h.Watch(func(context.Context, framework.Game) (framework.Advice, error) {
				return framework.Advice{Message: string(label)}, nil
			})
		}}
	}
	p := launch(t, with{change: withButtons(showing('A'), showing('B'))})
	for i, label := range "ABB" {
		p.push(string(label))
		if got, want := p.board()[:1]+p.View().Message, []string{"AA", "BB", "."}[i]; got != want {
			t.Errorf("press %d shows %q, want %q", i+1, got, want)
		}
	}
}

func TestInLineModeAWinIsSavedOnLeavingUnlessItIsDeclined(t *testing.T) {
	p := launch(t, with{person: true})
	p.win()
	p.say("don't save", "select game 5")
	p.win()
	p.push("New Game")
	if saved := p.scores(); len(saved) != 1 || saved[0].Number != 5 || p.View().Number != 6 {
		t.Errorf("game %d is dealt, and the scores are %v", p.View().Number, saved)
	}
}

func TestAFlagBeforeTheStartMakesNoOtherStartARepeat(t *testing.T) {
	p := launch(t, with{options: anywhere()})
	p.move(testgame.Flag(4))
	p.dig(1)
	p.pick(1)
	p.dig(2)
	if p.recorder.Standing() != record.Clean {
		t.Errorf("another start is %s", p.recorder.Standing())
	}
}
