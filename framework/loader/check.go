package loader

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

// checked is what came of a check.
type checked struct {
	name  string
	verbs []framework.Verb
	vet.Tally
	faults []error
}

// check runs plugintest on a game, with each choice of each of its options.
func (p *program) check(ctx context.Context, name string, asJSON bool) error {
	g, err := p.openNamed(name)
	if err != nil {
		if asJSON {
			_ = checked{name: name, faults: []error{err}}.writeJSON(p.Out) // The command fails either way.
		}
		return messages.Refuse(0, err)
	}
	out := p.Out
	if p.terminals.err {
		var stop func()
		ctx, out, stop = showProgress(messages.With(ctx, p.language), p.Out, p.Err)
		defer stop()
	}
	result := checked{name: g.listed.name, verbs: g.plugin.Verbs}
	err = result.Check(ctx, g.plugin, eachChoice(g.plugin)...)
	for i, doubt := range result.Doubts { // Each is about a button.
		result.Doubts[i] = guard.Trace(doubt, g.buttonsAt...)
	}
	result.Doubts = slices.Concat(g.doubts, result.Doubts)
	if !asJSON {
		g.warn(result.Doubts)
	}
	if err != nil {
		result.faults = vet.Faults(err)
		err = failure{messages.New("check.failed").With("Name", result.name).Because(err)}
	} else if len(result.Moves) == 0 {
		err = messages.New("check.no-move").With("Name", result.name)
		result.faults = []error{err}
	}
	switch {
	case asJSON:
		return cmp.Or(result.writeJSON(out), err)
	case err != nil:
		return err
	}
	_, err = fmt.Fprintln(out, text.PrintableLines(result.summary(p.language)))
	return err
}

// eachChoice returns the default options with one choice changed, for each choice that goes with them.
func eachChoice(p framework.Plugin) (each []framework.Options) {
	catalog := options.BuiltIn(p)
	for _, o := range catalog.Options {
		for _, choice := range o.Choices[1:] {
			values := catalog.Defaults()
			values[o.Name] = choice.Value
			if catalog.Check(values) == nil {
				each = append(each, values)
			}
		}
	}
	return each
}

func (c checked) summary(l messages.Language) string {
	var taken []string
	for _, verb := range c.verbs {
		taken = append(taken, fmt.Sprint(verb.Name, " ", c.Moves[verb.Name]))
	}
	said := l.Say(messages.New("check.passed").With("Name", c.name).With("Moves", strings.Join(taken, ", ")).With("States", counted(c.States)))
	if len(c.Pressed) > 0 {
		said += "\n" + l.Say(messages.New("check.pressed").With("Buttons", strings.Join(c.Pressed, ", ")))
	}
	if len(c.Hinted) > 0 {
		said += "\n" + l.Say(messages.New("check.hinted").With("States", counted(c.Hinted)))
	}
	return said
}

func counted(games map[framework.State]int) string {
	var counts []string
	for _, state := range slices.Sorted(maps.Keys(games)) {
		counts = append(counts, fmt.Sprint(state, " ", games[state]))
	}
	return strings.Join(counts, ", ")
}

// checkJSON is what check --json prints. Programs rely on its keys.
type checkJSON struct {
	Game     string                  `json:"game"`
	OK       bool                    `json:"ok"`
	Faults   []faultJSON             `json:"faults"`
	Warnings []faultJSON             `json:"warnings"`
	Moves    map[string]int          `json:"moves,omitempty"`
	States   map[framework.State]int `json:"states,omitempty"`
	Buttons  []string                `json:"buttons,omitempty"`
	Hints    map[framework.State]int `json:"hints,omitempty"`
}

func (c checked) writeJSON(out io.Writer) error {
	return text.WriteJSON(out, checkJSON{
		Game: c.name, OK: len(c.faults) == 0, Faults: faultsJSON(c.faults), Warnings: faultsJSON(c.Doubts),
		Moves: c.Moves, States: c.States, Buttons: c.Pressed, Hints: c.Hinted,
	})
}
