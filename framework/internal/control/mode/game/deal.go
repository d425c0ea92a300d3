package game

import (
	"context"
	"maps"

	"example.com/gridgame/framework/internal/play/daily"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
)

// worthAsking is the number of moves from which the player is asked before a game is given up.
const worthAsking = 10

// deal deals a setup and replays a log on it. Until then the old game stays, covered, with
// its clock stopped, and takes no moves.
func (m *Mode) deal(setup framework.Setup, log []move.Entry, done func(recorder.Dealt, error)) {
	m.config.Dealing.Cancel()
	m.session.Hold(session.Dealing, true)
	release := func() { m.session.Hold(session.Dealing, false) }
	spec := task.Doing(messages.New("work.dealing"))
	spec.Cancelled = release
	task.Try(m.config.Dealing, spec, func(ctx context.Context) (recorder.Dealt, error) {
		t, err := timeline.Deal(ctx, m.config.Plugin, setup, log, m.dialog.Notice)
		if err != nil {
			return recorder.Dealt{}, err
		}
		return m.config.Recorder.Prepare(t), nil
	}, func(dealt recorder.Dealt, err error) {
		release()
		if err != nil && len(log) == 0 {
			err = m.undealt(setup, err)
		}
		done(dealt, err)
	})
}

// leave calls then once the player has agreed to give up a long game, and its score is safe.
func (m *Mode) leave(then func()) {
	secure := func() { m.config.Scores.SaveThen(then) }
	if moves := m.session.Timeline().Played(); moves >= worthAsking && m.session.Timeline().Game().Outcome() == framework.Playing {
		m.dialog.Confirm(messages.New("question.give-up").Count(moves), messages.New("answer.give-up"), secure)
		return
	}
	secure()
}

// Begin replaces the game with a new one, which may have some moves already, once the player has
// agreed. It then calls then, if that is set.
func (m *Mode) Begin(game record.Record, then func()) {
	m.leave(func() { m.replace(game, then) })
}

func (m *Mode) replace(game record.Record, then func()) {
	if len(game.Log) > 0 {
		game.Clock = game.Log[len(game.Log)-1].At
	} else {
		game.Setup.Revision = "" // With no move to replay, it is played by today's rules.
	}
	m.deal(game.Setup, game.Log, func(dealt recorder.Dealt, err error) { m.begin(dealt, err, game, then) })
}

// begin puts a game that was dealt in front of the player, or says why there is none.
func (m *Mode) begin(dealt recorder.Dealt, err error, game record.Record, then func()) {
	if err != nil {
		m.dialog.Refuse(err)
		return
	}
	game.ID = record.NewID()
	m.config.Recorder.Begin(dealt, game)
	m.config.BringIntoView()
	if then != nil {
		then()
	}
}

// replaceByUnplayed deals a game that has not been played. Several numbers may have one board, as where
// a game has a few dozen pictures. So it tries the next few numbers too, if the board has been seen.
func (m *Mode) replaceByUnplayed(then func()) {
	const mostTries = 50
	first, last := m.unplayedNumber(m.options), m.config.Plugin.LastBoard()
	var try func(tried int)
	try = func(tried int) {
		game := m.numbered((first-1+tried)%last + 1)
		m.deal(game.Setup, nil, func(dealt recorder.Dealt, err error) {
			switch {
			case err != nil || !m.config.Recorder.HasSeen(dealt):
				m.begin(dealt, err, game, then)
			case tried+1 < min(mostTries, last):
				try(tried + 1)
			default:
				m.replace(m.numbered(first), then)
			}
		})
	}
	try(0)
}

// numbered returns a new game with the options that the player has chosen.
func (m *Mode) numbered(number int) record.Record {
	return record.Record{Setup: framework.Setup{Number: number, Options: maps.Clone(m.options)}}
}

// First deals the game that the program begins with: the one with a number, or for 0 one that has
// not been played. It then calls then, if that is set.
func (m *Mode) First(number int, then func()) {
	if number == 0 {
		m.config.Recorder.Disk.History.Refresh()
		m.replaceByUnplayed(then)
		return
	}
	m.replace(m.numbered(number), then)
}

// Select deals the game with a number.
func (m *Mode) Select(number int) {
	p, _ := m.Numbered()
	if last := p.LastBoard(); number < 1 || number > last {
		m.dialog.Refuse(messages.New("contract.no-such-game").Int("Typed", number).Int("Last", last))
		return
	}
	m.withGame(number, func(game record.Record) { m.Begin(game, nil) })
}

// Today deals the board of the day, unless the player is in the middle of that.
func (m *Mode) Today() {
	number := daily.Number(m.config.Now(), m.config.Plugin.LastBoard())
	if m.ownNumber() == number && m.session.Begun() && m.session.State() == framework.Playing {
		m.config.BringIntoView()
		return
	}
	m.Begin(m.numbered(number), nil)
}

// quickGame deals a game that has not been played, or the next level to be won, and asks nothing.
func (m *Mode) quickGame() {
	if m.config.Plugin.Scoring.ByBoard {
		m.config.Scores.SaveThen(m.nextUnsolved)
		return
	}
	m.config.Scores.SaveThen(func() { m.replaceByUnplayed(nil) })
}

// Restart begins the same board again.
func (m *Mode) Restart() {
	t, free := m.session.Timeline(), m.config.Plugin.Scoring.FreeUndo
	switch {
	case m.session.Empty():
		m.First(0, nil)
	case !m.session.Begun():
		m.session.Load(t, m.session.Elapsed(), framework.Clicks{})
		m.config.BringIntoView()
	case free && t.Game().Outcome() == framework.Playing:
		// In a puzzle it is the same game, with every move taken back.
		m.config.Recorder.PutAside()
		m.session.Hold(session.Paused, false)
		m.UndoTo(0)
	case free:
		m.Begin(record.Record{Setup: t.Setup(), Standing: m.config.Recorder.Standing()}, nil)
	default:
		m.Begin(record.Record{Setup: t.Setup(), Standing: record.Aided}, nil)
	}
}

// Vary deals the current setup as a variant, such as the Easy of Mines.
func (m *Mode) Vary(variant string) {
	if m.session.Empty() {
		m.dialog.Refuse(session.ErrEmpty)
		return
	}
	setup := m.session.Timeline().Setup()
	setup.Variant, setup.FirstSquare = variant, nil
	m.Begin(record.Record{Setup: setup, Standing: record.Aided}, nil)
}

// dealAround lays the board out again around the square of a move, and then makes that move.
func (m *Mode) dealAround(first framework.Move) {
	t := m.session.Timeline()
	setup := t.Setup()
	setup.FirstSquare = &first.At
	m.deal(setup, t.Log(), func(dealt recorder.Dealt, err error) {
		if err == nil {
			m.config.Recorder.Redeal(dealt)
			// The move stands even if the game was paused during the deal.
			err = m.play(session.Attempt{Moves: []framework.Move{first}})
		}
		m.dialog.Refuse(err)
	})
}
