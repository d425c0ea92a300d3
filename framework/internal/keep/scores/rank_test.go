package scores

import (
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
)

func ranked(t *testing.T, rule func(a, b framework.Result) int) List {
	list := List{book: newBook(t)}
	list.book.Plugin.Scoring.Compare = rule
	for i, row := range []struct {
		name            string
		seconds, points int
		setting         options.Setting
		standing        record.Standing
	}{
		{"Ann", 9, 5, "length=12", record.Clean},
		{"Bo", 1, 1, "length=4", record.Aided},
		{"Cy", 7, 3, "length=4", record.Clean},
		{"Di", 5, 1, "length=4", record.Clean},
		{"Ed", 2, 2, "length=4", record.Repeat},
		{"Flo", 5, 2, "length=4", record.Clean},
	} {
		s := another(row.name)
		s.Time, s.Score, s.Setting, s.Standing = time.Duration(row.seconds)*time.Second, row.points, row.setting, row.standing
		s.Date = s.Date.AddDate(0, 0, i)
		list.Scores = append(list.Scores, s)
	}
	return list
}

func names(list List) string {
	var groups []string
	for _, group := range list.Groups() {
		line := list.book.Catalog.Title(messages.Language{}, group.Setting) + map[bool]string{false: ":", true: " · aided or repeated:"}[group.Apart]
		for _, s := range group.Scores {
			line += " " + s.Name
		}
		groups = append(groups, line)
	}
	return strings.Join(groups, "\n")
}

func TestGroupsAreFastestFirstWithAidedGamesApart(t *testing.T) {
	const want = `Length: short (4): Di Flo Cy
Length: short (4) · aided or repeated: Bo Ed
Length: long (12): Ann`
	for _, rule := range []func(a, b framework.Result) int{nil, func(_, _ framework.Result) int { panic("oops") }} {
		list := ranked(t, rule)
		if got := names(list); got != want || list.LastName() != "Flo" {
			t.Errorf("got\n%s", got)
		}
		if place, of := list.Rank(list.Scores[5]); place != 2 || of != 3 {
			t.Errorf("Flo is %d of %d", place, of)
		}
	}
}

func TestAPluginMayRankAndSaveItsOwnWay(t *testing.T) {
	list := ranked(t, func(a, b framework.Result) int { return b.Score - a.Score })
	if got := names(list); !strings.Contains(got, "Cy Flo Di") {
		t.Errorf("got\n%s", got)
	}
	b := list.book
	if !b.Saves(framework.Solved) || b.Saves("STUCK") {
		t.Error("by default only a win is saved")
	}
	b.Plugin.Scoring.Saves = func(framework.State) bool { return true }
	if !b.Saves("STUCK") || b.Saves(framework.Playing) {
		t.Error("want any finished game saved")
	}
}

func TestRankingByScorePutsTheMostPointsFirstAndThenTheFastest(t *testing.T) {
	list := List{book: Book{Plugin: framework.Plugin{Scoring: framework.Scoring{Ranking: framework.ByScore}}}, Scores: []Score{
		{Name: "few", Result: framework.Result{Score: 97, Time: time.Second}},
		{Name: "slow", Result: framework.Result{Score: 100, Time: time.Hour}},
		{Name: "best", Result: framework.Result{Score: 100, Time: time.Minute}},
	}}
	if got := list.Groups()[0].Scores; got[0].Name != "best" || got[1].Name != "slow" {
		t.Errorf("the first are %s and %s", got[0].Name, got[1].Name)
	}
}
