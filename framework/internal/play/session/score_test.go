package session

import (
	"errors"
	"fmt"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAWinIsOfferedAndSavedOnce(t *testing.T) {
	p := sit(t, seat{})
	p.dig(2)
	testgame.WantError(t, p.CanSaveScore(), "not over")
	p.wait(4)
	p.win()
	unsaved := p.save()
	if got := fmt.Sprint(p.offers, p.Offer()); got != "1 {[{Time 0:04.0} {Score 3} {Rank 1 of 1} {Pace 3 in 4s}]  }" {
		t.Errorf("got %s", got)
	}
	_, err := p.SaveScore(" ")
	testgame.WantError(t, err, "needs a name")
	p.saveScore("Ann")
	replay := p.Book().ReplayPath(p.scores()[0])

	for way, winAgain := range map[string]func(){
		"at once":           func() {},
		"by undo and redo":  func() { p.Open(replay); p.Undo(); p.wait(1); p.Redo() },
		"from the replay":   func() { p.Open(replay) },
		"from a saved game": func() { p.Open(unsaved) },
	} {
		winAgain()
		if _, err := p.SaveScore("Bo"); !errors.Is(err, scores.ErrSaved) || len(p.scores()) != 1 {
			t.Errorf("%s: got %v", way, err)
		}
	}
}

func TestALossHasNoScore(t *testing.T) {
	p := sit(t, seat{})
	p.dig(1)
	if _, err := p.SaveScore("Ann"); err == nil || p.offers > 0 || len(p.scores()) > 0 {
		t.Errorf("got %v after %d offers", err, p.offers)
	}
}

func TestAScoreKeepsItsStartAndAReplay(t *testing.T) {
	p := sit(t, seat{options: anywhere()})
	p.dig(1, 3, 4)
	p.saveScore("Ann")
	score := p.scores()[0]
	r, err := record.Load(p.Book().ReplayPath(score))
	testgame.Must(t, err)
	again, err := p.Replay(t.Context(), r)
	testgame.Must(t, err)
	testgame.Must(t, errors.Join(again.Seek(again.Len()), p.CanReview()))
	if got := testgame.Draw(again.Scene().Game); got != "o.oo" || *score.Start != (framework.Point{}) || p.Offer().LastName != "Ann" {
		t.Errorf("got %s for %+v", got, score)
	}
}
