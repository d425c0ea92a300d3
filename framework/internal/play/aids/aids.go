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
	// atOnce shows all the steps of advice together, for a reader who cannot ask again.
	atOnce bool

	peek            func(framework.Game, framework.Point) framework.Cell
	peeker, watcher Owner
	// watch is asked again after every move.
	watch framework.Adviser
	// once holds until the next move, and watched is the latest answer of watch.
	once, watched answer
}

// answer is advice, and the job that works it out.
type answer struct {
	// stages holds what each asking shows, and stage is the one in view.
	stages []framework.Advice
	stage  int
	// owner asked for it, or is empty for a verdict.
	owner Owner
	slot  job.Slot
}

func (a *answer) drop() {
	a.slot.Cancel()
	a.stages, a.stage, a.owner = nil, 0, ""
}

func (a *answer) advice() framework.Advice {
	if a.stages == nil {
		return framework.Advice{}
	}
	return a.stages[a.stage]
}

// New returns aids that show nothing yet. They call changed when what they show does.
func New(jobs *job.Runner, t *timeline.Timeline, atOnce bool, changed func()) *Aids {
	return &Aids{jobs: jobs, timeline: t, atOnce: atOnce, changed: changed}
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

// Advise shows an adviser's advice until the next move. Its owner's asking again goes on a stage.
func (a *Aids) Advise(owner Owner, adviser framework.Adviser) {
	if a.once.owner == owner && len(a.once.stages) > 1 {
		a.More()
		return
	}
	a.once.drop()
	a.once.owner = owner
	a.consult(&a.once, a.timeline.Played(), asking(adviser))
}

// HasMore reports whether the advice in view has a further stage.
func (a *Aids) HasMore() bool { return a.once.stage+1 < len(a.once.stages) }

// More shows that stage, if there is one.
func (a *Aids) More() {
	if a.HasMore() {
		a.once.stage++
	}
	a.changed()
}

// Advising reports whether what is in view is something that the player has asked for.
func (a *Aids) Advising() bool { return a.once.owner != "" && a.once.stages != nil || a.once.stage > 0 }

// Message returns that of the advice in view, apart from a watcher's.
func (a *Aids) Message() string { return a.once.advice().Message }

// Show shows a verdict that is known already.
func (a *Aids) Show(advice framework.Advice) {
	a.once.drop()
	a.once.stages = stagesOf(advice, a.atOnce)
}

// Judge shows the verdict on a move, counted from 0.
func (a *Aids) Judge(i int) {
	m := a.timeline.Entry(i).Move
	a.consult(&a.once, i, func(ctx context.Context, game guard.Game) (framework.Advice, error) {
		verdict, err := game.Judge(ctx, m, framework.Thorough)
		return verdict.Advice, err
	})
}

// Watching reports whether an owner's adviser is asked after every move.
func (a *Aids) Watching(owner Owner) bool { return a.watch != nil && a.watcher == owner }

// Watch asks an adviser now and after every move, or none for nil.
func (a *Aids) Watch(owner Owner, adviser framework.Adviser) {
	a.watch, a.watcher = adviser, owner
	if adviser != nil {
		a.Rewatch()
		return
	}
	a.watched.drop()
	a.changed()
}

// Rewatch drops the advice on the position before, and asks the watcher about this one.
func (a *Aids) Rewatch() {
	a.Stop()
	if a.watch != nil && a.timeline.Game().State() == framework.Playing {
		a.consult(&a.watched, a.timeline.Played(), asking(a.watch))
	}
}

// Refresh is Rewatch, with the verdict on a losing move.
func (a *Aids) Refresh() {
	a.Rewatch()
	if game, played := a.timeline.Game(), a.timeline.Played(); game.State() == framework.Failed && played > 0 && game.Judges() {
		a.Judge(played - 1)
	}
}

// Over returns a scene with the aids laid over it.
func (a *Aids) Over(shown scene.Scene) scene.Scene {
	advice, watched := a.once.advice(), a.watched.advice()
	advice.Message = cmp.Or(advice.Message, watched.Message)
	if advice.Marks == nil && advice.SideMarks == nil {
		advice.Marks, advice.SideMarks = watched.Marks, watched.SideMarks
	}
	if advice.Odds == nil {
		advice.Odds = watched.Odds
	}
	shown.View, shown.Advice = a.peek, advice
	if a.peek == nil {
		shown.View = advice.View
	}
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
		into.stages, into.stage = stagesOf(advice, a.atOnce), 0
		a.changed()
	})
}
