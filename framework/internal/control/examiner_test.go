package control

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"

	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/testgame"
)

// wantDigs checks how many digs of finished games were counted as right and as missed.
func (p *player) wantDigs(right, missed int) {
	p.t.Helper()
	p.mistakes()
	if got := p.recorder.Disk.Learning.Get(learning.Theme, "digging"); got.Right != right || got.Missed != missed {
		p.t.Fatalf("%d digs were right and %d missed, want %d and %d", got.Right, got.Missed, right, missed)
	}
}

func TestOnlyThePlayersOwnRealGamesAreGoneOver(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2)
	p.wantDigs(0, 0)
	saved := testgame.ReadFile(t, p.save())

	p.push("Easy")
	p.dig(1)
	p.wantDigs(0, 0)

	p.open(testgame.WriteFile(t, t.TempDir(), "theirs.txt", strings.Replace(saved, "moves:", "borrowed: yes\nmoves:", 1)))
	p.dig(1)
	p.want("*o..", 0)
	p.wantDigs(0, 0)

	p.pick(1)
	p.dig(2, 1)
	p.wantDigs(1, 1)
}

func TestAnotherEndOfAGameCountsOnlyItsNewMoves(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	p.dig(2, 1)
	p.wantDigs(1, 1)
	p.undo()
	p.dig(3, 1)
	p.wantDigs(2, 2)
	p.pick(1)
	p.dig(2, 3, 1)
	p.wantDigs(4, 3)
}

func TestAMistakeThatTookHelpComesBackAsSoonAsAMissedOne(t *testing.T) {
	for help, wantDays := range map[string]time.Duration{"": 3, "hint": 1, "cheat": 1, "dig 1 1": 1} {
		p := launch(t, with{screen: true, change: withCourse})
		p.dig(2, 1)
		p.mistakes()
		p.say("my mistakes", "dig 1 3", "hint") // Help after the solution does not count.
		p.now = p.mistakes()[0].Due
		p.say("my mistakes", help, "dig 1 3")
		if due := p.mistakes()[0].Due.Sub(p.now); help == "" && due != wantDays*24*time.Hour || help != "" && due > wantDays*24*time.Hour {
			t.Errorf("after %q it is due in %v", help, due)
		}
	}
}

func TestAnExerciseShowsNoClock(t *testing.T) {
	p := launch(t, with{screen: true, change: withCourse})
	timed := func() bool { return strings.Contains(fmt.Sprint(p.View().Status), "Time") }
	if !timed() {
		t.Errorf("the game's status is %v", p.View().Status)
	}
	p.press("ctrl+l")
	if timed() || !strings.Contains(fmt.Sprint(p.View().Status), "Moves") {
		t.Errorf("the lesson's status is %v", p.View().Status)
	}
}

func TestLevelsAreTakenInOrderFromTheFirstThatIsNotWon(t *testing.T) {
	levels := with{number: random, person: true, change: func(p *framework.Plugin) { p.Scoring.ByBoard = true }}
	p := launch(t, levels)
	p.win()
	p.press("f2")
	p.wantTitle("Dig – game 2")
	p.dig(2)
	p.press("f2")
	p.wantTitle("Dig – game 3")
	p.quit()
	levels.dir = p.dir()
	launch(t, levels).wantTitle("Dig – game 2")
}
