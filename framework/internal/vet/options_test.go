package vet

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func TestBrokenOptions(t *testing.T) {
	parses := func(parse func(string) (string, error)) func(*framework.Plugin) {
		return func(p *framework.Plugin) { p.Options[0].Parse = parse }
	}
	edits{
		`line 3: many = "12"`: func(p *framework.Plugin) { p.Resources = preferences("[Lamps]\nfew = 6\nmany = 12\n") },
		"want a section":      func(p *framework.Plugin) { p.Resources = nil },
		"its check refuses --lamps": func(p *framework.Plugin) {
			p.Check = func(framework.Options) error { return errors.New("never") }
		},
		"the game has a bug: unreadable":       parses(func(string) (string, error) { panic("unreadable") }),
		`turns its own result "06" into "006"`: parses(func(v string) (string, error) { return "0" + v, nil }),
		`refuses its own result "6 lamps"`: parses(func(v string) (string, error) {
			if strings.Contains(v, " ") {
				return "", errors.New("want a number")
			}
			return v + " lamps", nil
		}),
	}.run(t)
}

func TestGivenOptionsAreParsed(t *testing.T) {
	wantFault(t, new(Tally).Check(context.Background(), sound(), framework.Options{"lamp": "3"}), `option "lamp": want one that preferences.ini has`)
	wantFault(t, new(Tally).Check(context.Background(), sound(), framework.Options{"lamps": "1"}), `option "lamps" is "1": want a number from 2 to 9`)
}
