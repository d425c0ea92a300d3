// Package aids holds the ways of looking at a position that are no moves: a peek, advice,
// and the verdict on a loss. It knows no clock and no standing.
package aids

import (
	"cmp"
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
)

// patience is how long advice may hold up a frame.
const patience = 4 * time.Millisecond

// Owner tells apart the buttons that turn a view on and off.
type Owner string

// Aids are those of one timeline.
type Aids struct {
	jobs     *job.Runner
	timeline *timeline.Timeline
	changed  func()

	peek            func(framework.Game, framework.Point) framework.Cell
	peeker, watcher Owner
	// watch is asked again after every move.
	watch framework.Adviser
	// once holds until the next move, and watched is the latest answer of watch.
	once, watched answer
}

// answer is advice, and the job that works it out.
type answer struct {
	advice framework.Advice
	slot   job.Slot
}

func (a *answer) drop() {
	a.slot.Cancel()
	a.advice = framework.Advice{}
}

// New returns aids that show nothing yet. They call changed when what they show does.
func New(jobs *job.Runner, t *timeline.Timeline, changed func()) *Aids {
	return &Aids{jobs: jobs, timeline: t, changed: changed}
}

// Follow keeps the aids on, for a game that was dealt again.
func (a *Aids) Follow(t *timeline.Timeline) { a.timeline = t }

// Stop drops all advice.
func (a *Aids) Stop() {
	a.once.drop()
	a.watched.drop()
}

// Peek shows the board through a view, or stops if its owner was doing so.
func (a *Aids) Peek(owner Owner, view func(framework.Game, framework.Point) framework.Cell) {
	if a.peek != nil && a.peeker == owner {
		view = nil
	}
	a.peek, a.peeker = view, owner
	a.changed()
}

// Advise shows an adviser's advice until the next move.
func (a *Aids) Advise(adviser framework.Adviser) {
	a.consult(&a.once, a.timeline.Played(), asking(adviser))
}

// Watching reports whether an owner's adviser is asked after every move.
func (a *Aids) Watching(owner Owner) bool { return a.watch != nil && a.watcher == owner }

// Watch asks an adviser now and after every move, or none for nil.
func (a *Aids) Watch(owner Owner, adviser framework.Adviser) {
	a.watch, a.watcher = adviser, owner
	if adviser != nil {
		a.Refresh()
		return
	}
	a.watched.drop()
	a.changed()
}

// Refresh drops the advice on the position before, and asks for what is due on this
// one: the watcher's, or the verdict on a losing move.
func (a *Aids) Refresh() {
	a.Stop()
	switch game, played := a.timeline.Game(), a.timeline.Played(); {
	case game.State() == framework.Playing && a.watch != nil:
		a.consult(&a.watched, played, asking(a.watch))
	case game.State() == framework.Failed && played > 0 && game.Judges():
		last := a.timeline.Entry(played - 1).Move
		a.consult(&a.once, played-1, func(ctx context.Context, game guard.Game) (framework.Advice, error) {
			judgement, err := game.Judge(ctx, last)
			return judgement.Advice, err
		})
	}
}

// Over returns a scene with the aids laid over it.
func (a *Aids) Over(shown scene.Scene) scene.Scene {
	advice, watched := a.once.advice, a.watched.advice
	advice.Message = cmp.Or(advice.Message, watched.Message)
	if advice.Marks == nil {
		advice.Marks = watched.Marks
	}
	if advice.Odds == nil {
		advice.Odds = watched.Odds
	}
	shown.View, shown.Advice = a.peek, advice
	return shown
}

// study is work on a copy of the game.
type study func(context.Context, guard.Game) (framework.Advice, error)

func asking(adviser framework.Adviser) study {
	return func(ctx context.Context, game guard.Game) (framework.Advice, error) {
		return guard.Get(func() (framework.Advice, error) { return adviser(ctx, game.Raw()) })
	}
}

// consult studies the position after so many moves, and stores the advice.
func (a *Aids) consult(into *answer, moves int, work study) {
	position := a.timeline.Copy(moves)
	spec := job.Spec{Label: messages.New("work.thinking"), Patience: patience}
	job.Run(a.jobs, &into.slot, spec, func(ctx context.Context) (advice framework.Advice, _ error) {
		game, err := position(ctx)
		if err == nil {
			advice, err = work(ctx, game)
		}
		if err != nil {
			// The move that asked for this stands, so this is no refusal.
			advice = framework.Advice{Message: messages.From(ctx).Sentence(err)}
		}
		return advice, nil
	}, func(advice framework.Advice, _ error) {
		into.advice = advice
		a.changed()
	})
}
