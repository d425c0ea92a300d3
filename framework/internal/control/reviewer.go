package control

import (
	"context"
	"time"

	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/timeline"
)

// A replay keeps the player's pace, within these bounds.
const (
	shortestStep = 60 * time.Millisecond
	longestStep  = 2 * time.Second
)

// reviewer steps through a recorded game, in place of the one in progress.
type reviewer struct {
	config           Config
	talk             *talk
	notice           func(error)
	opening, judging *errand

	// replay is the one in view, or nil.
	replay *replay.Replay
	// due is when its next move plays, or zero while it stands.
	due time.Time
}

// watchFile plays a saved game from its start.
func (r *reviewer) watchFile(path string) {
	r.open(func() (record.Record, error) { return record.Load(path) }, r.start, func() {})
}

// watch plays a game from its start.
func (r *reviewer) watch(game record.Record) {
	r.open(func() (record.Record, error) { return game, nil }, r.start, func() {})
}

// start plays a replay by itself, where the player can watch that.
func (r *reviewer) start() {
	r.talk.refuse(r.seek(0))
	r.setPlaying(r.talk.front.onScreen())
}

// review goes over a game from its first mistake. Line by line, it lists every move
// instead, and so stands at the end.
func (r *reviewer) review(game record.Record) {
	load := func() (record.Record, error) { return game, nil }
	if !r.talk.front.onScreen() {
		r.open(load, func() { r.talk.refuse(r.replay.Seek(r.replay.Len())) }, func() {
			r.talk.page(pages.Review(r.talk.language, r.replay))
		})
		return
	}
	r.open(load, func() { r.talk.refuse(r.seek(0)) }, func() {
		if first, found := r.replay.Review.NextMistake(-1); found && !r.playing() && r.replay.Played() == 0 {
			r.talk.refuse(r.seek(first))
		}
	})
}

// open loads and deals a game and calls shown, and then judges it and calls judged.
func (r *reviewer) open(load func() (record.Record, error), shown, judged func()) {
	r.close()
	run(r.opening, doing(messages.New("work.opening")), func(ctx context.Context) (*replay.Replay, error) {
		dealt, err := r.deal(ctx, load)
		if err != nil {
			return nil, messages.New("replay.failed").Because(err)
		}
		return dealt, nil
	}, func(dealt *replay.Replay) {
		r.replay = dealt
		judge := dealt.Reviewer()
		shown()
		if judge == nil {
			judged()
			return
		}
		run(r.judging, doing(messages.New("work.judging")), judge, func(review replay.Review) {
			dealt.Review = review
			judged()
		})
	})
}

func (r *reviewer) deal(ctx context.Context, load func() (record.Record, error)) (*replay.Replay, error) {
	game, err := load()
	if err != nil {
		return nil, err
	}
	setup, err := gamefile.SetupOf(r.config.Plugin, r.config.Catalog, game)
	if err != nil {
		return nil, err
	}
	t, err := timeline.Deal(ctx, r.config.Plugin, setup, game.Log, r.notice)
	if err == nil {
		err = gamefile.Fits(r.config.Plugin, game, t)
	}
	if err != nil {
		return nil, err
	}
	return replay.New(t)
}

func (r *reviewer) close() {
	r.judging.cancel()
	r.replay, r.due = nil, time.Time{}
}

func (r *reviewer) isOpen() error {
	if r.replay == nil {
		return messages.New("replay.none")
	}
	return nil
}

func (r *reviewer) hasMistake() error {
	if err := r.isOpen(); err != nil {
		return err
	}
	if r.replay.Review == nil && r.replay.Game().Judges() {
		return messages.New("replay.not-judged")
	}
	if _, found := r.replay.Review.NextMistake(-1); !found {
		return messages.New("replay.no-mistake")
	}
	return nil
}

// nextMistake goes to the next, and round to the first.
func (r *reviewer) nextMistake() error {
	move, _ := r.replay.Review.NextMistake(r.replay.Played())
	return r.jump(move)
}

func (r *reviewer) step(by int) error { return r.jump(r.replay.Played() + by) }

// jump stands at the position after so many moves.
func (r *reviewer) jump(moves int) error {
	r.setPlaying(false)
	return r.seek(moves)
}

func (r *reviewer) seek(moves int) error {
	from := r.replay.Played()
	err := r.replay.Seek(moves)
	r.talk.news.Changed, r.talk.news.Motions = true, nil
	if r.replay.Played() == from+1 {
		r.talk.news.Motions = r.replay.Game().Motions()
	}
	if next, _, more := r.replay.Next(); more {
		r.talk.news.Reveal = &next.At
	}
	return err
}

func (r *reviewer) playing() bool { return !r.due.IsZero() }

func (r *reviewer) togglePlaying() error {
	if !r.playing() && r.replay.Played() == r.replay.Len() {
		if err := r.seek(0); err != nil {
			return err
		}
	}
	r.setPlaying(!r.playing())
	return nil
}

func (r *reviewer) setPlaying(playing bool) {
	r.due = time.Time{}
	if _, wait, more := r.replay.Next(); playing && more {
		if r.replay.Played() == 0 {
			wait = longestStep / 3 // The clock starts with the first move.
		}
		r.due = r.config.Now().Add(min(max(wait, shortestStep), longestStep))
	}
}

func (r *reviewer) tick() {
	if r.playing() && !r.config.Now().Before(r.due) {
		err := r.seek(r.replay.Played() + 1)
		r.talk.refuse(err)
		r.setPlaying(err == nil)
	}
}
