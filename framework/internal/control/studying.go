package control

import (
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

// The actions of a replay and of an exercise that are shown in a place of their own.
const (
	PreviousID   action.ID = "previous"
	PlayID       action.ID = "play"
	NextID       action.ID = "next"
	SpeedID      action.ID = "speed"
	CloseID      action.ID = "close"
	nextStepID   action.ID = "next-step"
	retryID      action.ID = "retry"
	nextTaskID   action.ID = "next-task"
	nextLessonID action.ID = "next-lesson"
)

// replayActions are the table's entries for an open replay.
func (c *Controller) replayActions() []*action.Action {
	const bar = action.Replaying
	r, unseen := c.reviewer, absent{action.Lines: "a line is printed only when asked for"}
	actions := []*action.Action{
		{ID: PlayID, Footer: true, Keys: keys{input.Space}, Absent: unseen, Do: try(r.togglePlaying)},
		{ID: PreviousID, Command: "previous", Footer: true, Keys: keys{"left"}, Do: try(func() error { return r.step(-1) })},
		{ID: NextID, Command: "next", Footer: true, Keys: keys{"right"}, Do: try(func() error { return r.step(1) })},
		{ID: "first", Command: "first move", Keys: keys{"home"}, Do: try(func() error { return r.jump(0) })},
		{ID: "last", Command: "last move", Keys: keys{"end"}, Do: try(func() error { return r.jump(r.replay.Len()) })},
		{ID: "faster", Keys: keys{"up", "+"}, Absent: unseen, Do: do(func() { r.changeSpeed(1) })},
		{ID: "slower", Keys: keys{"down", "-"}, Absent: unseen, Do: do(func() { r.changeSpeed(-1) })},
		{ID: SpeedID, Command: "speed", Argument: "TIMES", Keys: keys{"x"}, Absent: unseen, Do: r.setSpeed},
		{ID: "summary", Command: "summary", Bar: bar, Keys: keys{"s"}, When: r.isJudged, Do: do(r.showSummary)},
		{ID: "next-mistake", Command: "next mistake", Bar: bar, Footer: true, Keys: keys{"m"}, When: r.hasMistake, Do: try(r.nextMistake)},
		{ID: retryID, Command: "try again", Keys: keys{"t"}, When: c.teacher.canRetry, Do: try(c.teacher.retry)},
		{ID: "play-on", Command: "play from here", Bar: bar, Keys: keys{"p"}, Do: try(c.playOn)},
	}
	for _, a := range actions {
		when := a.When
		a.In, a.Aside = action.Replaying, true
		a.When = func() error {
			if err := r.isOpen(); err != nil || when == nil {
				return err
			}
			return when()
		}
		do := a.Do
		a.Do = func(argument string) error { c.trainer.close(); return do(argument) }
	}
	return actions
}

// playOn makes the position of the replay the game in progress, which is aided.
func (c *Controller) playOn() error {
	r := c.reviewer
	if err := r.standBeforeAMove(); err != nil {
		return err
	}
	game := record.Record{Setup: r.replay.Setup(), Log: r.replay.Moves[:r.replay.Played()], Standing: record.Aided, Borrowed: r.source.Borrowed}
	c.dealer.leave(true, func() { c.dealer.replace(game, nil) })
	return nil
}

// learnActions are the table's entries for a game's course, and for advice in steps.
func (c *Controller) learnActions() []*action.Action {
	const training = action.Training | action.Trained
	t, course := c.teacher, c.config.Plugin.Course
	actions := []*action.Action{
		{ID: nextStepID, Command: "next step", Keys: keys{"ctrl+n"}, Hidden: len(course.Lessons) == 0, When: c.stage.hasNextStep, Do: do(func() { c.stage.aids().More() })},
		{ID: CloseID, Command: "close", Footer: true, Bar: training, Keys: keys{input.Escape}, In: action.Replaying | training, When: c.stage.canGoBack, Do: do(c.stage.back)},
	}
	if len(course.Lessons) > 0 {
		actions = append(actions,
			&action.Action{ID: nextLessonID, Command: "next lesson", Menu: action.Learn, Keys: keys{"ctrl+l"}, Do: do(t.nextLesson)},
			&action.Action{ID: "lessons", Command: "lesson", Argument: "NUMBER", Optional: true, Absent: absent{action.Window: "the menu has each lesson"}, Do: t.chooseLesson})
	}
	if len(course.Drills) > 0 {
		actions = append(actions,
			&action.Action{ID: "drills", Command: "drill", Argument: "THEME", Optional: true, Menu: action.Learn, Keys: keys{"ctrl+d"}, Do: t.chooseDrill},
			&action.Action{ID: "mistakes", Command: "my mistakes", Menu: action.Learn, Do: do(t.recall)})
	}
	if len(course.Lessons)+len(course.Drills) > 0 {
		actions = append(actions, &action.Action{
			ID: nextTaskID, Command: "next task", Bar: training, Keys: keys{input.Enter}, In: action.Trained, When: c.trainer.canGoOn, Do: do(func() { c.trainer.open.next() }),
		})
	}
	for i, lesson := range course.Lessons {
		actions = append(actions, &action.Action{
			ID: action.ID("lesson " + lesson.Name), Label: messages.New("learn.numbered").Int("Number", i+1).Part("Title", pages.LessonTitle(lesson)),
			Menu: action.Learn, Apart: i == 0, Absent: absent{action.Screen: "lesson lists them", action.Lines: "lesson lists them"},
			Checked: func() bool { return t.isDone(i) }, Do: do(func() { t.teach(i, 0) }),
		})
	}
	for _, a := range actions {
		a.Aside = true
	}
	return actions
}
