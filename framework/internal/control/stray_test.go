package control

import (
	"testing"
	"time"

	"example.com/gridgame/framework/internal/play/geometry"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

func (p *player) pass(milliseconds int) {
	p.now = p.now.Add(time.Duration(milliseconds) * time.Millisecond)
}

// winByClick wins game 1 with the mouse, which opens the popup.
func (p *player) winByClick() {
	p.dig(2, 3)
	p.Point(geometry.Hit{At: testgame.Dig(4).At}, true)
	p.Down(framework.LeftClick)
	p.Up(framework.LeftClick)
	p.look()
}

func TestAPopupTakesNoClickUntilTheBurstIsOver(t *testing.T) {
	p := launch(t, with{screen: true})
	p.winByClick()
	for click := range 20 {
		if !p.View().Shielded {
			t.Fatalf("click %d of a burst reaches the popup", click+1)
		}
		p.StrayClick()
		p.pass(150)
	}
	p.pass(100)
	if v := p.View(); v.Sheet == nil || v.Shielded {
		t.Errorf("after a pause the view is %+v", v)
	}
}

func TestASlowFrameDoesNotUseUpTheShield(t *testing.T) {
	p := launch(t, with{screen: true})
	p.winByClick()
	p.pass(2000)
	p.SheetShown()
	p.pass(400)
	if !p.View().Shielded {
		t.Error("the second half of a double click reaches the popup")
	}
}

func TestADialogThatWasAskedForTakesNoClickAtOnce(t *testing.T) {
	p := launch(t, with{screen: true})
	p.press("alt+g")
	shielded := p.View().Shielded
	p.pass(250)
	if !shielded || p.View().Shielded {
		t.Errorf("it is shielded at first: %t, and later: %t", shielded, p.View().Shielded)
	}
}

func TestOnceANameIsBegunEveryKeyIsMeantForIt(t *testing.T) {
	p := launch(t, with{screen: true})
	p.winByClick()
	if p.IsStray("A") || p.IsStray("f") {
		t.Error("a letter of the name is taken for a move")
	}
}

func TestOnlyTheKeysOfTheBoardAreStray(t *testing.T) {
	for key, want := range map[input.Key]bool{input.Space: true, input.Enter: true, "left": true, "f": true, "F": false, "a": false, input.Escape: false} {
		p := launch(t, with{screen: true})
		p.winByClick()
		p.pass(50)
		if got := p.IsStray(key); got != want {
			t.Errorf("%q is stray: %t", key, got)
		}
		p.pass(1000)
		if p.IsStray(key) {
			t.Errorf("%q is still stray a second later", key)
		}
	}
}
