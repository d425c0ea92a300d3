package control

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/testgame"
)

func TestAQuickGameAsksNothingAndTheLastCanBeBroughtBack(t *testing.T) {
	p := launch(t, with{screen: true, options: long()})
	testgame.WantError(t, p.try("bring back"), "no game to bring back")
	p.dig(2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
	p.wait(3)
	p.press("f2", "f2")
	if v := p.View(); v.Sheet != nil || v.Number == 1 || p.statistics()[0].Played != 1 {
		t.Fatalf("the view is %+v, and the statistics are %v", v, p.statistics())
	}
	p.press("ctrl+b")
	p.want(".oooooooooo.", 3)
	if notes := p.View().Notes; notes != nil || p.statistics()[0].Played != 0 {
		t.Errorf("the game is %v, and the statistics are %v", notes, p.statistics())
	}
}

func TestAGameCountsAsGivenUpAtOnceButNotWhileItCanBeResumed(t *testing.T) {
	first := launch(t, with{screen: true})
	first.dig(2)
	first.quit()
	p := launch(t, with{dir: first.dir(), screen: true, number: 2})
	played := func() string {
		p.press("ctrl+t")
		defer p.Dismiss()
		return p.View().Sheet.Leaves[0].Blocks[0].Figures[0].Value
	}
	got := played()
	p.dig(1)
	got += played()
	p.press("f2")
	got += played()
	if got != "012" {
		t.Errorf("the games played were %s", got)
	}
}

func sparing(p *framework.Plugin) {
	p.Resources = fstest.MapFS{"preferences.ini": {Data: []byte("[Length]\nshort = 4\n[Start]\nfixed = 0\nanywhere = 1\nsafe = 2\n")}}
	p.Options[1].OnScreen = "2"
}

func TestTheFirstMoveIsSparedOnAScreenUntilThePlayerCouldKnow(t *testing.T) {
	for _, c := range []struct {
		before []string
		want   framework.State
	}{
		{nil, framework.Playing}, {[]string{"hint", "flag 1 3"}, framework.Playing}, {[]string{"restart"}, framework.Playing},
		{[]string{"cheat"}, framework.Failed}, {[]string{"cheat", "restart"}, framework.Failed}, {[]string{"cheat", "select game 5"}, framework.Playing},
		{[]string{"dig 1 2", "undo"}, framework.Failed}, {[]string{"dig 1 2", "restart"}, framework.Failed},
		{[]string{"preferences start fixed"}, framework.Failed},
	} {
		p := launch(t, with{screen: true, change: sparing})
		p.say(c.before...)
		p.dig(1)
		if p.session.State() != c.want || p.refused != nil {
			t.Errorf("after %q the game is %s; refused %v", c.before, p.session.State(), p.refused)
		}
	}
	lines := launch(t, with{person: true, change: sparing})
	lines.dig(1)
	lines.want("*...", 0)
}

func TestAChoiceOrAFileOfThePlayersOutweighsTheValueForAScreen(t *testing.T) {
	for _, c := range []struct{ file, content, want string }{
		{"Choices.txt", "start = fixed", "0"}, {"preferences.ini", "[Start]\nanywhere = 1\nfixed = 0", "1"}, {"preferences.ini", "[Start]\nfixed = 0", "2"},
	} {
		dir := t.TempDir()
		testgame.WriteFile(t, dir, c.file, c.content)
		p := launch(t, with{dir: dir, screen: true, change: sparing, options: framework.Options{"start": strings.Replace(c.want, "2", "0", 1)}})
		if got := p.game.Options()["start"]; got != c.want {
			t.Errorf("with %q the start is %s", c.content, got)
		}
	}
}

func TestTheMenuTicksTheChoiceOfAnOptionThatApplies(t *testing.T) {
	p := launch(t, with{features: action.Menus, change: func(p *framework.Plugin) {
		p.Options[0].InMenu, p.Options[1].InMenu = true, true
		p.Options[1].Applies = func(o framework.Options) bool { return o["length"] == "12" }
	}})
	choices := slices.DeleteFunc(slices.Clone(p.table.All()), func(a *action.Action) bool { return !strings.HasPrefix(string(a.ID), "option ") })
	state := func() (all []string) {
		for _, a := range choices {
			all = append(all, fmt.Sprint(a.Label, " ", a.Checked(), " ", a.Check() == nil))
		}
		return all
	}
	if got := fmt.Sprint(state()); got != "[short (4) true true long (12) false true fixed false false anywhere false false]" {
		t.Error(got)
	}
	testgame.Must(t, choices[1].Do(""))
	p.look()
	if got := fmt.Sprint(state(), p.View().Caption); got != "[short (4) false true long (12) true true fixed true true anywhere false true]Length: long (12)" {
		t.Error(got)
	}
}
