package session

import (
	"context"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
)

func TestButtons(t *testing.T) {
	p := sit(t, seat{})
	for _, key := range "asg" {
		b, _ := p.ButtonFor(key)
		p.Press(b)
	}
	want := []string{"Dig, version . This is game 1 of 20.", "the scores", "Game number, from 1 to 20"}
	if _, found := p.ButtonFor('z'); found || !slices.Equal(p.told, want) {
		t.Errorf("got %q", p.told)
	}
}

func TestATypedAnswerGoesToTheFirstQuestionOnly(t *testing.T) {
	p := sit(t, seat{})
	var answers []string
	p.Answer(framework.Button{Do: func(h *framework.Host) {
		for _, question := range []string{"Width?", "Height?"} {
			h.Ask(question, func(typed string) error { answers = append(answers, typed); return nil })
		}
	}}, "5")
	if !slices.Equal(answers, []string{"5"}) || !slices.Equal(p.told, []string{"Height?"}) {
		t.Errorf("answered %q, and asked %q", answers, p.told)
	}
}

func TestEachButtonTurnsOffOnlyItsOwnView(t *testing.T) {
	p := sit(t, seat{})
	for i, label := range "ABB" {
		p.Press(framework.Button{Label: string(label), Do: func(h *framework.Host) {
			h.Peek(func(framework.Game, framework.Point) framework.Cell { return framework.Cell{Char: label} })
			h.Watch(func(context.Context, framework.Game) (framework.Advice, error) {
				return framework.Advice{Message: string(label)}, nil
			})
		}})
		shown := p.Scene()
		if got, want := string(shown.Square(framework.Point{}).Char)+shown.Message(), []string{"AA", "BB", "."}[i]; got != want {
			t.Errorf("press %d shows %q, want %q", i+1, got, want)
		}
	}
}

func TestAnUnsavedWinIsNotThrownAwayUnasked(t *testing.T) {
	p := sit(t, seat{attended: true})
	p.win()
	p.push("New Game")
	if p.yes == nil || p.Setup().Number != 1 {
		t.Fatalf("game %d was dealt without a question", p.Setup().Number)
	}
	p.SkipScore()
	p.push("New Game")
	if p.Setup().Number != 2 {
		t.Error("a declined score still stands in the way")
	}
}

func TestAFlagBeforeTheStartMakesNoOtherStartARepeat(t *testing.T) {
	p := sit(t, seat{options: anywhere()})
	p.Play(testgame.Flag(4))
	p.dig(1)
	p.pick(1)
	p.dig(2)
	if p.Standing() != record.Clean {
		t.Errorf("another start is %s", p.Standing())
	}
}
