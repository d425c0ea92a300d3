package mode

import (
	"strings"
	"testing"
)

// named is a mode that only notes its closing.
type named struct {
	Mode
	name string
	log  *[]string
}

func (n *named) Close() { *n.log = append(*n.log, "close "+n.name) }

func TestAStackClosesFromTheTopAndNeverClosesTheGame(t *testing.T) {
	var log []string
	open := func(name string) *named { return &named{name: name, log: &log} }
	s := NewStack(func(top Mode) { log = append(log, "show "+top.(*named).name) })
	game, replay := open("game"), open("replay")
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { s.Push(game) }, ""},
		{s.Back, ""},
		{func() { s.Push(replay) }, "show replay"},
		{func() { s.Push(open("retry")) }, "show retry"},
		{func() { s.BackTo(replay) }, "close retry, show replay"},
		{func() { s.Push(open("retry")) }, "show retry"},
		{func() { s.OpenOverGame(open("lesson")) }, "close retry, close replay, show game, show lesson"},
		{s.Back, "close lesson, show game"},
	} {
		log = nil
		step.do()
		if got := strings.Join(log, ", "); got != step.want {
			t.Errorf("got %q, want %q", got, step.want)
		}
	}
	if !s.AtGame() || s.Top() != game {
		t.Errorf("the top is %v", s.Top())
	}
}
