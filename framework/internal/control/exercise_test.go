package control

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// judged is the test game with another verdict on every move.
type judged struct {
	framework.Game
	verdict framework.Verdict
}

func (g judged) Judge(context.Context, framework.Move, framework.Care) (framework.Verdict, error) {
	return g.verdict, nil
}

func judging(verdict framework.Verdict) func(*framework.Plugin) {
	return func(p *framework.Plugin) {
		withCourse(p)
		deal := p.Deal
		p.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
			game, err := deal(ctx, setup)
			return judged{game, verdict}, err
		}
	}
}

func TestAnExerciseWeighsAMoveByWhatCouldBeKnown(t *testing.T) {
	proof := &framework.Proof{Steps: []framework.Step{{Text: "First."}, {Text: "So the 1 is satisfied."}}}
	for want, verdict := range map[string]framework.Verdict{
		"Right.": {Label: "good guess"},
		"There is a better one. Left is. (1 of 2)":              {Label: "guess", Weak: true, Advice: framework.Advice{Message: "Left is."}},
		"Not that one. A mine. So the 1 is satisfied. (1 of 2)": {Label: "bad", Mistake: true, Advice: framework.Advice{Message: "A mine.", Proof: proof}},
	} {
		p := launch(t, with{screen: true, change: judging(verdict)})
		p.press("ctrl+l")
		p.dig(1) // It has the bomb, and is not played even if it was a good guess.
		p.wantMessage(want)
		p.want("...", 0)
	}
}

func TestALessonSaysHowFarAlongItIsAndIsDoneOnlyOnceSolved(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.say("lesson 1", "next task")
	p.wantMessage("Again. (2 of 2)")
	p.dig(3)
	p.press(input.Escape)
	if done := p.recorder.Disk.Learning.Get(learning.Lesson, "one"); done.Right > 0 {
		t.Error("a lesson that was left after a miss is done")
	}
}

func TestUndoInALessonLeavesTheGameAlone(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2)
	p.press("ctrl+l", "ctrl+z")
	p.wantRefusal("undo")
	p.press(input.Escape)
	p.want(".o..", 0)
}

func TestALessonFollowsAChangeOfLanguage(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.say("lesson 1", "preferences language de")
	if got := p.View().Caption; got != "Lektion 1: First" {
		t.Errorf("the caption is %q", got)
	}
}

func TestAPlayerWhoHasPlayedIsNotOfferedTheFirstLesson(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(1)
	p.pick(2)
	if commands := p.View().Banner.Commands; len(commands) > 0 && commands[0].ID == action.NextLesson {
		t.Errorf("the banner is %+v", p.View().Banner)
	}
}

func TestOnlyTheLastFewMistakesOfAGameComeBack(t *testing.T) {
	p := launch(t, with{screen: true, options: long(), change: judging(framework.Verdict{Label: "bad", Mistake: true, Theme: "digging"})})
	p.dig(2, 3, 4, 5, 1)
	if kept := p.mistakes(); len(kept) != 3 {
		t.Errorf("kept %v", kept)
	}
}

func TestAMistakeThatCannotBeOpenedDoesNotStandInTheWay(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2, 1)
	p.mistakes()
	p.quit()
	testgame.Must(t, os.RemoveAll(filepath.Join(p.dir(), "Mistakes")))
	p = launch(t, with{dir: p.dir(), screen: true, change: withCourse})
	testgame.WantError(t, p.try("my mistakes"), "Mistakes")
	testgame.Must(t, p.try("my mistakes"))
}
