package control

import (
	"cmp"
	"context"
	"errors"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// scorer offers and saves the score of a finished game.
type scorer struct {
	config          Config
	game            *session.Session
	recorder        *recorder.Recorder
	preferences     *preferences
	talk            *talk
	notice          func(error)
	opening, saving *errand
	measured        scores.Measured

	// typed is what the name's field last held, or empty if that is no name.
	typed string
	// fresh is the ID of the score that was saved last.
	fresh string
	// afterSaving, if set, is called once the score that is being saved is safe.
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

// loadMeasured is load, with figures for the scores that were saved without.
func (s *scorer) loadMeasured(ctx context.Context) (scores.List, error) {
	list, err := s.load()
	if err != nil {
		return list, err
	}
	return list, s.measured.Complete(ctx, list)
}

// ended saves or offers the score of a game, if it has one.
func (s *scorer) ended() {
	s.typed = ""
	switch {
	case s.recorder.Score.CanSave() != nil:
	case s.talk.front.onScreen() && s.preferences.settings.Values[settings.Scores] == settings.AlwaysSave:
		s.keep("", nil)
	default:
		s.offer()
	}
}

// offer shows how the game went and asks for a name.
func (s *scorer) offer() {
	keeper, t := &s.recorder.Score, s.talk
	type ranked struct {
		entry recorder.Entry
		list  scores.List
	}
	entry := keeper.Entry()
	run(s.opening, doing(messages.New("work.ranking")), func(context.Context) (ranked, error) {
		list, err := s.load()
		if err != nil {
			s.notice(err)
		}
		return ranked{entry(), list}, nil
	}, func(r ranked) {
		keeper.Weighed(r.entry)
		measured := pages.Figures(t.language, s.config.Plugin.Scoring.Metrics, s.game.Measures())
		always := view.Answer{Label: t.language.Word("answer.always-save"), Keys: []input.Key{"f5"}}
		t.show((&sheet{Sheet: pages.Offer(t.language, r.list, r.entry.Score, measured), draft: s.draft}).
			with(t.accept(messages.New("answer.save")), func(values []string) error { return s.save(values[0]) }).
			with(always, func(values []string) error { return s.saveAlways(values[0]) }).
			with(t.decline(messages.New("answer.skip")), just(keeper.Skip)))
	})
}

func (s *scorer) draft(values []string) {
	s.typed = ""
	if scores.CheckName(values[0]) == nil {
		s.typed = values[0]
	}
}

// save saves the finished game under a name.
func (s *scorer) save(name string) error {
	err := scores.CheckName(name)
	if err == nil {
		s.keep(name, nil)
	}
	return err
}

func (s *scorer) saveAlways(name string) error {
	err := s.save(name)
	if err == nil {
		s.preferences.set(framework.Options{settings.Scores: settings.AlwaysSave})
	}
	return err
}

// keep saves the finished game under a name, or under the last one for none. It is confirmed
// only once it is safe. After an error it can be tried again, and failed is called if it is set.
func (s *scorer) keep(name string, failed func()) {
	type placed struct {
		recorder.Entry
		place, of int
	}
	keeper, nobody := &s.recorder.Score, s.talk.language.Word("offer.nobody")
	keeper.Want()
	entry := keeper.Entry()
	s.afterSaving = nil
	job.Run(s.saving.jobs, &s.saving.slot, doing(messages.New("work.saving")), func(ctx context.Context) (placed, error) {
		list, _ := s.config.Book().Load() // Add fails for the same reason.
		p := placed{Entry: entry()}
		p.Score.Name = cmp.Or(name, list.LastName(), nobody)
		p.place, p.of = list.Rank(p.Score)
		return p, keeper.Add(ctx, p.Entry)
	}, func(p placed, err error) {
		if err == nil || errors.Is(err, scores.ErrSaved) {
			keeper.Added(p.Entry)
			s.talk.answered = nil
		}
		s.talk.refuse(err)
		if err == nil {
			s.saved(p.Score, p.place, p.of)
		} else if failed != nil {
			failed()
		}
	})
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

// secure saves a score that the player is about to leave behind, and then calls then or failed.
func (s *scorer) secure(then, failed func()) {
	if !s.saving.slot.Running() {
		s.keep(s.typed, failed)
	}
	if s.saving.slot.Running() {
		s.afterSaving = then
	} else if !s.recorder.Score.Waits() && s.talk.sheet == nil {
		then()
	}
}

func (s *scorer) saved(score scores.Score, place, of int) {
	s.fresh, s.talk.news.Changed = score.ID, true
	if s.talk.front.onScreen() {
		s.talk.tell(messages.New("score.ranked").With("Name", text.Printable(score.Name)).Int("Place", place).Int("Of", of))
	} else {
		s.talk.tell(messages.New("score.saved").With("File", text.Printable(s.config.Book().Path())))
	}
	if s.afterSaving != nil {
		s.afterSaving()
	}
}
