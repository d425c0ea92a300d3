// Package exercise is the mode in which the player looks for a good move in a set position. It
// serves lessons, drills, old mistakes and Try Again alike, and knows none of them.
package exercise

import (
	"cmp"
	"context"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Exercise is a position, and what to do in it.
type Exercise struct {
	Title messages.Text
	// Place says how far along a lesson it is, or is zero.
	Place messages.Text
	Task  framework.Task
	// Text, unless it is zero, says what to do in place of the task's own text.
	Text messages.Text
	// Praise is added to what is said of the move that solves it.
	Praise messages.Text
	// Next leads on from it, or is nil.
	Next func()
	// Ended, if set, is told how it went: once it is solved, or left after a miss or a hint.
	Ended func(Result)
	// SkipCounts makes going on from it unsolved count as a miss.
	SkipCounts bool
}

// Result is how an exercise went.
type Result struct {
	Solved bool
	// Helped is true after a miss or a hint.
	Helped bool
}

// Mode is one open exercise.
type Mode struct {
	config   *Config
	exercise Exercise
	line     *timeline.Timeline
	aids     *aids.Aids
	judging  *task.Slot
	result   Result
	// feedback is the word on the latest move. After a miss it stands in place of the task, and
	// marks are the squares that it speaks of.
	feedback string
	missed   bool
	marks    map[framework.Point]framework.Mark
}

// Timeline returns the position.
func (m *Mode) Timeline() *timeline.Timeline { return m.line }

// Aids returns the hints that lie over the board.
func (m *Mode) Aids() *aids.Aids { return m.aids }

// TakesGestures is always true.
func (m *Mode) TakesGestures() bool { return true }

// Allow notes that the player has had help.
func (m *Mode) Allow(use mode.Use) error {
	if use == mode.Advice && m.line.Game().State() != framework.Playing {
		return messages.New("game.over")
	}
	if use == mode.Advice || use == mode.Peek {
		m.noteHelp()
	}
	return nil
}

// noteHelp does not count help that comes after the solution.
func (m *Mode) noteHelp() { m.result.Helped = m.result.Helped || !m.result.Solved }

// Close reports an exercise that went wrong and was left unsolved.
func (m *Mode) Close() {
	m.judging.Cancel()
	m.aids.Stop()
	if m.result.Helped {
		m.end()
	}
}

func (m *Mode) end() {
	if ended := m.exercise.Ended; ended != nil {
		m.exercise.Ended = nil
		ended(m.result)
	}
}

func (m *Mode) next() {
	if m.exercise.SkipCounts && !m.result.Solved {
		m.noteHelp()
		m.end()
	}
	m.exercise.Next()
}

// trial is a move with its verdict, and whether it would lose the game.
type trial struct {
	framework.Verdict
	// move is nil if none of those that were tried would change anything.
	move  *framework.Move
	loses bool
	// nearly is the task's word on a move that is nearly right.
	nearly string
}

// Play has the game weigh a move before it is made.
func (m *Mode) Play(a mode.Attempt) error {
	for _, tried := range a.Moves {
		if err := m.line.Check(tried); err != nil {
			return err
		}
	}
	if m.result.Solved || m.judging.Running() {
		return nil
	}
	position := m.line.Copy(m.line.Played())
	task.Run(m.judging, task.Doing(messages.New("work.thinking")), func(ctx context.Context) (trial, error) {
		game, err := position(ctx)
		if err != nil {
			return trial{}, err
		}
		return weigh(ctx, game, m.exercise.Task, a.Moves)
	}, m.take)
	return nil
}

// weigh judges the first of some moves that changes a copy of the game.
func weigh(ctx context.Context, game guard.Game, task framework.Task, moves []framework.Move) (trial, error) {
	for _, tried := range moves {
		if task.Nearly != nil {
			word, err := guard.Get(func() (string, error) { return task.Nearly(ctx, game.Raw(), tried), nil })
			if word != "" || err != nil {
				return trial{move: &tried, nearly: word}, err
			}
		}
		verdict, judgeErr := game.Judge(ctx, tried, framework.Thorough)
		changed, playErr := game.Play(tried)
		if err := cmp.Or(judgeErr, playErr); changed || err != nil {
			return trial{Verdict: verdict, move: &tried, loses: game.State() == framework.Failed}, err
		}
	}
	return trial{}, nil
}

// take plays a move that is no mistake, and explains one that is.
func (m *Mode) take(t trial) {
	if t.move == nil {
		return
	}
	d := m.config.Dialog
	m.aids.Rewatch()
	m.config.News.Changed = true
	switch {
	case t.nearly != "":
		m.feedback, m.marks, m.missed = text.Printable(t.nearly), m.exercise.Task.Marks, true
	case t.Mistake:
		m.explainMiss(d.Word("learn.wrong"), t.Advice)
	case t.Weak:
		m.explainMiss(d.Word("learn.weak"), t.Advice)
	default:
		m.accept(t)
	}
}

// explainMiss gives the game's reason against a move, with the last step of its proof.
func (m *Mode) explainMiss(opening string, why framework.Advice) {
	m.feedback, m.marks = opening+" "+why.Message, why.Marks
	if why.Proof != nil && len(why.Proof.Steps) > 0 {
		last := why.Proof.Steps[len(why.Proof.Steps)-1]
		m.feedback, m.marks = m.feedback+" "+last.Text, last.Marks
	}
	m.feedback, m.missed = strings.TrimSpace(text.Printable(m.feedback)), true
	m.noteHelp()
}

func (m *Mode) accept(t trial) {
	d := m.config.Dialog
	m.missed, m.marks = false, nil
	// A good guess that happens to lose is right all the same, so it is not played.
	if !t.loses {
		_, err := m.line.Play(move.Entry{Move: *t.move})
		d.Refuse(err)
		m.config.News.Motions = m.line.Game().Motions()
		m.aids.Rewatch()
	}
	m.feedback, m.result.Solved = text.Printable(t.Advice.Message), t.Label != ""
	if done := m.exercise.Task.Done; done != nil {
		m.feedback = d.Word("learn.fine")
		d.Refuse(guard.Do(func() { m.result.Solved = done(m.line.Game().Raw()) }))
		if m.result.Solved {
			m.feedback = ""
		}
	}
	if m.result.Solved {
		m.feedback = strings.Join(strings.Fields(d.Word("learn.right")+" "+m.feedback+" "+d.Say(m.exercise.Praise)), " ")
		m.end()
	}
}

// Show adds the exercise to a view.
func (m *Mode) Show(v *view.View) {
	d, e := m.config.Dialog, m.exercise
	v.Title = d.Say(messages.New("title.exercise").With("Game", m.config.Plugin.Name).Part("Title", e.Title))
	v.Caption = d.Say(e.Title)
	v.Exercise, v.Number, v.Live = true, m.line.Setup().Number, !m.result.Solved
	v.Scene = m.scene()
	if !e.Place.IsZero() && !m.result.Solved && !m.aids.Advising() {
		v.Scene.Advice.Message += " (" + d.Say(e.Place) + ")"
	}
	v.Message = v.Scene.Message(d.Language())
	switch {
	case v.Work != nil:
		v.Banner = view.Saying(v.Work.Label)
	case !m.result.Solved:
		v.Banner = view.Saying(v.Message)
	case e.Next != nil:
		v.Banner = view.Saying(v.Message, action.NextTask)
	default:
		v.Banner = view.Saying(v.Message, action.Close)
	}
}

// scene returns the position with its aids, and under it the task or how that went.
func (m *Mode) scene() scene.Scene {
	shown := m.aids.Over(scene.Scene{Game: m.line.Game(), Moves: m.line.Played()})
	switch {
	case m.aids.Advising():
	case m.result.Solved || m.missed:
		shown.Advice.Message, shown.Advice.Marks = m.feedback, m.marks
	default:
		task := cmp.Or(m.config.Dialog.Say(m.exercise.Text), m.exercise.Task.Text)
		shown.Advice.Message, shown.Advice.Marks = strings.TrimSpace(m.feedback+" "+task), m.exercise.Task.Marks
	}
	return shown
}
