package control

import (
	"cmp"
	"context"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/text"
)

// exercise is a position in which the player looks for a move.
type exercise struct {
	title string
	task  framework.Task
	line  *timeline.Timeline
	aids  *aids.Aids
	// ended is told once how it went: cleanly is with no miss and no help. It may be nil.
	ended func(cleanly bool)
	// next leads on from it, or is nil. Praise is added to what is said of the move that ends it.
	next   func()
	praise string

	// said is the word on the latest move.
	said           string
	marred, solved bool
}

// trainer shows an exercise, in place of the game or the replay.
type trainer struct {
	talk    *talk
	judging *errand
	// changed is called when another board comes into view, or goes.
	changed func()
	// open is the exercise in view, or nil.
	open *exercise
}

func (t *trainer) begin(e *exercise) {
	t.close()
	e.aids, t.open = t.talk.newAids(t.judging.jobs, e.line), e
	t.changed()
}

func (t *trainer) close() {
	if e := t.open; e != nil {
		t.judging.cancel()
		e.aids.Stop()
		if e.marred {
			e.end()
		}
		t.open = nil
		t.changed()
	}
}

func (e *exercise) end() {
	if e.ended != nil {
		e.ended(!e.marred)
	}
	e.ended = nil
}

func (t *trainer) canGoOn() error {
	if t.open == nil || t.open.next == nil {
		return messages.New("learn.no-next")
	}
	return nil
}

// attempt is a move with its verdict, and whether it would lose the game.
type attempt struct {
	framework.Verdict
	move  *framework.Move
	loses bool
}

// try weighs the first of some moves that would change something.
func (t *trainer) try(moves ...framework.Move) error {
	e := t.open
	for _, m := range moves {
		if err := e.line.Check(m); err != nil {
			return err
		}
	}
	if e.solved || t.judging.slot.Running() {
		return nil
	}
	position := e.line.Copy(e.line.Played())
	run(t.judging, doing(messages.New("work.thinking")), func(ctx context.Context) (attempt, error) {
		game, err := position(ctx)
		for i := 0; i < len(moves) && err == nil; i++ {
			verdict, judgeErr := game.Judge(ctx, moves[i], framework.Thorough)
			changed, playErr := game.Play(moves[i])
			err = cmp.Or(judgeErr, playErr)
			if changed {
				return attempt{Verdict: verdict, move: &moves[i], loses: game.State() == framework.Failed}, err
			}
		}
		return attempt{}, err
	}, t.take)
	return nil
}

// take plays a move that is no mistake, and gives nothing away about one that is.
func (t *trainer) take(a attempt) {
	e, l := t.open, t.talk.language
	if a.move == nil {
		return
	}
	e.aids.Rewatch()
	t.talk.news.Changed = true
	switch {
	case a.Mistake:
		e.said, e.marred = l.Say(messages.New("learn.wrong").Part("Label", replay.Verdict(a.Label))), true
		return
	case a.Weak:
		e.said, e.marred = l.Word("learn.weak"), true
		return
	case !a.loses: // A good guess that happens to lose is right all the same.
		_, err := e.line.Play(move.Entry{Move: *a.move})
		t.talk.refuse(err)
		t.talk.news.Motions = e.line.Game().Motions()
		e.aids.Rewatch()
	}
	e.said, e.solved = "", a.Label != ""
	if e.task.Done != nil {
		t.talk.refuse(guard.Do(func() { e.solved = e.task.Done(e.line.Game().Raw()) }))
	} else {
		e.said = text.Printable(a.Advice.Message)
	}
	if e.solved {
		e.said = strings.Join(strings.Fields(l.Word("learn.right")+" "+e.said+" "+e.praise), " ")
		e.end()
	}
}

// scene returns the position with its aids, and under it the task or how that went.
func (e *exercise) scene() scene.Scene {
	shown := e.aids.Over(scene.Scene{Game: e.line.Game(), Moves: e.line.Played()})
	switch {
	case e.aids.Advising():
	case e.solved:
		shown.Advice.Message = e.said
	default:
		shown.Advice.Message, shown.Advice.Marks = strings.TrimSpace(e.said+" "+e.task.Text), e.task.Marks
	}
	return shown
}
