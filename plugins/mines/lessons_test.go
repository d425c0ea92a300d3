package mines

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

func TestALessonsBoardIsAsItIsDrawn(t *testing.T) {
	for _, lesson := range lessons() {
		for i, task := range lesson.Tasks {
			g := dealtFrom(t, task.Setup)
			wantSquares(t, g, strings.Fields(strings.ReplaceAll(task.Setup.Board, "*", "."))...)
			for square, flag := range g.flagged() {
				if flag && bruteOf(g).risk(square) != 1 {
					t.Errorf("%s, task %d: the flag at %s cannot be proved", lesson.Name, i+1, g.place(square))
				}
			}
			if task.Done != nil && task.Done(g) || !strings.Contains(task.Text, " ") {
				t.Errorf("%s, task %d is done at once, or has no text: %q", lesson.Name, i+1, task.Text)
			}
		}
	}
}

func TestTheAnswerThatALessonDrawsIsTrue(t *testing.T) {
	for _, lesson := range lessons() {
		g, answered := dealtFrom(t, lesson.Tasks[0].Setup), false
		for at, mark := range lesson.Tasks[0].Marks {
			want, isAnswer := map[framework.Mark]float64{framework.Safe: 0, framework.Danger: 1}[mark]
			if isAnswer && bruteOf(g).risk(g.square(at)) != want || g.field.CanOpen(g.square(at)) == (mark == framework.Evidence) {
				t.Errorf("%s: the mark at %v is wrong", lesson.Name, at)
			}
			answered = answered || mark == framework.Safe
		}
		if isPattern := strings.HasPrefix(lesson.Name, "1-") || lesson.Name == "reduced" || lesson.Name == "hole"; answered != isPattern {
			t.Errorf("%s draws its answer: %t", lesson.Name, answered)
		}
	}
}

func TestTheFirstLessonTakesAClickOnTheMineKindly(t *testing.T) {
	task, g := taskOf(t, "numbers", 1)
	for m, kind := range map[framework.Move]bool{moveAt(verbOpen, 2, 3): true, moveAt(verbMark, 2, 3): false, moveAt(verbOpen, 2, 4): false} {
		if word := task.Nearly(t.Context(), g, m); strings.Contains(word, "right click") != kind {
			t.Errorf("%v gets %q", m, word)
		}
	}
}

func TestALessonNeedsThePatternThatItNames(t *testing.T) {
	for _, lesson := range lessons() {
		if !slices.Contains(themes, lesson.Name) {
			continue
		}
		for i, task := range lesson.Tasks {
			t.Run(fmt.Sprint(lesson.Name, " ", i+1), func(t *testing.T) {
				g := dealtFrom(t, task.Setup)
				if lesson.Name == "1-1" && i == 0 {
					// Its wall has a 1-1 at either edge, so it is not the only way.
					wantStepsBy(t, g, "1-1")
					return
				}
				checkTheme(t, g, lesson.Name)
				if best := advised(t, hint, g).Suggest.At; g.field.Tile(g.square(best)) == (core.Mine{}) {
					t.Errorf("the hint leads onto a mine at %v", best)
				}
			})
		}
	}
}

func wantStepsBy(t *testing.T, g *game, pattern string) {
	t.Helper()
	for _, step := range advised(t, hint, g).Proof.Steps {
		if step.Pattern != pattern {
			t.Errorf("got %q, want the pattern %q", step.Text, pattern)
		}
	}
}

func taskOf(t *testing.T, name string, number int) (framework.Task, *game) {
	t.Helper()
	all := lessons()
	task := all[slices.IndexFunc(all, func(l framework.Lesson) bool { return l.Name == name })].Tasks[number-1]
	return task, dealtFrom(t, task.Setup)
}

func TestDoingAsATaskSaysEndsIt(t *testing.T) {
	for _, c := range []struct {
		lesson string
		task   int
		moves  []framework.Move
	}{
		{"numbers", 1, []framework.Move{moveAt(verbMark, 2, 3)}},
		{"numbers", 2, []framework.Move{moveAt(verbMark, 2, 2), moveAt(verbMark, 2, 3)}},
		{"safe", 1, []framework.Move{moveAt(verbOpen, 3, 3)}},
		{"safe", 2, []framework.Move{moveAt(verbOpen, 2, 3)}},
		{"chord", 1, []framework.Move{moveAt(verbChord, 3, 4)}},
		{"1-1", 1, []framework.Move{moveAt(verbOpen, 3, 3)}},
		{"1-2", 1, []framework.Move{moveAt(verbOpen, 5, 6)}},
		{"1-2-1", 1, []framework.Move{moveAt(verbOpen, 3, 6)}},
		{"1-2-2-1", 1, []framework.Move{moveAt(verbOpen, 3, 1)}},
		{"reduced", 1, []framework.Move{moveAt(verbOpen, 3, 6)}},
		{"hole", 1, []framework.Move{moveAt(verbOpen, 3, 4)}},
		{"counting", 2, []framework.Move{moveAt(verbOpen, 5, 7)}},
		{"guess", 2, []framework.Move{moveAt(verbOpen, 1, 7)}},
	} {
		task, g := taskOf(t, c.lesson, c.task)
		for i, m := range c.moves {
			verdict := judged(t, g, m)
			changed, done := g.Play(m), verdict.Label != ""
			if task.Done != nil {
				done = task.Done(g)
			}
			if !changed || verdict.Mistake || verdict.Weak || done != (i == len(c.moves)-1) {
				t.Errorf("%s, task %d: %v gets %+v, and done is %v", c.lesson, c.task, m, verdict, done)
			}
		}
	}
}

func TestTheFirstLessonsTakeOnlySingleNumbers(t *testing.T) {
	for number := 1; number <= 2; number++ {
		_, g := taskOf(t, "safe", number)
		wantStepsBy(t, g, "")
	}
	task, g := taskOf(t, "clearing", 1)
	flagging := g.Clone().(*game)
	flagging.takeSingleSteps()
	if !task.Done(flagging) {
		t.Errorf("single numbers stop at\n%s", flagging.seen().Text())
	}
	for !task.Done(g) {
		wantStepsBy(t, g, "")
		g.Play(framework.Move{Verb: verbOpen, At: advised(t, hint, g).Lists[0].Squares[0]})
	}
}
