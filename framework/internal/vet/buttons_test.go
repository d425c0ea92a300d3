package vet

import (
	"context"
	"testing"

	"example.com/gridgame/framework"
)

func TestButtonsArePressed(t *testing.T) {
	does := func(do func(*framework.Host)) func(*framework.Plugin) {
		return addButton(framework.Button{Label: "Go", Do: do})
	}
	edits{
		`button "Go": the game has a bug: stuck`: does(func(*framework.Host) { panic("stuck") }),
		"it selects game 5001":                   does(func(h *framework.Host) { h.Select(h.Setup.Number + 1) }),
		"index out of range": does(func(h *framework.Host) {
			h.Ask("Which?", func(answer string) error { h.Tell(string(answer[0])); return nil })
		}),
	}.run(t)
}

func TestVariantsArePlayed(t *testing.T) {
	p := wrapped(func(l *lamps, setup framework.Setup) framework.Game {
		if setup.Variant == "dark" {
			l.row = nil
		}
		return l
	})
	addButton(framework.Button{Label: "Dark", Do: func(h *framework.Host) { h.Vary("dark") }})(&p)
	wantFault(t, new(Tally).Check(context.Background(), p), `game 1, variant "dark"`)
}
