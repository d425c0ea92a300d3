// Package score saves the score of a won game, and shows the saved scores and the statistics.
//
// A score that has been won is never dropped by accident. However the player leaves its question
// or its game, it is saved, unless they have answered Don't Save.
package score

import (
	"cmp"
	"context"
	"errors"

	"example.com/gridgame/framework/internal/play/scene"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// SaverConfig is what a saver needs.
type SaverConfig struct {
	Session *session.Session
	Keeper  *recorder.Scorekeeper
	Dialog  *dialog.Dialog
	News    *view.News
	// Settings holds the player's name, and whether to ask for it.
	Settings Settings
	// Opening is the slot of whatever is on its way to the screen.
	Opening *task.Slot
	// SavesUnasked is false for a program, which says "save score" if it wants that.
	SavesUnasked bool
	// HasPopup is true where the question for a name stays in view until it is closed. Elsewhere
	// it is only printed, and a typed command answers it.
	HasPopup bool
	// Saved is called after a score has been saved.
	Saved func()
}

// Settings are the player's choices for every game.
type Settings interface {
	Current() settings.Settings
	Set(changed framework.Options)
}

// Saver offers and saves the score of the game in progress.
type Saver struct {
	config SaverConfig
	keeper *recorder.Scorekeeper
	dialog *dialog.Dialog
	saving *task.Slot
	// name is that of the score that is being saved, or empty for the usual one.
	name string
	// afterSaving, if set, is called once that score is safe, and ifNotSaved if it fails.
	afterSaving, ifNotSaved func()
	// latest is the ID of the score that was saved last.
	latest string
}

// NewSaver returns a saver.
func NewSaver(config SaverConfig) *Saver {
	return &Saver{config: config, keeper: config.Keeper, dialog: config.Dialog, saving: config.Opening.Another()}
}

// Actions returns the commands for the score.
func (s *Saver) Actions() []*action.Action {
	return []*action.Action{{
		ID: action.SaveScore, Command: "save score", Argument: "NAME", Keys: []input.Key{"ctrl+k"},
		When: s.keeper.CanSave, Do: s.saveAs,
	}, {
		ID: "decline-score", Command: "don't save", Needs: action.Typing,
		When: s.keeper.CanSave, Do: action.Just(s.decline),
	}, {
		ID: action.Figures, Command: "figures", Needs: action.Screen, Group: action.Results, Hidden: len(s.metrics()) == 0,
		Checked: s.showsFigures, Do: action.Just(s.toggleFigures),
	}}
}

func (s *Saver) metrics() []framework.Metric { return s.keeper.Book.Plugin.Scoring.Metrics }

func (s *Saver) showsFigures() bool { return s.config.Settings.Current().ShowsFigures() }

func (s *Saver) toggleFigures() { s.config.Settings.Set(settings.WithFigures(!s.showsFigures())) }

// Latest returns the ID of the score that was saved last, or "".
func (s *Saver) Latest() string { return s.latest }

// Ended saves or offers the score of a game that has just ended, if it has one.
func (s *Saver) Ended() {
	switch {
	case s.keeper.CanSave() != nil:
	case s.config.HasPopup && s.config.Settings.Current().SavesAtOnce():
		s.save("")
	default:
		s.Offer()
	}
}

// Offer shows how the game went, and asks for a name.
func (s *Saver) Offer() {
	s.unlessSaved(func(list scores.List, entry recorder.Entry) {
		entry.Score.Name = usualName(list, entry, s.config.Settings.Current())
		if s.config.HasPopup {
			s.dialog.Show(s.popup(list, entry.Score))
		} else {
			s.dialog.Show(s.printed(list, entry.Score))
		}
	})
}

// Recall finds out whether the score of a game that was taken up again is among the scores already.
func (s *Saver) Recall() {
	if s.keeper.CanSave() == nil {
		s.unlessSaved(func(scores.List, recorder.Entry) {})
	}
}

// unlessSaved reads the scores, and hands them on unless the game's is among them. That can be so
// without the game's knowing, if it was saved under rules that gave it other points.
func (s *Saver) unlessSaved(then func(scores.List, recorder.Entry)) {
	type ranked struct {
		entry recorder.Entry
		list  scores.List
	}
	entry := s.keeper.Entry()
	task.Run(s.config.Opening, task.Doing(messages.New("work.ranking")), func(context.Context) (ranked, error) {
		list, _ := load(s.keeper.Book, s.dialog.Notice) // Saving fails for the same reason, and says why.
		return ranked{entry(), list}, nil
	}, func(r ranked) {
		if s.keeper.Holds(r.list, r.entry) {
			s.keeper.Added(r.entry)
			return
		}
		s.keeper.Weighed(r.entry)
		then(r.list, r.entry)
	})
}

func (s *Saver) figures() []scene.Figure {
	return pages.Figures(s.dialog.Language(), s.metrics(), s.config.Session.Measures())
}

// printed returns the offer where it is only printed. It covers nothing, so it has all the figures.
func (s *Saver) printed(list scores.List, score scores.Score) *dialog.Sheet {
	offer := pages.Offer(s.dialog.Language(), list, score)
	offer.Blocks[0].Figures = append(offer.Blocks[0].Figures, s.figures()...)
	return &dialog.Sheet{Sheet: offer}
}

func (s *Saver) popup(list scores.List, score scores.Score) *dialog.Sheet {
	d, figures := s.dialog, s.figures()
	popup := &dialog.Sheet{Sheet: pages.Popup(d.Language(), s.keeper.Book.Plugin.Scoring.Ranking, list, score)}
	// The popup covers the banner, where the game may have a last word, such as the name of its picture.
	if said := s.config.Session.Timeline().Game().Speak(d.Context()); said != "" {
		popup.Blocks = append(popup.Blocks, view.Block{Text: text.Printable(said)})
	}
	popup.
		With(d.Accept(messages.New("answer.save")), func(values []string) error { return s.saveChecked(values[0]) }).
		With(view.Answer{Label: d.Word("answer.always-save"), Keys: []input.Key{"f5"}}, s.saveAlways).
		With(view.Answer{Label: d.Word("answer.do-not-save"), Keys: []input.Key{"f8"}}, dialog.Just(s.decline))
	popup.Dismissed = func(values []string) { s.saveOrUsual(values[0]) }
	if figures == nil {
		return popup
	}
	toggle := view.Answer{Label: d.Word("answer.figures"), Keys: []input.Key{"f6"}}
	if s.showsFigures() {
		popup.Blocks = append(popup.Blocks, view.Block{Explained: pages.Explain(d.Language(), s.metrics(), figures)})
		toggle.Label = d.Word("answer.no-figures")
	}
	return popup.With(toggle, func(values []string) error {
		s.toggleFigures()
		score.Name = values[0]
		d.Show(s.popup(list, score))
		return nil
	})
}

func (s *Saver) decline() {
	s.keeper.Decline()
	s.dialog.Tell(messages.New("score.declined"))
}

// usualName returns the name of a score for which the player gives none, or "".
func usualName(list scores.List, e recorder.Entry, chosen settings.Settings) string {
	return cmp.Or(list.NameOf(e.Score.ID), chosen.PlayerName(), list.LastName())
}

// saveAs saves the score under a typed name, or asks for one.
func (s *Saver) saveAs(name string) error {
	if name == "" {
		s.Offer()
		return nil
	}
	return s.saveChecked(name)
}

func (s *Saver) saveChecked(name string) error {
	err := scores.CheckName(name)
	if err == nil {
		s.save(name)
	}
	return err
}

// saveOrUsual takes the usual name in place of one that cannot be saved.
func (s *Saver) saveOrUsual(name string) {
	if scores.CheckName(name) != nil {
		name = ""
	}
	s.save(name)
}

func (s *Saver) saveAlways(values []string) error {
	err := s.saveChecked(values[0])
	if err == nil {
		s.config.Settings.Set(framework.Options{settings.Scores: settings.AlwaysSave})
	}
	return err
}

// placed is a score with its place among so many.
type placed struct {
	recorder.Entry
	place, of int
}

// writing returns the work of saving the score under a name, or under the usual one for "".
func (s *Saver) writing(name string) func(context.Context) (placed, error) {
	entry, chosen, nobody := s.keeper.Entry(), s.config.Settings.Current(), s.dialog.Word("offer.nobody")
	return func(ctx context.Context) (placed, error) {
		list, _ := s.keeper.Book.Load() // Add fails for the same reason.
		p := placed{Entry: entry()}
		p.Score.Name = cmp.Or(name, usualName(list, p.Entry, chosen), nobody)
		p.place, p.of = list.Rank(p.Score)
		return p, s.keeper.Add(ctx, p.Entry)
	}
}

// save confirms the score only once it is safe. After an error it can be tried again.
func (s *Saver) save(name string) {
	s.keeper.Want()
	s.name, s.afterSaving, s.ifNotSaved = name, nil, nil
	if name != "" {
		s.config.Settings.Set(settings.Named(name))
	}
	task.Try(s.saving, task.Doing(messages.New("work.saving")), s.writing(name), s.written)
}

func (s *Saver) written(p placed, err error) {
	safe := err == nil || errors.Is(err, scores.ErrSaved)
	if safe {
		s.name = ""
		s.keeper.Added(p.Entry)
		s.dialog.Accepted()
	}
	switch {
	case err == nil:
		s.confirm(p)
	case !safe || s.afterSaving == nil:
		s.dialog.Refuse(err)
	}
	then := s.ifNotSaved
	if safe {
		then = s.afterSaving
	}
	s.afterSaving, s.ifNotSaved = nil, nil
	if then != nil {
		then()
	}
}

func (s *Saver) confirm(p placed) {
	s.latest, s.config.News.Changed = p.Score.ID, true
	s.config.Saved()
	if s.config.HasPopup {
		s.dialog.Tell(messages.New("score.ranked").With("Name", text.Printable(p.Score.Name)).Int("Place", p.place).Int("Of", p.of))
	} else {
		s.dialog.Tell(messages.New("score.saved").With("File", text.Printable(s.keeper.Book.Path())))
	}
}
