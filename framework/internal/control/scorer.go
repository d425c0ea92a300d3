package control

import (
	"context"
	"errors"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// scorer offers and saves a score, and shows the scores and the statistics.
type scorer struct {
	config          Config
	game            *session.Session
	recorder        *recorder.Recorder
	talk            *talk
	notice          func(error)
	opening, saving *errand
	// watch replays the game in a file.
	watch func(path string)
	// drill opens one.
	drill func(framework.Drill)
	// afterSaving, if set, takes the place of showing the score that is being saved.
	afterSaving func()
}

// load returns the saved scores, on any goroutine, and gives notice of each damaged line.
func (s *scorer) load() (scores.List, error) {
	list, err := s.config.Book().Load()
	for _, damage := range list.Damage {
		s.notice(damage)
	}
	return list, err
}

// offer shows how the game went and asks for a name, if it has a score to save.
func (s *scorer) offer() {
	keeper, t := &s.recorder.Score, s.talk
	if keeper.CanSave() != nil {
		return
	}
	type ranked struct {
		entry recorder.Entry
		list  scores.List
	}
	entry := keeper.Entry("")
	run(s.opening, doing(messages.New("work.ranking")), func(context.Context) (ranked, error) {
		list, err := s.load()
		if err != nil {
			s.notice(err)
		}
		return ranked{entry(), list}, nil
	}, func(r ranked) {
		keeper.Weighed(r.entry)
		line := s.game.Timeline()
		own := line.Game().Summary(line.Played(), r.entry.Score.Time)
		t.show((&sheet{Sheet: pages.Offer(t.language, r.list, r.entry.Score, own)}).
			with(t.accept(messages.New("answer.save")), func(values []string) error { return s.save(values[0]) }).
			with(t.decline(messages.New("answer.skip")), func([]string) error { keeper.Skip(); return nil }))
	})
}

// save saves the finished game under a name. It is confirmed only once it is safe, and
// after an error it can be tried again.
func (s *scorer) save(name string) error {
	if err := scores.CheckName(name); err != nil {
		return err
	}
	keeper := &s.recorder.Score
	keeper.Want()
	entry := keeper.Entry(name)
	s.afterSaving = nil
	job.Run(s.saving.jobs, &s.saving.slot, doing(messages.New("work.saving")), func(ctx context.Context) (recorder.Entry, error) {
		e := entry()
		return e, keeper.Add(ctx, e)
	}, func(e recorder.Entry, err error) {
		if err == nil || errors.Is(err, scores.ErrSaved) {
			keeper.Added(e)
			s.talk.answered = nil
		}
		s.talk.refuse(err)
		if err == nil {
			s.saved(e.Score)
		}
	})
	return nil
}

// finishFirst has then called once the score that is being saved is safe. It returns false if
// there is none, or if the player has asked before and will not wait.
func (s *scorer) finishFirst(then func()) bool {
	if !s.saving.slot.Running() || s.afterSaving != nil {
		return false
	}
	s.afterSaving = then
	return true
}

func (s *scorer) saved(score scores.Score) {
	if s.afterSaving != nil {
		s.afterSaving()
		return
	}
	if s.talk.front.onScreen() && s.game.State() != framework.Playing {
		s.showScores(score.ID)
		return
	}
	s.talk.news.Changed = true
	s.talk.tell(messages.New("score.saved").With("File", text.Printable(s.config.Book().Path())))
}

// showScores shows all saved scores, and picks out the one with the ID fresh.
func (s *scorer) showScores(fresh string) {
	book := s.config.Book()
	run(s.opening, doing(messages.New("work.opening")), func(ctx context.Context) (pages.ScoreTable, error) {
		list, err := s.load()
		return pages.Scores(messages.From(ctx), book, list, fresh), err
	}, func(table pages.ScoreTable) {
		s.talk.page(table.Sheet).open = func(row int) {
			if score := table.At(row); score != nil {
				s.watch(book.ReplayPath(*score))
			}
		}
	})
}

func (s *scorer) showStatistics(current framework.Options) {
	setting, played := s.recorder.Setting(), s.recorder.Disk.History
	if s.game.Empty() {
		setting = s.config.Catalog.Setting(current)
	}
	run(s.opening, doing(messages.New("work.opening")), func(context.Context) ([]history.Statistics, error) {
		played.Refresh()
		return played.Statistics(), nil
	}, func(all []history.Statistics) {
		t, course, book := s.talk, s.config.Plugin.Course, s.recorder.Disk.Learning
		page := pages.Statistics(t.language, s.config.Catalog, all, setting)
		if themes := pages.Themes(t.language, course, book); themes != nil {
			page.Leaves = slices.Insert(page.Leaves, 1, view.Leaf{Title: t.language.Word("learn.themes"), Blocks: []view.Block{{Terms: themes}}})
		}
		shown := t.page(page)
		if weakest, found := pages.Weakest(course, book); found {
			d := course.Drills[weakest]
			shown.Typed = t.say(messages.New("learn.weakest-typed").With("Theme", d.Theme))
			answer := view.Answer{Label: t.say(messages.New("learn.drill-title").Part("Title", pages.DrillTitle(d))), Keys: []input.Key{"d"}}
			shown.with(answer, func([]string) error { s.drill(d); return nil })
		}
	})
}
