package control

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
)

// scoreboard shows the scores and the statistics.
type scoreboard struct {
	config   Config
	game     *session.Session
	recorder *recorder.Recorder
	scorer   *scorer
	reviewer *reviewer
	teacher  *teacher
	talk     *talk
	opening  *errand
}

// showScores shows all saved scores, and picks out the one that was saved last.
func (s *scoreboard) showScores() {
	run(s.opening, doing(messages.New("work.opening")), func(ctx context.Context) ([]scores.Group, error) {
		list, err := s.scorer.loadMeasured(ctx)
		return list.Groups(), err
	}, func(groups []scores.Group) {
		s.list(groups, pages.ScoreView{NoFigures: s.talk.front.onScreen(), Fresh: s.scorer.fresh})
	})
}

func (s *scoreboard) list(groups []scores.Group, how pages.ScoreView) {
	book, l := s.config.Book(), s.talk.language
	table := pages.Scores(l, book, groups, how)
	page := s.talk.page(table.Sheet)
	page.open = func(row int) {
		if score := table.At(row); score != nil {
			s.reviewer.watchFile(book.ReplayPath(*score))
		}
	}
	page.sort = func(column int) {
		how.SortBy, how.Reverse = column, column == how.SortBy && !how.Reverse
		s.list(groups, how)
	}
	if len(groups) == 0 || len(book.Metrics()) == 0 {
		return
	}
	other := view.Answer{Label: l.Word("scores.figures"), Keys: []input.Key{"f"}}
	if how.NoDetails {
		other.Label = l.Word("scores.details")
	}
	page.with(other, func([]string) error {
		s.list(groups, pages.ScoreView{NoDetails: !how.NoDetails, NoFigures: how.NoDetails, Fresh: how.Fresh})
		return nil
	})
}

func (s *scoreboard) showStatistics(current framework.Options) {
	type loaded struct {
		all   []history.Statistics
		saved scores.List
	}
	setting, played := s.recorder.Setting(), s.recorder.Disk.History
	if s.game.Empty() {
		setting = s.config.Catalog.Setting(current)
	}
	inHand := s.recorder.Record().ID
	run(s.opening, doing(messages.New("work.opening")), func(ctx context.Context) (l loaded, _ error) {
		played.Refresh()
		if len(s.config.Book().Metrics()) > 0 {
			l.saved, _ = s.scorer.loadMeasured(ctx) // The rest holds without the scores.
		}
		l.all = played.Statistics(append(s.recorder.Disk.Resumable(), inHand)...)
		return l, nil
	}, func(l loaded) {
		s.showWithThemes(pages.Statistics(s.talk.language, s.config.Book(), l.saved, l.all, setting))
	})
}

// showWithThemes adds how each pattern has gone, and offers the drill of the weakest.
func (s *scoreboard) showWithThemes(page view.Sheet) {
	t, course, book := s.talk, s.config.Plugin.Course, s.recorder.Disk.Learning
	if themes := pages.Themes(t.language, course, book); themes != nil {
		page.Leaves = slices.Insert(page.Leaves, 1, view.Leaf{Title: t.language.Word("learn.themes"), Blocks: []view.Block{{Terms: themes}}})
	}
	shown := t.page(page)
	if weakest, found := pages.Weakest(course, book); found {
		d := course.Drills[weakest]
		shown.Typed = t.say(messages.New("learn.weakest-typed").With("Theme", d.Theme))
		answer := view.Answer{Label: t.say(messages.New("learn.drill-title").Part("Title", pages.DrillTitle(d))), Keys: []input.Key{"d"}}
		shown.with(answer, just(func() { s.teacher.drill(d) }))
	}
}
