package mines

import (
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
	{"hole", []position{{"01*..*. 01...*. 011.... 01*.**. 01....*", nil}}},
	{"counting", []position{{"F310011 FF1001F *420011 .F10000 *210000", nil}, {"00001.. 00123*. 001FF2. 0024... 001F*..", nil}}},
	{"guess", []position{{"....*10 .....21 *.*.1*. ..*.... ...*..*", nil}, {"01..... 01*..*. 012...* 12.*..* .**....", nil}}},
}

// spokenOf holds the numbers that the first task of a lesson points at, each by its row and column from 1.
var spokenOf = map[string][][2]int{
	"numbers": {{1, 2}}, "safe": {{2, 2}}, "chord": {{3, 4}}, "1-1": {{2, 1}, {2, 2}}, "1-2-1": {{4, 5}, {4, 6}, {4, 7}},
	"1-2-2-1": {{4, 1}, {4, 2}, {4, 3}, {4, 4}}, "hole": {{3, 2}, {3, 3}}, "1-2": {{4, 4}, {4, 5}}, "reduced": {{1, 5}, {2, 5}},
}

func lessons() (all []framework.Lesson) {
	for _, l := range syllabus {
		lesson := framework.Lesson{Name: l.name, Title: say.Text("lesson." + l.name).Error()}
		for i, p := range l.tasks {
			text := say.Text(fmt.Sprint("task-", i+1, ".", l.name)).Error()
			lesson.Tasks = append(lesson.Tasks, framework.Task{Setup: exercise(strings.Fields(p.rows)...), Text: text, Done: p.done})
		}
		lesson.Tasks[0].Marks = map[framework.Point]framework.Mark{}
		for _, at := range spokenOf[l.name] {
			lesson.Tasks[0].Marks[framework.Point{Row: at[0] - 1, Col: at[1] - 1}] = framework.Evidence
		}
		all = append(all, lesson)
	}
	return all
}
