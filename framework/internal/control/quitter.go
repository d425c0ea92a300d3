package control

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// Stopped is the error of a program that played for another, and was ended by a signal.
type Stopped struct{ Signal os.Signal }

func (s Stopped) Error() string { return s.Signal.String() }

// quitter ends the program without losing the game.
type quitter struct {
	recorder *recorder.Recorder
	files    *files
	scorer   *scorer
	talk     *talk
	flushing *errand

	question *sheet
	// done is true once the program should end, and agreed if the player knows what that costs.
	done, agreed, closed bool
	failure              error
	signals              chan os.Signal
}

// listen has the signals that end a program taken by take, on the owner's goroutine.
func (q *quitter) listen(post func(func()), take func(os.Signal)) {
	signals := make(chan os.Signal, 1)
	q.signals = signals
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			if received != os.Interrupt || !q.talk.front.Attended {
				signal.Stop(signals) // If the program is stuck, a second one ends it.
			}
			post(func() { take(received) })
		}
	}()
}

func (q *quitter) quit() { q.leave(func() { q.done = true }) }

// leave calls then once all is on the disk, and else asks first.
func (q *quitter) leave(then func()) {
	if !q.talk.front.Attended {
		then()
		return
	}
	if q.scorer.finishFirst(func() { q.leave(then) }) {
		return
	}
	disk := q.recorder.Disk
	q.recorder.Keep()
	run(q.flushing, doing(messages.New("work.saving")), func(context.Context) ([]error, error) {
		disk.Flush()
		return disk.Outages(), nil
	}, func(outages []error) {
		if len(outages) > 0 {
			q.ask(outages[0], then)
			return
		}
		then()
	})
}

func (q *quitter) ask(outage error, then func()) {
	t := q.talk
	agree := func() { q.agreed = true; then() }
	q.question = t.question(t.say(messages.New("quit.question").With("Outage", t.language.Sentence(outage))))
	if q.files.canSave() == nil {
		q.question.Typed = t.language.Word("quit.typed")
		q.question.with(t.accept(messages.New("answer.save-elsewhere")), just(func() { q.files.stage.clear(); q.files.save("", agree) }))
	}
	t.show(q.question.
		with(t.yes(messages.New("answer.quit-anyway")), just(agree)).
		with(t.no(messages.New("answer.go-back")), just(func() { t.tell(messages.New("game.goes-on")) })))
}

func (q *quitter) asking() bool { return q.question != nil && q.talk.sheet == q.question }

// stop ends the program with no question.
func (q *quitter) stop(by os.Signal) {
	q.done = true
	if !q.talk.front.Attended {
		q.failure = Stopped{by}
	}
}

// fail ends the program because its first game was refused.
func (q *quitter) fail(refusal error) { q.done, q.failure = true, guard.AsRefusal(refusal) }

// close writes what is left to write. A game that its folder does not take is saved
// elsewhere, unless the player has let it go.
func (q *quitter) close() error {
	if q.closed {
		return q.failure
	}
	q.closed = true
	lost, gameLost := q.recorder.Close()
	for _, outage := range lost {
		if q.talk.language.Sentence(outage) != q.talk.warning {
			q.talk.log(outage)
		}
	}
	if gameLost && !q.agreed {
		if path, err := gamefile.Rescue(q.recorder.Record()); err == nil {
			q.talk.log(messages.New("quit.rescued").With("File", text.Printable(path)))
		}
	}
	if q.signals != nil {
		signal.Stop(q.signals)
		close(q.signals)
	}
	return q.failure
}
