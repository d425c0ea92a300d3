package pages

import (
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// LessonTitle returns a lesson's.
func LessonTitle(lesson framework.Lesson) messages.Text {
	return messages.Plain("lesson."+lesson.Name, lesson.Title)
}

// DrillTitle returns a drill's.
func DrillTitle(d framework.Drill) messages.Text { return messages.Plain("drill."+d.Theme, d.Title) }

// Lessons has a row for each.
func Lessons(l messages.Language, course framework.Course, isDone func(int) bool) view.Sheet {
	rows := make([]view.Row, len(course.Lessons))
	for i, lesson := range course.Lessons {
		rows[i].Cells = []string{strconv.Itoa(i + 1), l.Say(LessonTitle(lesson)), ""}
		if isDone(i) {
			rows[i].Cells[2] = l.Word("learn.done")
		}
	}
	table := tableOf(rows, l.Word("games.play"), view.Column{Title: "#", Width: 3, Right: true}, view.Column{}, view.Column{Width: 10})
	return view.Sheet{Title: l.Word("learn.lessons"), Page: true, Typed: l.Word("learn.lessons-typed"), Blocks: []view.Block{{Table: table}}}
}

// Drills has a row for each, with how its theme has gone in the player's games.
func Drills(l messages.Language, course framework.Course, book *learning.Book) view.Sheet {
	rows, themes := make([]view.Row, len(course.Drills)), make([]string, len(course.Drills))
	for i, d := range course.Drills {
		missed, took := themeFigures(l, book.Get(learning.Theme, d.Theme))
		rows[i].Cells, themes[i] = []string{l.Say(DrillTitle(d)), missed, took}, d.Theme
	}
	table := tableOf(rows, l.Word("games.play"),
		view.Column{Title: l.Word("learn.theme")}, view.Column{Title: l.Word("learn.missed"), Width: 14, Right: true}, view.Column{Title: l.Word("learn.took"), Width: 12, Right: true})
	if weakest, found := Weakest(course, book); found {
		table.Picked = weakest
	}
	typed := messages.New("learn.drills-typed").With("Themes", strings.Join(themes, ", "))
	return view.Sheet{Title: l.Word("learn.drills"), Page: true, Typed: l.Say(typed), Blocks: []view.Block{{Table: table}}}
}

func themeFigures(l messages.Language, e learning.Entry) (missed, took string) {
	missed, took = unknown, unknown
	if e.Right+e.Missed > 0 {
		missed = l.Say(messages.New("offer.place").Int("Place", e.Missed).Int("Of", e.Right+e.Missed))
	}
	if e.Right > 0 {
		took = l.Tenths(e.Took / time.Duration(e.Right))
	}
	return missed, took
}

// Weakest returns the drill of the theme that is missed most, or false if none has been. One miss
// in one try says less than five in ten.
func Weakest(course framework.Course, book *learning.Book) (weakest int, found bool) {
	const doubt = 3
	worst := 0.0
	for i, d := range course.Drills {
		e := book.Get(learning.Theme, d.Theme)
		if share := float64(e.Missed) / float64(e.Right+e.Missed+doubt); share > worst {
			weakest, worst = i, share
		}
	}
	return weakest, worst > 0
}

// Themes returns how often each theme that has come up was missed, and how long it took.
func Themes(l messages.Language, course framework.Course, book *learning.Book) (terms []scene.Figure) {
	for _, d := range course.Drills {
		if e := book.Get(learning.Theme, d.Theme); e.Right+e.Missed > 0 {
			missed, took := themeFigures(l, e)
			terms = append(terms, scene.Figure{Name: l.Say(DrillTitle(d)), Value: l.Say(messages.New("learn.figures").With("Missed", missed).With("Took", took))})
		}
	}
	return terms
}
