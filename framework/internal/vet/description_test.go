package vet

import (
	"context"
	"testing"

	"example.com/gridgame/framework"
)

func addVerb(v framework.Verb) func(*framework.Plugin) {
	return func(p *framework.Plugin) { p.Verbs = append(p.Verbs, v) }
}

func addButton(b framework.Button) func(*framework.Plugin) {
	return func(p *framework.Plugin) { p.Buttons = append(p.Buttons, b) }
}

func TestBrokenVerbs(t *testing.T) {
	edits{
		`verb "Blow": want one word`:       addVerb(framework.Verb{Name: "Blow"}),
		`verb "blow out": want one word`:   addVerb(framework.Verb{Name: "blow out"}),
		`"snuff" is taken by verb "snuff"`: addVerb(framework.Verb{Name: "snuff"}),
		`"undo" is taken by the framework`: addVerb(framework.Verb{Name: "undo"}),
		`its key is " ": want a character`: addVerb(framework.Verb{Name: "blow", Keys: []string{" "}}),
	}.run(t)
}

func TestBrokenButtons(t *testing.T) {
	do := func(*framework.Host) {}
	edits{
		"":                                         addButton(framework.Button{Label: "No Key", Do: do}),
		`Alt-R is taken by button "Restart"`:       addButton(framework.Button{Label: "Rules", Key: 'r', Hidden: true, Do: do}),
		`Alt-Q is taken by the framework`:          addButton(framework.Button{Label: "Query", Key: 'Q', Do: do}),
		`want a letter or digit`:                   addButton(framework.Button{Label: "Plus", Key: '+', Do: do}),
		`want a key, as it is hidden`:              addButton(framework.Button{Label: "Secret", Hidden: true, Do: do}),
		`"new game" is taken by button "New Game"`: addButton(framework.Button{Label: "New game!", Do: do}),
		`"save game" is taken by the framework`:    addButton(framework.Button{Label: "Save Game…", Do: do}),
		`"snuff" is taken by verb "snuff"`:         addButton(framework.Button{Label: "Snuff", Do: do}),
		`want a label`:                             addButton(framework.Button{Label: "?", Do: do}),
		`want a Do function`:                       addButton(framework.Button{Label: "Idle"}),
	}.run(t)
}

func TestBrokenCommands(t *testing.T) {
	run := func(context.Context, framework.Invocation) error { return nil }
	with := func(c framework.Command) func(*framework.Plugin) {
		return func(p *framework.Plugin) { p.Commands = []framework.Command{c} }
	}
	edits{
		"":                                 with(framework.Command{Name: "solve", Run: run}),
		"want one word":                    with(framework.Command{Name: "Solve", Run: run}),
		"want a Run function":              with(framework.Command{Name: "solve"}),
		"scores is taken by the framework": with(framework.Command{Name: "scores", Run: run}),
	}.run(t)
}

func TestEveryFaultOfTheDescriptionIsReported(t *testing.T) {
	p := sound()
	p.Buttons = []framework.Button{{Label: "Help", Key: 'Q'}}
	err := new(Tally).Check(context.Background(), p)
	for _, want := range []string{"want a Do function", `"help" is taken`, "Alt-Q is taken"} {
		wantFault(t, err, want)
	}
}
