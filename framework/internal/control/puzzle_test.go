package control

import (
	"path/filepath"
	"testing"
)

func TestAPuzzlesClockRunsFromWhenItIsShown(t *testing.T) {
	p := launch(t, with{screen: true, change: asPuzzle})
	p.wait(20)
	p.want("....", 20)
	p.say("restart", "help")
	p.wait(100)
	p.Dismiss()
	p.want("....", 20)
	p.quit()
	if left, _ := filepath.Glob(filepath.Join(p.dir(), "Unfinished", "*.txt")); left != nil {
		t.Errorf("a puzzle that was only looked at is left as %q", left)
	}

	program := launch(t, with{change: asPuzzle})
	program.wait(20)
	program.want("....", 0)
}

func TestAnUnfinishedPuzzleOpensWhereItWasLeft(t *testing.T) {
	p := launch(t, with{screen: true, change: asPuzzle})
	p.wait(5)
	p.dig(2)
	p.quit()
	p = launch(t, with{dir: p.dir(), number: random, screen: true, change: asPuzzle})
	p.want(".o..", 5)
}
