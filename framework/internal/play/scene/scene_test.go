package scene

import (
	"fmt"
	"math"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/testgame"
)

var english messages.Language

func sceneAfter(t *testing.T, moves ...framework.Move) Scene {
	setup := framework.Setup{Number: 1, Options: testgame.Defaults()}
	game, err := guard.Deal(t.Context(), testgame.Plugin(testgame.Config{}), setup, func(err error) { t.Error(err) })
	for _, m := range moves {
		testgame.Must(t, err)
		_, err = game.Play(m)
	}
	return Scene{Game: game, Moves: len(moves), Clock: 67350 * time.Millisecond}
}

func TestStatusAndMessage(t *testing.T) {
	for want, s := range map[string]Scene{
		"[{Left 2} {Moves 1} {Dug 1} {Time 1:07}] ":                    sceneAfter(t, testgame.Dig(2)),
		"[{Left 3} {Moves 1} {Dug 0} {Time 1:07.3}] Game lost.":        sceneAfter(t, testgame.Dig(1)),
		"[{Left 0} {Moves 3} {Dug 3} {Time 1:07.3}] Solved in 1:07.3.": sceneAfter(t, testgame.Dig(2), testgame.Dig(3), testgame.Dig(4)),
		`[{Moves 0} {Time 0:00}] \x1b`:                                 {Advice: framework.Advice{Message: "\x1b"}},
	} {
		var figures []struct{ name, value string }
		for _, figure := range s.Status(english) {
			figures = append(figures, struct{ name, value string }{figure.Name, figure.Value})
		}
		if got := fmt.Sprint(figures, " ", s.Message(english)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := english.Say(Outcome("NO_POSSIBLE_MOVES")); got != "No possible moves" {
		t.Errorf("got %s", got)
	}
}

func TestAHiddenSceneShowsNothing(t *testing.T) {
	s, at := sceneAfter(t, testgame.Dig(2)), framework.Point{Col: 1}
	s.Advice.Marks = map[framework.Point]framework.Mark{at: framework.Safe}
	if got := s.Square(at); got.Char != 'o' || got.Mark != framework.Safe {
		t.Errorf("got %+v", got)
	}
	s.Hidden = true
	if s.Square(at) != (Square{Cell: covered()}) {
		t.Errorf("got %+v", s.Square(at))
	}
}

func TestWhatCannotBeDrawnIsReplaced(t *testing.T) {
	s := sceneAfter(t)
	s.View = func(framework.Game, framework.Point) framework.Cell {
		return framework.Cell{Char: '\x1b', Symbol: '\n', Face: 99, Color: 99}
	}
	s.Advice.Marks = map[framework.Point]framework.Mark{{}: 99}
	s.Advice.Odds = func(framework.Point) (float64, bool) { panic("oops") }
	if got := s.Square(framework.Point{}); got != (Square{Cell: framework.Cell{Char: '?'}}) {
		t.Errorf("got %+v", got)
	}
	s.Advice.Odds = func(framework.Point) (float64, bool) { return math.NaN(), true }
	if s.Square(framework.Point{}).HasOdds {
		t.Error("NaN counts as odds")
	}
}

func TestOnlyCertaintyIsNoneOrAHundredPercent(t *testing.T) {
	for odds, want := range map[float64]int{0: 0, 0.001: 1, 0.336: 34, 0.999: 99, 1: 100} {
		if got := (Square{Odds: odds}).Percent(); got != want {
			t.Errorf("%v: got %d", odds, got)
		}
	}
}
