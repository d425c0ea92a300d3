package loader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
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
	l, err := p.named(name)
	var g *game
	if err == nil {
		g, err = p.open(l)
	}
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
	result := checked{name: l.name, verbs: g.plugin.Verbs}
	err = result.Check(ctx, g.plugin, eachChoice(g.plugin)...)
	result.Doubts = slices.Concat(g.doubts, result.Doubts)
	if !asJSON {
		g.warn(result.Doubts)
	}
	if err != nil {
		result.faults = vet.Faults(err)
		err = messages.New("check.failed").With("Name", l.name).Because(err)
	} else if len(result.Moves) == 0 {
		err = messages.New("check.no-move").With("Name", l.name)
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

type faultJSON struct {
	Message string `json:"message"`
	placeJSON
	Stack []placeJSON `json:"stack,omitempty"`
}

type placeJSON struct {
	Function string `json:"function,omitempty"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
}

func (c checked) writeJSON(out io.Writer) error {
	return text.WriteJSON(out, checkJSON{
		Game: c.name, OK: len(c.faults) == 0, Faults: faultsJSON(c.faults), Warnings: faultsJSON(c.Doubts),
		Moves: c.Moves, States: c.States, Buttons: c.Pressed, Hints: c.Hinted,
	})
}

func faultsJSON(faults []error) []faultJSON {
	all := make([]faultJSON, len(faults))
	for i, fault := range faults {
		all[i].Message = fault.Error()
		if bug, ok := errors.AsType[*guard.Bug](fault); ok {
			all[i].placeJSON = placeOf(bug.Origin)
			for _, frame := range bug.Stack {
				all[i].Stack = append(all[i].Stack, placeJSON(frame))
			}
		}
	}
	return all
}

// placeOf reads a place such as "game.star:12", which may lack its line.
func placeOf(origin string) placeJSON {
	colon := strings.LastIndex(origin, ":")
	if line, err := strconv.Atoi(origin[colon+1:]); err == nil && colon > 0 {
		return placeJSON{File: origin[:colon], Line: line}
	}
	return placeJSON{File: origin}
}
