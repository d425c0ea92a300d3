package replay

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/testgame"
)

var english messages.Language

// lostGame is game 1: a dig, a flag, and then the bomb.
func lostGame(t *testing.T, c testgame.Config) *Replay {
	log := []move.Entry{{Move: testgame.Dig(2)}, {Move: testgame.Flag(3), At: 2 * time.Second}, {Move: testgame.Dig(1), At: 7 * time.Second}}
	setup := framework.Setup{Number: 1, Options: testgame.Defaults()}
	line, err := timeline.Deal(t.Context(), testgame.Plugin(c), setup, log, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	r, err := New(line)
	testgame.Must(t, err)
	return r
}

func shown(r *Replay) string {
	s := r.Scene()
	if _, _, more := r.Next(); more {
		s.Advice.Message = r.Describe(english, r.Played(), "")
	}
	return fmt.Sprint(testgame.Draw(s.Game), " ", s.Clock, " ", s.Message(english))
}

func TestSteppingThroughAGame(t *testing.T) {
	for _, noClone := range []bool{false, true} {
		r := lostGame(t, testgame.Config{NoClone: noClone})
		if got := shown(r); got != ".... 0s Move 1 of 3, dig at row 1, column 2." {
			t.Errorf("it begins at %s", got)
		}
		for moves, want := range map[int]string{
			99: "*oF. 7s Game lost.", 2: ".oF. 2s Move 3 of 3, dig at row 1, column 1.", -1: ".... 0s Move 1 of 3, dig at row 1, column 2.",
		} {
			testgame.Must(t, r.Seek(moves))
			if _, _, more := r.Next(); shown(r) != want || more != (moves < 3) {
				t.Errorf("at %d: got %s", moves, shown(r))
			}
		}
		testgame.Must(t, r.Seek(2))
		if move, wait, _ := r.Next(); move != testgame.Dig(1) || wait != 5*time.Second {
			t.Errorf("next is %v after %v", move, wait)
		}
	}
}

func TestAReviewJudgesEachMoveBeforeItIsMade(t *testing.T) {
	r := lostGame(t, testgame.Config{})
	review, err := NewJudging(r.Timeline).Run(t.Context())
	testgame.Must(t, err)
	r.Review = review
	mistake, found := review.NextMistake(2)
	if got := r.Describe(english, mistake, review[mistake].Advice.Message); !found || got != "Move 3 of 3, dig at row 1, column 1. Rash on .oF." || review.Counts(english) != "rash: 1 · sound: 1" {
		t.Errorf("got %s, and %s", got, review.Counts(english))
	}
	if _, found := review[:2].NextMistake(-1); found {
		t.Error("a sound game has a mistake")
	}
}

func TestAReviewOutlivesAPanicAndCanBeCancelled(t *testing.T) {
	r := lostGame(t, testgame.Config{Hook: func(code string) {
		if code == "Judge" {
			panic("oops")
		}
	}})
	if review, err := NewJudging(r.Timeline).Run(t.Context()); review.Counts(english) != "not judged: 3" || err != nil {
		t.Errorf("got %v, %v", review, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewJudging(r.Timeline).Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
