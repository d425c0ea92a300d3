package control

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func withCourse(p *framework.Plugin) {
	task := func(board, text string) framework.Task {
		return framework.Task{Setup: framework.Setup{Board: board}, Text: text}
	}
	p.Course = framework.Course{
		Lessons: []framework.Lesson{
			{Name: "one", Title: "First", Tasks: []framework.Task{task("*..", "Dig."), task("..*", "Again.")}},
			{Name: "two", Title: "Second", Tasks: []framework.Task{task(".*.", "Last.")}},
		},
		Drills: []framework.Drill{{Theme: "digging", Title: "Digging", Task: func(context.Context, int) (framework.Task, error) {
			return task("*....", "Drill."), nil
		}}},
	}
}

// mistakes waits for the game that has just ended to be gone over.
func (p *player) mistakes() []learning.Entry {
	p.until(func() bool { return !p.quietJobs.Busy() })
	return p.recorder.Disk.Learning.Mistakes()
}

func TestALessonRefusesAMistakeAndIsRememberedApartFromTheGames(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	if banner := p.View().Banner; len(banner.Commands) != 1 || banner.Commands[0].ID != action.NextLesson {
		t.Errorf("the first launch offers %+v", banner)
	}
	p.press("ctrl+l")
	p.dig(1)
	p.want("...", 0)
	p.wantMessage("Not that one. Rash on ... (1 of 2)")
	p.dig(2)
	p.wantMessage("Right. Well dug.")
	p.press(input.Enter)
	p.dig(1)
	p.wantMessage("Right. Well dug. The lesson is done.")
	p.press(input.Escape)
	p.want("....", 0)
	p.quit()
	again := launch(t, with{dir: p.dir(), screen: true, change: withCourse})
	again.press("ctrl+l")
	again.wantMessage("Last.")
	if len(again.statistics())+len(again.scores()) > 0 {
		t.Errorf("a lesson has entered %v", again.statistics())
	}
}

func TestADrillLeavesTheGameAndItsClockAlone(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2)
	testgame.WantError(t, p.try("drill sawing"), "want one of digging")
	p.say("drill digging", "hint")
	p.wait(30)
	p.dig(5)
	p.press(input.Enter)
	p.want(".....", 0)
	p.say("close")
	p.want(".o..", 0)
	if notes := p.View().Notes; notes != nil {
		t.Errorf("the game is %v", notes)
	}
}

func TestAMistakeComesBackLessOftenAsItIsSolved(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2, 1)
	if len(p.mistakes()) != 1 {
		t.Fatalf("kept %v", p.mistakes())
	}
	for _, days := range []time.Duration{1, 3, 9} {
		p.say("my mistakes")
		p.want(".o..", 0)
		p.dig(3)
		due := p.now.Add(days * 24 * time.Hour)
		p.say("my mistakes")
		if got := p.View().Banner.Text; !strings.HasSuffix(got, due.Format(time.DateOnly)+".") {
			t.Fatalf("after %d days: %s", days, got)
		}
		p.now = due
	}
	p.say("statistics")
	if sheet := p.View().Sheet; !strings.Contains(sheet.Typed, "drill digging") || !strings.Contains(sheet.Leaves[1].Blocks[0].Terms[0].Value, "missed 1 of 2") {
		t.Errorf("the statistics are %+v", sheet)
	}
}

func TestTheFirstFormatOfLearningOpensAndKeepsADamagedLine(t *testing.T) {
	dir := t.TempDir()
	path, sample := filepath.Join(dir, "Learning.txt"), "# GridGame learning, format 1\nKind\tName\tRight\tMissed\tSeconds\tDue\nlesson\tone\t1\t0\t0.000\tnone\nscribble\n"
	testgame.Must(t, os.WriteFile(path, []byte(sample), 0o600))
	p := launch(t, with{dir: dir, screen: true, change: withCourse})
	p.press("ctrl+l")
	p.dig(1)
	p.quit()
	if file, _ := os.ReadFile(path); string(file) != sample+"lesson\ttwo\t1\t0\t0.000\tnone\n" || len(p.logged) != 1 {
		t.Errorf("the file is %q, after %q", file, p.logged)
	}
}

func TestAMoveOfAReviewCanBeTriedAgainOrPlayedOnFrom(t *testing.T) {
	p := launch(t, with{screen: true})
	p.dig(2, 1)
	p.say("review", "hint")
	p.wantMessage("Hint on .o..")
	p.say("try again")
	p.wantMessage("Find a good move in this position.")
	p.dig(4)
	p.want(".o.o", 0)
	p.say("close", "play from here")
	p.dig(3)
	p.want(".oo.", 0)
	if v := p.View(); v.Replay != nil || v.FullTitle() != "Dig – game 1 · aided" {
		t.Errorf("the view is %+v", v)
	}
}

func TestAdviceGoesFromItsNudgeThroughEachStepButComesWholeForAProgram(t *testing.T) {
	staged := withButtons(framework.Button{Label: "Help Me", Do: func(h *framework.Host) {
		h.Advise(func(context.Context, framework.Game) (framework.Advice, error) {
			proof := &framework.Proof{Nudge: framework.Step{Text: "Look."}, Steps: []framework.Step{{Text: "One."}, {Text: "Two."}}}
			return framework.Advice{Message: "There.", Proof: proof}, nil
		})
	}})
	p := launch(t, with{screen: true, change: staged})
	for _, want := range []string{"Look.", "One.", "Two.", "There.", "There."} {
		p.say("help me")
		p.wantMessage(want)
	}
	p = launch(t, with{change: staged})
	p.say("help me")
	p.wantMessage("One. Two. There.")
}
