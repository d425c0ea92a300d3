package control

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
)

// teacher sets the exercises: lessons, drills, old mistakes, and a move of a replay.
type teacher struct {
	config   Config
	course   framework.Course
	disk     *recorder.Disk
	trainer  *trainer
	reviewer *reviewer
	talk     *talk
	notice   func(error)
	opening  *errand
}

// set opens an exercise on a position that may be slow to come by.
func (t *teacher) set(e *exercise, position func(context.Context) (*timeline.Timeline, error)) {
	run(t.opening, doing(messages.New("work.dealing")), position, func(line *timeline.Timeline) {
		e.line = line
		t.trainer.begin(e)
	})
}

func (t *teacher) deal(ctx context.Context, task framework.Task) (*timeline.Timeline, error) {
	return timeline.Deal(ctx, t.config.Plugin, task.Setup, nil, t.notice)
}

func (t *teacher) isDone(lesson int) bool {
	return t.disk.Learning.Get(learning.Lesson, t.course.Lessons[lesson].Name).Right > 0
}

// isNew reports whether the player has neither played nor learnt anything yet.
func (t *teacher) isNew() bool {
	return len(t.course.Lessons) > 0 && t.talk.front.Attended && t.disk.History.Empty() && !t.isDone(0)
}

// nextLesson opens the first that is not done, or else the first.
func (t *teacher) nextLesson() {
	lesson := 0
	for lesson < len(t.course.Lessons) && t.isDone(lesson) {
		lesson++
	}
	t.teach(lesson%len(t.course.Lessons), 0)
}

// chooseLesson opens the one with a typed number, or else lists them.
func (t *teacher) chooseLesson(typed string) error {
	if typed == "" {
		t.talk.page(pages.Lessons(t.talk.language, t.course, t.isDone)).open = func(row int) { t.teach(row, 0) }
		return nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > len(t.course.Lessons) {
		return messages.New("learn.no-lesson").Quote("Typed", typed).Int("Last", len(t.course.Lessons))
	}
	t.teach(number-1, 0)
	return nil
}

func (t *teacher) teach(number, step int) {
	lesson, l := t.course.Lessons[number], t.talk.language
	e := &exercise{task: lesson.Tasks[step], next: func() { t.teach(number, step+1) }}
	e.title = l.Say(messages.New("learn.lesson-title").Int("Number", number+1).Part("Title", pages.LessonTitle(lesson)))
	e.task.Text = l.Say(messages.Plain(fmt.Sprint("task-", step+1, ".", lesson.Name), e.task.Text))
	if step == len(lesson.Tasks)-1 {
		e.next, e.praise = func() { t.teach(number+1, 0) }, l.Word("learn.lesson-done")
		e.ended = func(bool) {
			if e.solved {
				t.disk.Learn(func(b *learning.Book) { b.Finish(lesson.Name) })
			}
		}
		if number == len(t.course.Lessons)-1 {
			e.next, e.praise = nil, l.Word("learn.course-done")
		}
	}
	t.reviewer.close()
	t.set(e, func(ctx context.Context) (*timeline.Timeline, error) { return t.deal(ctx, e.task) })
}

// chooseDrill opens the one with a typed name, or else lists them.
func (t *teacher) chooseDrill(typed string) error {
	drills := t.course.Drills
	if typed == "" {
		t.talk.page(pages.Drills(t.talk.language, t.course, t.disk.Learning)).open = func(row int) { t.drill(drills[row]) }
		return nil
	}
	var themes []string
	for _, d := range drills {
		if strings.EqualFold(d.Theme, typed) {
			t.drill(d)
			return nil
		}
		themes = append(themes, d.Theme)
	}
	return messages.New("learn.no-drill").Quote("Typed", typed).With("Themes", strings.Join(themes, ", "))
}

func (t *teacher) drill(d framework.Drill) {
	number := 1 + t.config.Pick(math.MaxInt32)
	e := &exercise{title: t.talk.say(messages.New("learn.drill-title").Part("Title", pages.DrillTitle(d))), next: func() { t.drill(d) }}
	t.reviewer.close()
	t.set(e, func(ctx context.Context) (_ *timeline.Timeline, err error) {
		e.task, err = guard.Get(func() (framework.Task, error) { return d.Task(ctx, number) })
		if err != nil {
			return nil, err
		}
		return t.deal(ctx, e.task)
	})
}

// recall opens the old mistake that has been due for longest.
func (t *teacher) recall() {
	t.reviewer.close()
	t.trainer.close()
	l, now, all := t.talk.language, t.config.Now(), t.disk.Learning.Mistakes()
	switch {
	case len(all) == 0:
		t.talk.tell(messages.New("learn.no-mistakes"))
		return
	case all[0].Due.After(now):
		t.talk.tell(messages.New("learn.none-due").With("Date", l.Date(all[0].Due.In(now.Location()))))
		return
	}
	name := all[0].Name
	tried := func(cleanly bool) { t.disk.Learn(func(b *learning.Book) { b.Tried(name, cleanly, t.config.Now()) }) }
	e := &exercise{title: l.Word("action.mistakes"), task: framework.Task{Text: l.Word("learn.recall")}, ended: tried}
	e.next = func() {
		e.marred = e.marred || !e.solved // One that is skipped comes back later, and not at once.
		t.recall()
	}
	t.set(e, func(ctx context.Context) (*timeline.Timeline, error) {
		var line *timeline.Timeline
		game, err := t.disk.Learning.Game(name)
		if err == nil {
			line, err = gamefile.Replay(ctx, t.config.Plugin, t.config.Catalog, game, t.notice)
		}
		if err != nil && ctx.Err() == nil {
			tried(true) // It would else stand in the way of all the others.
		}
		return line, err
	})
}

func (t *teacher) canRetry() error {
	if t.reviewer.judge != nil {
		return nil
	}
	return messages.New("learn.no-judge")
}

// retry lets the player look for the next move of the replay, which stays open behind.
func (t *teacher) retry() error {
	r, l := t.reviewer, t.talk.language
	if err := r.standBeforeAMove(); err != nil {
		return err
	}
	setup, log := r.replay.Setup(), r.replay.Moves[:r.replay.Played()]
	e := &exercise{title: l.Word("action.retry"), task: framework.Task{Text: l.Word("learn.retry")}}
	t.set(e, func(ctx context.Context) (*timeline.Timeline, error) {
		return timeline.Deal(ctx, t.config.Plugin, setup, log, t.notice)
	})
	return nil
}
