// Package course sets the exercises of a game's course: its lessons, its drills, and the player's
// own mistakes. It also goes over each finished game, to find those mistakes.
package course

import (
	"context"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode/exercise"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
)

// Config is what a course needs.
type Config struct {
	Plugin  framework.Plugin
	Catalog options.Catalog
	Now     func() time.Time
	// Pick returns a random number below n.
	Pick   func(n int) int
	Disk   *recorder.Disk
	Dialog *dialog.Dialog
	// Open opens an exercise, and Leave closes any that is open.
	Open  func(exercise.Source)
	Leave func()
}

// Course is a game's course, with the player's progress in it.
type Course struct {
	config  Config
	lessons []framework.Lesson
	drills  []framework.Drill
	dialog  *dialog.Dialog
	book    *learning.Book
}

// New returns the course of a plugin, which may be empty.
func New(config Config) *Course {
	own := config.Plugin.Course
	return &Course{config: config, lessons: own.Lessons, drills: own.Drills, dialog: config.Dialog, book: config.Disk.Learning}
}

// Actions returns the commands for what the course has.
func (c *Course) Actions() (actions []*action.Action) {
	if len(c.lessons) > 0 {
		actions = append(actions, &action.Action{
			ID: action.NextLesson, Command: "next lesson", Keys: []input.Key{"ctrl+l"}, OverSheet: true,
			Group: action.Learn, Do: action.Just(c.nextLesson),
		}, &action.Action{
			ID: "lessons", Command: "lesson", Argument: "NUMBER", Optional: true,
			Group: action.Learn, Do: c.chooseLesson,
		})
	}
	if len(c.drills) > 0 {
		actions = append(actions, &action.Action{
			ID: "drills", Command: "drill", Argument: "THEME", Optional: true, Keys: []input.Key{"ctrl+d"}, OverSheet: true,
			Group: action.Learn, Do: c.chooseDrill,
		}, &action.Action{
			ID: "mistakes", Command: "my mistakes",
			Group: action.Learn, Do: action.Just(c.nextMistake),
		})
	}
	return actions
}

// Welcome returns a banner that offers the first lesson, if the player has neither played nor
// learnt anything yet.
func (c *Course) Welcome() (view.Banner, bool) {
	if len(c.lessons) == 0 || !c.config.Disk.History.Empty() || c.isDone(0) {
		return view.Banner{}, false
	}
	first := view.Command{ID: action.NextLesson, Label: c.dialog.Word("learn.first")}
	return view.Banner{Text: c.dialog.Word("learn.offer"), Commands: []view.Command{first}}, true
}

func (c *Course) deal(ctx context.Context, task framework.Task) (*timeline.Timeline, error) {
	return timeline.Deal(ctx, c.config.Plugin, task.Setup, nil, c.dialog.Notice)
}
