package course

import (
	"context"
	"math"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode/exercise"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/timeline"
)

// chooseDrill opens the one with a typed name, or else lists them.
func (c *Course) chooseDrill(typed string) error {
	if typed == "" {
		page := c.dialog.Page(pages.Drills(c.dialog.Language(), c.config.Plugin.Course, c.book))
		page.Picked = func(row int) { c.Drill(c.drills[row]) }
		return nil
	}
	var themes []string
	for _, d := range c.drills {
		if strings.EqualFold(d.Theme, typed) {
			c.Drill(d)
			return nil
		}
		themes = append(themes, d.Theme)
	}
	return messages.New("learn.no-drill").Quote("Typed", typed).With("Themes", strings.Join(themes, ", "))
}

// Drill opens a task of a drill, chosen at random.
func (c *Course) Drill(d framework.Drill) {
	number := 1 + c.config.Pick(math.MaxInt32)
	e := exercise.Exercise{
		Title: messages.New("learn.drill-title").Part("Title", pages.DrillTitle(d)),
		Next:  func() { c.Drill(d) },
	}
	c.config.Open(func(ctx context.Context) (_ exercise.Exercise, line *timeline.Timeline, err error) {
		e.Task, err = guard.Get(func() (framework.Task, error) { return d.Task(ctx, number) })
		if err == nil {
			line, err = c.deal(ctx, e.Task)
		}
		return e, line, err
	})
}

// nextMistake opens the old mistake that has been due for longest.
func (c *Course) nextMistake() {
	c.config.Leave()
	d, now, all := c.dialog, c.config.Now(), c.book.Mistakes()
	switch {
	case len(all) == 0:
		d.Tell(messages.New("learn.no-mistakes"))
	case all[0].Due.After(now):
		d.Tell(messages.New("learn.none-due").With("Date", d.Language().Date(all[0].Due.In(now.Location()))))
	default:
		c.openMistake(all[0].Name)
	}
}

func (c *Course) openMistake(name string) {
	tried := func(solved bool) {
		c.config.Disk.Learn(func(b *learning.Book) { b.Tried(name, solved, c.config.Now()) })
	}
	e := exercise.Exercise{
		Title: messages.New("action.mistakes"), Text: messages.New("learn.recall"),
		Ended: func(result exercise.Result) { tried(!result.Helped) },
		// One that is skipped comes back later, and not at once.
		Next: c.nextMistake, SkipCounts: true,
	}
	c.config.Open(func(ctx context.Context) (_ exercise.Exercise, line *timeline.Timeline, err error) {
		game, err := c.book.Game(name)
		if err == nil {
			line, err = gamefile.Replay(ctx, c.config.Plugin, c.config.Catalog, game, c.dialog.Notice)
		}
		if err != nil && ctx.Err() == nil {
			tried(true) // It would else stand in the way of all the others.
		}
		return e, line, err
	})
}
