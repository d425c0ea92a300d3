package game

import (
	"cmp"
	"context"
	"strconv"

	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
)

func (m *Mode) canResume() error {
	if _, offered := m.config.Recorder.Left(); !offered {
		return messages.New("left.none")
	}
	return nil
}

// Resume takes up the game that an earlier run left, if there is one.
func (m *Mode) Resume() {
	if left, offered := m.config.Recorder.Left(); offered {
		m.restore(left, m.dialog.Word("left.origin"))
	}
}

// enterResumes reports whether Enter means resume, and not a move at the cursor.
func (m *Mode) enterResumes() bool {
	return m.canResume() == nil && m.config.InView() && m.config.Untouched() && !m.paused()
}

// discard ends the offer of that game. It asks first if the game's score is yet to be saved.
func (m *Mode) discard() {
	d := m.dialog
	discard := func() {
		m.config.Recorder.DiscardLeft()
		m.config.News.Changed = true
	}
	if !m.config.Recorder.LeftEnded() {
		discard()
		return
	}
	d.Show(d.Question(messages.New("question.give-up-score")).
		With(d.Accept(messages.New("action.save-score")), dialog.Just(m.Resume)).
		With(d.Yes(messages.New("answer.give-up")), dialog.Just(discard)).
		With(d.No(), nil))
}

// Offer describes the game that an earlier run left, while it is on offer, or is empty.
func (m *Mode) Offer() string {
	left, offered := m.config.Recorder.Left()
	if !offered {
		return ""
	}
	return m.dialog.Say(pages.Left(m.dialog.Language(), left, m.config.Recorder.LeftEnded()))
}

var errNoEarlier = messages.New("game.none-ended")

func (m *Mode) hasEarlier() error {
	if m.config.Recorder.Disk.Earlier.Empty() {
		return errNoEarlier
	}
	return nil
}

// withEarlier reads the earlier games, the latest first, and hands them on if there are any.
func (m *Mode) withEarlier(use func([]record.Record)) {
	games, inProgress := m.config.Recorder.Disk.Earlier, m.config.Recorder.Record()
	task.Run(m.config.Opening, task.Doing(messages.New("work.opening")), func(context.Context) ([]record.Record, error) {
		if list := games.List(inProgress); list != nil {
			return list, nil
		}
		return nil, errNoEarlier
	}, use)
}

// bringBack changes places with the earlier game that a typed number names, or else with the latest.
func (m *Mode) bringBack(typed string) error {
	m.withEarlier(func(games []record.Record) {
		number, err := strconv.Atoi(cmp.Or(typed, "1"))
		if err != nil || number < 1 || number > len(games) {
			m.dialog.Refuse(messages.New("earlier.no-such").Quote("Typed", typed).Int("Last", len(games)))
			return
		}
		m.changePlaces(games[number-1])
	})
	return nil
}

func (m *Mode) changePlaces(earlier record.Record) {
	m.config.Scores.SaveThen(func() { m.restore(earlier, m.dialog.Word("earlier.origin")) })
}

func (m *Mode) showEarlier() {
	m.withEarlier(func(games []record.Record) {
		page := m.dialog.Page(pages.Earlier(m.dialog.Language(), m.config.Plugin, m.config.Catalog, games))
		page.Picked = func(row int) { m.changePlaces(games[row]) }
	})
}
