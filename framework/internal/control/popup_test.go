package control

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// wonEarly is a game that is won by its first dig, and goes on.
type wonEarly struct{ framework.Game }

func (g wonEarly) State() framework.State {
	if state := g.Game.State(); state != framework.Playing || g.Score() == 0 {
		return state
	}
	return framework.PlayingWon
}

func winsEarly(p *framework.Plugin) {
	deal := p.Deal
	p.Scoring.Ranking = framework.ByScore
	p.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
		game, err := deal(ctx, setup)
		return wonEarly{game}, err
	}
}

func names(saved []scores.Score) (all string) {
	for _, score := range saved {
		all += fmt.Sprint(score.Name, " ", score.Score, ";")
	}
	return all
}

func TestAGameThatIsWonAndGoesOnLeavesOneScore(t *testing.T) {
	for name, leave := range map[string]func(*player){"new game": func(p *player) { p.say("new game") }, "quit": (*player).quit} {
		p := launch(t, with{change: winsEarly})
		p.dig(2)
		p.saveScore("Ada")
		p.dig(3)
		leave(p)
		if got := names(p.scores()); got != "Ada 2;" {
			t.Errorf("after %s the scores are %s", name, got)
		}
	}
}

func TestDontSaveHoldsWhileAWonGameGoesOn(t *testing.T) {
	p := launch(t, with{change: winsEarly})
	p.say("dig 1 2", "don't save", "dig 1 3", "new game")
	if saved := p.scores(); len(saved) > 0 {
		t.Errorf("the scores are %s", names(saved))
	}
}

func TestAWinFromBeforeAGameWasOpenedCountsOnceItsScoreIsSaved(t *testing.T) {
	before := launch(t, with{})
	before.dig(2)
	p := launch(t, with{change: winsEarly, load: before.save()})
	p.saveScore("Ada")
	if got := p.statistics(); len(got) != 1 || got[0].Won != 1 {
		t.Errorf("the statistics are %+v", got)
	}
}

func TestTheNameIsSharedByAllGamesAndStandsInForAnImpossibleOne(t *testing.T) {
	p := launch(t, with{screen: true})
	p.win()
	p.fill(`Zoë "; 李`)
	p.quit()

	other := launch(t, with{screen: true})
	other.quit()
	testgame.WriteFile(t, other.dir(), "home/Choices.txt", testgame.ReadFile(t, p.config.Settings.Folder.Path("Choices.txt")))
	other = launch(t, with{dir: other.dir(), screen: true})
	other.win()
	other.Draft([]string{"\u200b"})
	other.press(input.Escape)
	if got := names(other.scores()); got != `Zoë "; 李 3;` {
		t.Errorf("the scores are %s", got)
	}
}

func withMetric(p *framework.Plugin) {
	p.Scoring.Metrics = []framework.Metric{{Key: "digs", Name: "Digs", Help: "How often you dug.", Shown: true}}
	p.Scoring.Measure = func(framework.Game, framework.Effort) []framework.Measurement {
		return []framework.Measurement{{Key: "digs", Value: 3}}
	}
}

func TestTheFiguresAreOneClickAwayAndStayOnceOpened(t *testing.T) {
	p := launch(t, with{screen: true, change: withMetric})
	explained := func() bool { return strings.Contains(fmt.Sprint(p.View().Sheet.Blocks), "How often you dug.") }
	p.win()
	if explained() || p.View().Figures != nil {
		t.Errorf("the first popup is %+v", p.View().Sheet)
	}
	p.Answer(p.View().Sheet.AnswerTo("f6"), []string{"Ad"})
	if !explained() || p.View().Sheet.Fields[0].Value != "Ad" || len(p.scores()) > 0 {
		t.Errorf("then it is %+v", p.View().Sheet)
	}
	p.quit()
	p = launch(t, with{dir: p.dir(), number: 2, screen: true, change: withMetric})
	p.dig(1, 3, 4)
	if !explained() || p.View().Caption != "Digs 3" {
		t.Errorf("in the next run it is %+v, under %q", p.View().Sheet, p.View().Caption)
	}
}

func TestThePopupPraisesOnlyABestThatBeatsAnother(t *testing.T) {
	p := launch(t, with{screen: true})
	for number, c := range []struct {
		safe    []int
		seconds int
		want    string
	}{{[]int{2, 3, 4}, 9, "1 of 1"}, {[]int{1, 3, 4}, 12, "2 of 2"}, {[]int{1, 2, 4}, 5, "Your best yet!"}} {
		p.pick(number + 1)
		p.dig(c.safe[0])
		p.wait(c.seconds)
		p.dig(c.safe[1:]...)
		if got := fmt.Sprint(p.View().Sheet.Blocks); !strings.Contains(got, c.want) {
			t.Errorf("want %q in %s", c.want, got)
		}
		p.fill("Ada")
	}
}

func TestAGameThatRanksByScoreShowsTheBestUnaidedOne(t *testing.T) {
	byScore := with{screen: true, change: func(p *framework.Plugin) { p.Scoring.Ranking = framework.ByScore }}
	p := launch(t, byScore)
	wantBest := func(want string) {
		t.Helper()
		p.until(func() bool { return !p.quietJobs.Busy() })
		if got := p.View().Status[1]; got.Name != "Best" || got.Value != want {
			t.Errorf("the status has %v, want the best %s", got, want)
		}
	}
	p.dig(2)
	wantBest("1")
	p.say("hint")
	wantBest("0")
	p.pick(2)
	p.dig(1, 3, 4)
	p.fill("Ada")
	p.pick(3)
	wantBest("3")
	p.quit()
	byScore.dir = p.dir()
	p = launch(t, byScore)
	wantBest("3")
}
