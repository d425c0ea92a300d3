package control

import (
	"cmp"
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
)

// reviewer shows a recorded game, in place of the one in progress.
type reviewer struct {
	config           Config
	talk             *talk
	notice           func(error)
	opening, judging *errand

	// replay is the one in view, or nil, with its aids and the review that is being made of it.
	replay  *replay.Replay
	aids    *aids.Aids
	judge   *replay.Judging
	playing playback
	// source is the replay's game, and measures are those of its end.
	source   gamefile.File
	measures guard.Measures
	// summing is true while the banner has the summary, until the player steps away.
	summing bool
}

// watchFile plays a saved game from its start.
func (r *reviewer) watchFile(path string) {
	r.open(func() (gamefile.File, error) {
		game, err := record.Load(path)
		return gamefile.File{Record: game}, err
	}, r.start, r.showVerdict)
}

// watch plays a game from its start.
func (r *reviewer) watch(game gamefile.File) {
	r.open(func() (gamefile.File, error) { return game, nil }, r.start, r.showVerdict)
}

// start plays a replay by itself, where the player can watch that.
func (r *reviewer) start() {
	r.talk.refuse(r.seek(0))
	r.setPlaying(r.talk.front.onScreen())
}

// review opens a game at the move that decided it, under a summary. Line by line, it lists every
// move instead, and so stands at the end.
func (r *reviewer) review(game gamefile.File) {
	load := func() (gamefile.File, error) { return game, nil }
	if !r.talk.front.onScreen() {
		r.open(load, func() { r.talk.refuse(r.replay.Seek(r.replay.Len())) }, func() {
			r.talk.page(pages.Review(r.talk.language, r.config.Plugin.Course, r.replay))
		})
		return
	}
	turn := func() {
		r.talk.refuse(r.seek(r.replay.Turning()))
		r.summing = true
	}
	r.open(load, turn, func() {
		if r.summing && !r.aids.Advising() {
			turn()
		}
		r.showVerdict()
	})
}

// open loads and deals a game and calls shown, and then judges it and calls judged.
func (r *reviewer) open(load func() (gamefile.File, error), shown, judged func()) {
	type opened struct {
		*replay.Replay
		source   gamefile.File
		measures guard.Measures
	}
	r.close()
	run(r.opening, doing(messages.New("work.opening")), func(ctx context.Context) (o opened, err error) {
		var t *timeline.Timeline
		o.source, err = load()
		if err == nil {
			t, err = gamefile.Replay(ctx, r.config.Plugin, r.config.Catalog, o.source.Record, r.notice)
		}
		if err != nil {
			return o, messages.New("replay.failed").Because(err)
		}
		o.measures = t.Game().Measure(o.source.Effort())
		o.Replay, err = replay.New(t)
		return o, err
	}, func(dealt opened) {
		r.replay, r.judge, r.aids = dealt.Replay, replay.NewJudging(dealt.Timeline), r.talk.newAids(r.opening.jobs, dealt.Timeline)
		r.source, r.measures = dealt.source, dealt.measures
		shown()
		if r.judge == nil {
			judged()
			return
		}
		run(r.judging, doing(messages.New("work.judging")), r.judge.Run, func(review replay.Review) {
			dealt.Review = review
			judged()
		})
	})
}

func (r *reviewer) close() {
	r.judging.cancel()
	if r.replay != nil {
		r.aids.Stop()
	}
	r.replay, r.judge, r.summing = nil, nil, false
	r.playing.stop()
}

func (r *reviewer) isOpen() error {
	if r.replay == nil {
		return messages.New("replay.none")
	}
	return nil
}

// isJudged returns nil once there are verdicts, or never will be.
func (r *reviewer) isJudged() error {
	if r.judge == nil || r.replay.Judged() {
		return nil
	}
	return messages.New("replay.not-judged")
}

func (r *reviewer) hasMistake() error {
	if len(r.replay.Review.Mistakes()) > 0 {
		return nil
	}
	return cmp.Or(r.isJudged(), error(messages.New("replay.no-mistake")))
}

// nextMistake goes to the next, and round to the first. The one under the summary is yet to be seen.
func (r *reviewer) nextMistake() error {
	after := r.replay.Played()
	if r.summing {
		after--
	}
	move, _ := r.replay.Review.NextMistake(after)
	return r.jump(move)
}

// showSummary lists the mistakes and the longest waits, to be picked.
func (r *reviewer) showSummary() {
	r.setPlaying(false)
	page, moves := pages.Summary(r.talk.language, r.config.Plugin.Course, r.replay)
	r.talk.page(page).open = func(row int) { r.talk.refuse(r.jump(moves[row])) }
}

func (r *reviewer) step(by int) error { return r.jump(r.replay.Played() + by) }

// jump stands at the position after so many moves.
func (r *reviewer) jump(moves int) error {
	r.playing.stop()
	return r.seek(moves)
}

func (r *reviewer) seek(moves int) error {
	from := r.replay.Played()
	err := r.replay.Seek(moves)
	r.summing = false
	r.aids.Rewatch()
	r.showVerdict()
	r.talk.news.Changed, r.talk.news.Motions = true, nil
	if r.replay.Played() == from+1 {
		r.talk.news.Motions = r.replay.Game().Motions()
	}
	if next, _, more := r.replay.Next(); more {
		r.talk.news.Reveal = &next.At
	}
	return err
}

// showVerdict puts the one on the next move on the board. A mistake that was only skimmed gets its proof.
func (r *reviewer) showVerdict() {
	verdict := r.replay.Verdict(r.replay.Played())
	if r.aids.Advising() || verdict.Label == "" {
		return
	}
	r.aids.Show(verdict.Advice)
	if verdict.Theme == "" && (verdict.Mistake || verdict.Risk > 0) && !r.playing.on() {
		r.aids.Judge(r.replay.Played())
	}
}

// standBeforeAMove goes back from the end, where there is nothing to ask about.
func (r *reviewer) standBeforeAMove() error {
	r.playing.stop()
	if r.replay.Game().State() == framework.Playing {
		return nil
	}
	return r.step(-1)
}

// scene returns the position with its aids, and under it the summary or the next move.
func (r *reviewer) scene() scene.Scene {
	l, shown := r.talk.language, r.aids.Over(r.replay.Scene())
	shown.Clock = r.clock()
	switch {
	case r.aids.Advising():
	case r.summing && r.replay.Judged():
		shown.Advice.Message = pages.Story(l, r.replay)
	case r.replay.Played() < r.replay.Len():
		shown.Advice.Message = r.replay.Describe(l, r.replay.Played(), r.aids.Message())
	}
	return shown
}
