package mines

import (
	"context"
	"fmt"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/say"
)

// position is a task of a lesson, in the rows of an exercise. A digit there is an open square, and
// a test holds it to be that square's number.
type position struct {
	rows string
	done func(framework.Game) bool
}

func flags(n int) func(framework.Game) bool {
	return func(g framework.Game) bool { return g.(*game).provedFlags() >= n }
}

func opened(n int) func(framework.Game) bool {
	return func(g framework.Game) bool { return g.Score() >= n }
}

func cleared(g framework.Game) bool { return g.State() == framework.Solved }

// provedFlags counts the flags that the numbers prove right.
func (g *game) provedFlags() (n int) {
	knowledge := g.study()
	for square, flag := range g.flagged() {
		if flag && knowledge.Certainty(square) == explain.Mine {
			n++
		}
	}
	return n
}

// syllabus holds the lessons in their order. The texts are "lesson.NAME" and "task-N.NAME".
var syllabus = []struct {
	name  string
	tasks []position
}{
	{"numbers", []position{{"01121 01*.* 02... 01*..", flags(1)}, {"12221 1**.* 2.... 1*...", flags(2)}}},
	{"safe", []position{{"01121 01F.* 02... 01*..", nil}, {"..*10 ...20 *.*10 12110", nil}}},
	{"clearing", []position{{"01*.... 0111... 0001..* 0012*.. 001*..*", cleared}}},
	{"chord", []position{{"0111. 01F.. 01.1. 11... 1*..*", opened(19)}}},
	{"1-1", []position{{"000000 111111 .*..*. *....*", nil}, {"*1001*. .2111.. ..*.... ....*.* ..**...", nil}}},
	{"1-2", []position{{"...*... .*3111* .*2001. ..3211. ..**..*", nil}, {"*..*100 ..*.211 ..*.1*. ....... ..**...", nil}}},
	{"1-2-1", []position{{"*...... ***.... ....*.* ..*2121 ...1000", nil}, {"....*10 **...20 ....*10 .....21 .**...*", nil}}},
	{"1-2-2-1", []position{{"....... .**.*.. .**..*. 12212*. 00001..", nil}, {"..10000 .*21221 .*..**. .*..... .*...*.", nil}}},
	{"reduced", []position{{"00001*. 00112.. 123F2.. .**..*. .*.*...", nil}, {"......* ....F21 *.*3210 *..*100 *...100", nil}}},
	{"hole", []position{{"01*..*. 01...*. 011.... 01*.**. 01....*", nil}, {".....* *.*... ...... .....* ..*1*. 111111 000000", nil}}},
	{"counting", []position{{"F310011 FF1001F *420011 .F10000 *210000", nil}, {"00001.. 00123*. 001FF2. 0024... 001F*..", nil}}},
	{"guess", []position{{"....*10 .....21 *.*.1*. ..*.... ...*..*", nil}, {"01..... 01*..*. 012...* 12.*..* .**....", nil}}},
}

// pointed draws the marks of a lesson's first task over its board. An n is a number that the text speaks
// of. A lesson on a pattern also shows its answer: s is safe, m is a mine, and ? is a pair of
// squares that hold one mine between them.
var pointed = map[string]string{
	"numbers": ".n",
	"safe":    ". .n",
	"chord":   ". . ...n",
	"1-1":     ". nn ??s",
	"1-2":     ". . . ...nn ..m??s",
	"1-2-1":   ". . ....msm ....nnn",
	"1-2-2-1": ". . smms nnnn",
	"reduced": "....n? ....n? .....s",
	"hole":    ". ..?s .nns ..?s",
}

func drawnMarks(drawing string) map[framework.Point]framework.Mark {
	meanings := map[rune]framework.Mark{'n': framework.Evidence, 's': framework.Safe, 'm': framework.Danger, '?': framework.Shaded}
	marks := map[framework.Point]framework.Mark{}
	for row, line := range strings.Fields(drawing) {
		for col, char := range line {
			if mark, known := meanings[char]; known {
				marks[framework.Point{Row: row, Col: col}] = mark
			}
		}
	}
	return marks
}

// clickedForAFlag has a word for the player who has found a mine and left-clicked it.
func clickedForAFlag(ctx context.Context, played framework.Game, m framework.Move) string {
	g := played.(*game)
	if m.Verb != verbOpen || g.study().Certainty(g.square(m.At)) != explain.Mine || !g.field.CanOpen(g.square(m.At)) {
		return ""
	}
	return say.Text("hint.flag-it").In(ctx)
}

func lessons() (all []framework.Lesson) {
	for _, l := range syllabus {
		lesson := framework.Lesson{Name: l.name, Title: say.Text("lesson." + l.name).Error()}
		for i, p := range l.tasks {
			text := say.Text(fmt.Sprint("task-", i+1, ".", l.name)).Error()
			task := framework.Task{Setup: exercise(strings.Fields(p.rows)...), Text: text, Done: p.done}
			if l.name == "numbers" {
				task.Nearly = clickedForAFlag
			}
			lesson.Tasks = append(lesson.Tasks, task)
		}
		lesson.Tasks[0].Marks = drawnMarks(pointed[l.name])
		all = append(all, lesson)
	}
	return all
}
