package control

import (
	"fmt"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAWinIsOfferedAndSavedOnce(t *testing.T) {
	p := launch(t, with{})
	p.dig(2)
	testgame.WantError(t, p.try("save score Ann"), "not over")
	p.wait(4)
	p.win()
	unsaved := p.save()
	if got := fmt.Sprint(p.told); p.offers != 1 || !strings.Contains(got, "[{Time 0:04.0} {Score 3} {Rank 1 of 1}]") {
		t.Errorf("got %s", got)
	}
	testgame.WantError(t, p.table.Find(action.SaveScore).Do(" "), "needs a name")
	p.saveScore("Ann")
	replay := p.config.Book().ReplayPath(p.scores()[0])

	for way, winAgain := range map[string]func(){
		"at once":           func() {},
		"by undo and redo":  func() { p.open(replay); p.undo(); p.wait(1); p.redo() },
		"from the replay":   func() { p.open(replay) },
		"from a saved game": func() { p.open(unsaved) },
	} {
		winAgain()
		if err := p.try("save score Bo"); fmt.Sprint(err) != scores.ErrSaved.Error() || len(p.scores()) != 1 {
			t.Errorf("%s: got %v", way, err)
		}
	}
}

func TestALossHasNoScore(t *testing.T) {
	p := launch(t, with{})
	p.dig(1)
	if err := p.try("save score Ann"); err == nil || p.offers > 0 || len(p.scores()) > 0 {
		t.Errorf("got %v after %d offers", err, p.offers)
	}
}

func TestAScoreKeepsItsStartAndAReplay(t *testing.T) {
	p := launch(t, with{options: anywhere(), screen: true})
	p.dig(1, 3, 4)
	p.fill("Ann")
	if start := p.scores()[0].Start; *start != (framework.Point{}) {
		t.Errorf("the start is %v", start)
	}
	p.say("scores")
	p.Pick(p.View().Sheet.Table().Picked)
	p.look()
	p.want("....", 0)
	p.press("end")
	p.want("o.oo", 0)
	p.say("restart")
	p.dig(1, 3, 4)
	if name := p.View().Sheet.Fields[0].Value; name != "Ann" {
		t.Errorf("the name on offer is %q", name)
	}
}

func TestNoRunOfKeysLosesAScore(t *testing.T) {
	for _, leave := range []input.Key{"alt+n", "alt+r", "f2", "ctrl+z"} {
		p := launch(t, with{screen: true})
		p.win()
		p.press("ctrl+r", "f1", input.Escape, leave, input.Enter)
		if saved := p.scores(); len(saved) != 1 || saved[0].Name != "Player" || p.session.State() == framework.Solved {
			t.Errorf("after %s the scores are %v", leave, saved)
		}
	}
}

func TestAScoreThatIsLeftBehindTakesTheNameBeingTyped(t *testing.T) {
	p := launch(t, with{screen: true})
	p.win()
	p.Draft([]string{"Ann"})
	p.press("f2")
	if saved := p.scores(); len(saved) != 1 || saved[0].Name != "Ann" {
		t.Errorf("the scores are %v", saved)
	}
}

func TestASkippedScoreStaysSoWhenItsGameIsBroughtBack(t *testing.T) {
	p := launch(t, with{screen: true})
	p.win()
	p.press("f8", "f2", "ctrl+b")
	if p.View().Sheet != nil || p.session.State() != framework.Solved || p.recorder.Score.Waits() {
		t.Errorf("the view is %+v", p.View())
	}
}

func TestDiscardAsksAboutAWinThatWaits(t *testing.T) {
	first := launch(t, with{person: true})
	first.win()
	first.quit()
	p := launch(t, with{dir: first.dir(), screen: true, number: random})
	p.press("ctrl+x", input.Enter)
	p.fill("Ann")
	if len(p.scores()) != 1 {
		t.Errorf("the scores are %v", p.scores())
	}
}

func TestAScoreThatCannotBeSavedIsNotLeftBehind(t *testing.T) {
	p := launch(t, with{screen: true})
	testgame.WriteFile(t, p.dir(), "Replays", "a file in the way")
	p.win()
	p.press("f2")
	if !p.asked() || p.session.State() != framework.Solved {
		t.Errorf("the view is %+v", p.View())
	}
}

func TestAlwaysSaveAsksNoMore(t *testing.T) {
	p := launch(t, with{screen: true})
	p.win()
	p.Answer(p.View().Sheet.AnswerTo("f5"), []string{"Ann"})
	p.look()
	p.pick(5)
	p.win()
	if v := p.View(); v.Sheet != nil || v.Banner.Text != "Saved the score for Ann: rank 1 of 1." || len(p.scores()) != 2 {
		t.Errorf("the view is %+v", v)
	}
}

func TestANameOfOnlyInvisibleCharactersIsRefused(t *testing.T) {
	p := launch(t, with{})
	p.win()
	for _, name := range []string{"\u200b", "\u3164\u2800", "\u00ad\ufe0f \u0301"} {
		testgame.WantError(t, p.try("save score "+name), "a score needs a name")
	}
	p.saveScore("👩\u200d🚀")
}
