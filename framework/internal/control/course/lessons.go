package course

import (
	"context"
	"fmt"
	"strconv"

	"example.com/gridgame/framework/internal/control/mode/exercise"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/timeline"
)

func (c *Course) isDone(lesson int) bool {
	return c.book.Get(learning.Lesson, c.lessons[lesson].Name).Right > 0
}

// nextLesson opens the first that is not done, or else the first.
func (c *Course) nextLesson() {
	lesson := 0
	for lesson < len(c.lessons) && c.isDone(lesson) {
		lesson++
	}
	c.teach(lesson%len(c.lessons), 0)
}

// chooseLesson opens the one with a typed number, or else lists them.
func (c *Course) chooseLesson(typed string) error {
	if typed == "" {
		page := c.dialog.Page(pages.Lessons(c.dialog.Language(), c.config.Plugin.Course, c.isDone))
		page.Picked = func(row int) { c.teach(row, 0) }
		return nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 || number > len(c.lessons) {
		return messages.New("learn.no-lesson").Quote("Typed", typed).Int("Last", len(c.lessons))
	}
	c.teach(number-1, 0)
	return nil
}

// teach opens a task of a lesson. Both count from 0.
func (c *Course) teach(number, step int) {
	lesson := c.lessons[number]
	e := exercise.Exercise{
		Title: messages.New("learn.lesson-title").Int("Number", number+1).Part("Title", pages.LessonTitle(lesson)),
		Task:  lesson.Tasks[step], Next: func() { c.teach(number, step+1) },
	}
	if len(lesson.Tasks) > 1 {
		e.Place = messages.New("offer.place").Int("Place", step+1).Int("Of", len(lesson.Tasks))
	}
	e.Text = messages.Plain(fmt.Sprint("task-", step+1, ".", lesson.Name), e.Task.Text)
	if step == len(lesson.Tasks)-1 {
		e.Next, e.Praise = func() { c.teach(number+1, 0) }, messages.New("learn.lesson-done")
		e.Ended = func(result exercise.Result) {
			if result.Solved {
				c.config.Disk.Learn(func(b *learning.Book) { b.Finish(lesson.Name) })
			}
		}
		if number == len(c.lessons)-1 {
			e.Next, e.Praise = nil, messages.New("learn.course-done")
		}
	}
	c.config.Open(func(ctx context.Context) (exercise.Exercise, *timeline.Timeline, error) {
		line, err := c.deal(ctx, e.Task)
		return e, line, err
	})
}
