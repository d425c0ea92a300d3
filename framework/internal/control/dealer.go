package control

import (
	"context"
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
)

// worthAsking is the number of moves from which a game is not thrown away without asking.
const worthAsking = 10

// dealer replaces the game in progress with another.
type dealer struct {
	config   Config
	game     *session.Session
	recorder *recorder.Recorder
	talk     *talk
	dealing  *errand
	notice   func(error)
	scorer   *scorer
	// arrived is called for each new game.
	arrived func()
	// ended is the last game with a move that gave way to another, or nil, and declined says
	// whether its score was.
	ended    *record.Record
	declined bool

	// options are those of the next game.
	options framework.Options
	// fitted is how many moves of a carried game were taken.
	fitted int
}

func newDealer(config Config, game *session.Session, r *recorder.Recorder, t *talk, dealing *errand, notice func(error)) *dealer {
	return &dealer{config: config, game: game, recorder: r, talk: t, dealing: dealing, notice: notice, options: maps.Clone(config.Options)}
}

// deal deals a setup and replays a log on it. Until then the old game stays, covered, with
// its clock stopped, and takes no moves.
func (d *dealer) deal(setup framework.Setup, log []move.Entry, done func(recorder.Dealt, error)) {
	d.dealing.cancel()
	d.game.Hold(session.Dealing, true)
	release := func() { d.game.Hold(session.Dealing, false) }
	spec := doing(messages.New("work.dealing"))
	spec.Cancelled = release
	job.Run(d.dealing.jobs, &d.dealing.slot, spec, func(ctx context.Context) (recorder.Dealt, error) {
		t, err := timeline.Deal(ctx, d.config.Plugin, setup, log, d.notice)
		if err != nil {
			return recorder.Dealt{}, err
		}
		return d.recorder.Prepare(t), nil
	}, func(dealt recorder.Dealt, err error) {
		release()
		done(dealt, err)
	})
}

// begin replaces the game with a fresh one, once the player has agreed, and then calls
// then, if it is set.
func (d *dealer) begin(setup framework.Setup, standing record.Standing, then func()) {
	d.leave(true, func() { d.replace(record.Record{Setup: setup, Standing: standing}, then) })
}

// replace is begin with no question, for a game that may have some moves.
func (d *dealer) replace(game record.Record, then func()) {
	game.ID = record.NewID()
	if len(game.Log) > 0 {
		game.Clock = game.Log[len(game.Log)-1].At
	}
	d.deal(game.Setup, game.Log, func(dealt recorder.Dealt, err error) {
		if err != nil {
			d.talk.refuse(err)
			return
		}
		d.putAside()
		d.recorder.Begin(dealt, game)
		d.arrived()
		if then != nil {
			then()
		}
	})
}

func (d *dealer) putAside() {
	if d.game.Begun() {
		d.ended, d.declined = new(d.recorder.Record()), d.recorder.Score.Skipped()
	}
}

// dealFresh deals a game that has not been played, and asks nothing.
func (d *dealer) dealFresh() {
	d.leave(false, func() {
		d.replace(record.Record{Setup: framework.Setup{Number: d.unplayedNumber(d.options), Options: maps.Clone(d.options)}}, nil)
	})
}

func (d *dealer) canBringBack() error {
	if d.ended == nil {
		return messages.New("game.none-ended")
	}
	return nil
}

// bringBack changes places with the game that gave way to this one.
func (d *dealer) bringBack() {
	d.leave(false, func() { d.restore(*d.ended, d.talk.language.Word("left.origin")) })
}

// leave calls next once a score that is neither saved nor declined is safe or given up. If
// careful, it asks about a game with many moves too.
func (d *dealer) leave(careful bool, next func()) {
	t, giveUp, goBack := d.talk, messages.New("answer.give-up"), messages.New("answer.go-back")
	goOn, stay := just(next), just(func() { t.tell(messages.New("game.goes-on")) })
	askAboutScore := func() { t.askAboutScore(just(d.scorer.offer), goOn, stay) }
	switch moves := d.game.Timeline().Played(); {
	case t.front.Attended && careful && moves >= worthAsking && d.game.State() == framework.Playing:
		t.show(t.question(t.say(messages.New("question.give-up").Count(moves))).with(t.yes(giveUp, input.Enter), goOn).with(t.no(goBack), stay))
	case t.front.onScreen() && d.recorder.Score.Waits():
		d.scorer.secure(next, askAboutScore)
	case t.front.Attended && d.recorder.Score.Waits():
		askAboutScore()
	default:
		next()
	}
}

// first deals the game that the program begins with, and then calls then, if it is set.
func (d *dealer) first(then func()) {
	number := d.config.Number
	if number == 0 {
		d.recorder.Disk.History.Refresh()
		number = d.unplayedNumber(d.options)
	}
	d.begin(framework.Setup{Number: number, Options: maps.Clone(d.options)}, record.Clean, then)
}

func (d *dealer) selectGame(number int) {
	if last := d.config.Plugin.LastBoard(); number < 1 || number > last {
		d.talk.refuse(messages.New("contract.no-such-game").Int("Typed", number).Int("Last", last))
		return
	}
	d.begin(framework.Setup{Number: number, Options: maps.Clone(d.options)}, record.Clean, nil)
}

func (d *dealer) restart() {
	switch t := d.game.Timeline(); {
	case d.game.Empty():
		d.first(nil)
	case d.game.Begun() && d.config.Plugin.Scoring.FreeUndo && d.game.State() == framework.Playing:
		d.game.Hold(session.Paused, false)
		d.talk.refuse(d.game.Undo(0))
	case d.game.Begun() && d.config.Plugin.Scoring.FreeUndo:
		d.begin(t.Setup(), d.recorder.Standing(), nil)
	case d.game.Begun():
		d.begin(t.Setup(), record.Aided, nil)
	default:
		d.game.Load(t, 0, framework.Clicks{})
	}
}

func (d *dealer) vary(variant string) {
	if d.game.Empty() {
		d.talk.refuse(session.ErrEmpty)
		return
	}
	setup := d.game.Timeline().Setup()
	setup.Variant, setup.FirstSquare = variant, nil
	d.begin(setup, record.Aided, nil)
}

// unplayedNumber picks a game at random: one not yet played, while there is any. Boards that
// rank apart are levels, of which it picks the first that is not won.
func (d *dealer) unplayedNumber(values framework.Options) int {
	levels, last := d.config.Plugin.Scoring.ByBoard, d.config.Plugin.LastBoard()
	first, played := d.config.Pick(last), d.recorder.Disk.History.Played(d.config.Catalog.Setting(values))
	if levels {
		first = 0
	}
	for step := range last {
		number := (first+step)%last + 1
		if won, seen := played[number]; (!seen || levels && !won) && number != d.game.Timeline().Setup().Number {
			return number
		}
	}
	return first + 1
}

// startAt lays the board out again, around the square that the player chose.
func (d *dealer) startAt(start framework.Point, then func()) {
	t := d.game.Timeline()
	setup := t.Setup()
	setup.FirstSquare = &start
	d.deal(setup, t.Log(), func(dealt recorder.Dealt, err error) {
		if err != nil {
			d.talk.refuse(err)
			return
		}
		d.recorder.Relay(dealt)
		then()
	})
}
