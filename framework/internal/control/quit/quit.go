// Package quit ends the program, or one game of it, without losing anything. If something cannot
// be saved it asks first, where there is somebody to ask.
package quit

import (
	"context"

	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/text"
)

// Config is what quitting needs.
type Config struct {
	Recorder *recorder.Recorder
	Dialog   *dialog.Dialog
	// Flushing is the slot in which the last writes are awaited.
	Flushing *task.Slot
	// Asks is false for a program, which quits with no question.
	Asks bool
	// Keys are those that quit on this platform.
	Keys []input.Key
	// AwaitScore has its argument called once a score that is being saved is done with, or returns false.
	AwaitScore func(then func()) bool
	// SaveElsewhere asks for a file, saves the game there, and then calls its argument.
	SaveElsewhere func(saved func())
}

// Quitter knows whether the program should end, and why.
type Quitter struct {
	config Config
	// question is the one that was last asked.
	question *dialog.Sheet
	done     bool
	failure  error
}

// New returns a quitter.
func New(config Config) *Quitter { return &Quitter{config: config} }

// Actions returns the command that quits.
func (q *Quitter) Actions() []*action.Action {
	return []*action.Action{{
		ID: action.Quit, Command: "quit", Keys: q.config.Keys, OverSheet: true, Group: action.Leave, InFooter: action.Always,
		Do: action.Just(func() { q.Leave(func() { q.done = true }) }),
	}}
}

// Leave calls then once everything is on the disk, or the player has agreed to go without that.
func (q *Quitter) Leave(then func()) {
	c := q.config
	if !c.Asks {
		then()
		return
	}
	if c.AwaitScore(func() { q.Leave(then) }) {
		return
	}
	c.Recorder.Keep()
	task.Run(c.Flushing, task.Doing(messages.New("work.saving")), func(context.Context) ([]error, error) {
		c.Recorder.Disk.Flush()
		return c.Recorder.Disk.AtRisk(), nil
	}, func(outages []error) {
		if len(outages) > 0 {
			q.ask(outages[0], then)
			return
		}
		then()
	})
}

func (q *Quitter) ask(outage error, then func()) {
	d := q.config.Dialog
	q.question = d.Question(messages.New("quit.question").With("Outage", d.Language().Sentence(outage)))
	if q.config.Recorder.AtStake() {
		q.question.Typed = d.Word("quit.typed")
		q.question.With(d.Accept(messages.New("answer.save-elsewhere")), dialog.Just(func() { q.config.SaveElsewhere(then) }))
	}
	d.Show(q.question.With(d.Yes(messages.New("answer.quit-anyway")), dialog.Just(then)).With(d.No(), d.Stay))
}

// Asking reports whether the player is being asked whether to quit.
func (q *Quitter) Asking() bool { return q.question != nil && q.config.Dialog.Open() == q.question }

// Stop ends the program with no question. Failure says why it has failed, or is nil.
func (q *Quitter) Stop(failure error) { q.done, q.failure = true, failure }

// Done reports whether the program should end.
func (q *Quitter) Done() bool { return q.done }

// Failure returns what Stop was given.
func (q *Quitter) Failure() error { return q.failure }

// Close writes what is left to write, and logs what could not be.
func (q *Quitter) Close() {
	d := q.config.Dialog
	rescued := q.config.Recorder.Close()
	for _, outage := range q.config.Recorder.Disk.AtRisk() {
		if d.Language().Sentence(outage) != d.Warning() {
			d.Log(outage)
		}
	}
	if rescued != "" {
		d.Log(messages.New("quit.rescued").With("File", text.Printable(rescued)))
	}
}
