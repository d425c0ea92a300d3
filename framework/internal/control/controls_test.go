package control

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/view"
)

// withThreeClicks gives each verb a click, as Mines has them.
func withThreeClicks(p *framework.Plugin) {
	p.Verbs = []framework.Verb{{Name: "dig", Clicks: framework.LeftClick}, {Name: "flag", Clicks: framework.RightClick, Keys: []string{"f"}}}
}

func (p *player) click(square int, buttons ...framework.Click) {
	p.Point(framework.Point{Col: square - 1}, true)
	for _, button := range buttons {
		p.Down(button)
	}
	for _, button := range buttons {
		p.Up(button)
	}
	p.look()
}

func TestInFlagModeTheClicksChangePlaces(t *testing.T) {
	p := launch(t, with{screen: true, change: withThreeClicks})
	usual := len(p.Bar())
	p.press("ctrl+f")
	p.click(1, framework.LeftClick)
	p.click(2, framework.RightClick)
	p.want("Fo..", 0)
	if bar := p.Bar(); len(bar) != usual+1 || !bar[usual].Checked {
		t.Errorf("the bar is %v", bar)
	}
	p.Do("flag-mode")
	p.click(3, framework.LeftClick)
	p.want("Foo.", 0)
}

func TestALeftClickCanBeKeptFromChording(t *testing.T) {
	p := launch(t, with{screen: true, change: func(p *framework.Plugin) {
		p.Verbs[1].Clicks, p.Verbs[1].LeftClickSetting = framework.LeftClick|framework.MiddleClick, "Left Click Chords"
	}})
	p.click(1, framework.MiddleClick)
	p.say("preferences left-click-chords off")
	p.click(1, framework.LeftClick)
	p.want("F...", 0)
}

func TestAChangedKeyIsTakenFromItsOwnerAndRemembered(t *testing.T) {
	p := launch(t, with{screen: true})
	change := func(label, typed string) {
		p.say("keys")
		table := p.View().Sheet.Table()
		for row := range table.Len {
			if table.Row(row).Cells[0] == label {
				p.Pick(row)
				p.fill(typed)
				return
			}
		}
		t.Fatalf("there is no key for %s", label)
	}
	change("Make a move", "ctrl+j")
	p.wantRefusal("one character")
	change("Undo", "left")
	p.wantRefusal("is no key to choose")
	change("Make a move", "D")
	change("Undo", "Ctrl + P")
	p.quit()
	p = launch(t, with{dir: p.dir(), screen: true, number: 2})
	p.press("f", "d", "right", "d", "ctrl+z", "ctrl+p")
	p.want("F...", 0)
}

func TestTheWindowIsRememberedAsThePlayerLeftIt(t *testing.T) {
	p, left := launch(t, with{screen: true}), view.Frame{Width: 900, Height: 700, Zoom: view.Zoom{Rows: 16, Cols: 30, Side: 40}}
	p.Reframe(left)
	p.quit()
	if got := launch(t, with{dir: p.dir(), screen: true}).Frame(); got != left {
		t.Errorf("it is %v", got)
	}
}
