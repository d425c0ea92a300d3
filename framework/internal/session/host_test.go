package session

import (
	"reflect"
	"slices"
	"testing"
)

func TestButtons(t *testing.T) {
	p := sit(t, seat{})
	for _, key := range "asg" {
		b, _ := p.ButtonFor(key)
		p.Press(b)
	}
	want := []string{"Dig, version . This is game 1 of 20.", "the scores", "Game number, from 1 to 20"}
	if _, found := p.ButtonFor('z'); found || !slices.Equal(p.told, want) {
		t.Errorf("got %q", p.told)
	}
}

func TestFindingOutWhetherAButtonAsksPressesNothing(t *testing.T) {
	p := sit(t, seat{})
	before := p.Record()
	for _, b := range p.Plugin().Buttons {
		if got := p.Asks(b); got != (b.Label == "Select Game") {
			t.Errorf("%s: got %v", b.Label, got)
		}
	}
	if !reflect.DeepEqual(p.Record(), before) || p.told != nil {
		t.Errorf("the game became %+v, with %q", p.Record(), p.told)
	}
}
