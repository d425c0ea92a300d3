package session

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Standing says whether the game ranks with the clean ones.
func (s *Session) Standing() record.Standing { return s.standing }

// Statistics returns the figures of each setting that has been played, with that
// of the game in progress first, played or not.
func (s *Session) Statistics() []history.Statistics {
	all, current := s.history.Statistics(), s.setting()
	first := history.Statistics{Setting: current}
	if at := slices.IndexFunc(all, func(st history.Statistics) bool { return st.Setting == current }); at >= 0 {
		first = all[at]
		all = slices.Delete(all, at, at+1)
	}
	order := s.config.Catalog.SettingOrder()
	slices.SortFunc(all, func(a, b history.Statistics) int { return order(a.Setting, b.Setting) })
	return slices.Insert(all, 0, first)
}

func (s *Session) setting() options.Setting {
	switch setup := s.timeline.Setup(); {
	case s.Empty():
		return s.config.Catalog.Setting(s.options)
	case setup.Board != "":
		return options.LoadedSetting(record.Digest([]byte(setup.Board)))
	default:
		return s.config.Catalog.Setting(setup.Options)
	}
}

// fingerprint names a board: by its content where the game can write that down,
// as two setups may give one board, and else by its setup. It reads only what
// never changes in a session, so it may run beside it.
//
// Frozen: the history holds fingerprints.
func (s *Session) fingerprint(t *timeline.Timeline) string {
	if formats := s.config.Plugin.BoardFormats; len(formats) > 0 {
		file, err := writeBoard(formats[0], t.Game())
		if err != nil {
			return "" // There is no board yet, so none to have seen before.
		}
		return record.Digest(file)
	}
	setup := t.Setup()
	setup.Options = s.config.Catalog.Setting(setup.Options).Options()
	return record.Digest(record.Record{Setup: setup}.Content())
}

func writeBoard(format framework.BoardFormat, game guard.Game) ([]byte, error) {
	return guard.Get(func() ([]byte, error) { return format.Write(game.Raw()) })
}

func (s *Session) play() history.Play {
	return history.Play{
		ID: s.id, Board: cmp.Or(s.board, s.id), Setting: s.setting(), Number: s.timeline.Setup().Number,
		Moves: s.timeline.Played(), Clock: s.Elapsed(), Standing: s.standing, State: s.State(),
	}
}

// consultHistory raises the standing by what has been seen of this board, in any
// copy of the program.
func (s *Session) consultHistory() { s.standing = s.history.Standing(s.play()) }

// noteHistory records how far the game has come. A variant is not the numbered
// board, and counts for nothing.
func (s *Session) noteHistory() {
	if s.timeline.Setup().Variant == "" {
		s.history.Note(s.play(), s.config.Now())
	}
}

// noteLeaving records how far a game came before it was put away, so that an
// earlier copy of it wins back neither moves nor time. A look at such a copy is
// not recorded, and so does not spoil the latest.
func (s *Session) noteLeaving() {
	if !s.clock.begun || s.State() != framework.Playing {
		return
	}
	if furthest := s.history.Furthest(s.id); furthest > 0 && furthest <= s.timeline.Played() {
		s.noteHistory()
	}
}

// noteSight records that a game from elsewhere has shown some of its board. With
// no moves it does not count as played.
func (s *Session) noteSight() {
	p := s.play()
	if (p.Moves > 0 || p.Standing == record.Aided) && s.timeline.Setup().Variant == "" && !s.history.Seen(p.Board) {
		p.Moves, p.State = 0, framework.Playing
		s.history.Note(p, s.config.Now())
	}
}

// aid marks a game in progress as aided, for good.
func (s *Session) aid() {
	if s.standing != record.Aided && s.State() == framework.Playing {
		s.standing = record.Aided
		s.noteHistory()
		s.autosave()
	}
}
