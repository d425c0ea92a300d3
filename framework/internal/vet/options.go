package vet

import (
	"fmt"
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/play/guard"
)

// checkOptions reads the built-in preferences.ini, and returns its defaults.
func checkOptions(p framework.Plugin) (framework.Options, []error) {
	p.Options = slices.Clone(p.Options)
	for i, o := range p.Options {
		if o.Parse != nil {
			p.Options[i].Parse = twice(o.Parse)
		}
	}
	defaults, faults := options.Defaults(p)
	if len(faults) > 0 {
		return defaults, faults
	}
	for _, o := range p.Options {
		if _, ok := defaults[o.Name]; !ok {
			faults = append(faults, fmt.Errorf("option %q: want a section for it in preferences.ini", o.Name))
		}
	}
	return defaults, faults
}

// twice returns a parser that also refuses a result which does not parse to
// itself. Saved games hold that result, and it is parsed again when they load.
func twice(parse func(string) (string, error)) func(string) (string, error) {
	return func(typed string) (string, error) {
		value, err := parse(typed)
		if err != nil {
			return "", err
		}
		again, err := parse(value)
		if err != nil {
			return "", fmt.Errorf("its parse refuses its own result %q: %w", value, err)
		}
		if again != value {
			return "", fmt.Errorf("its parse turns its own result %q into %q: want one spelling", value, again)
		}
		return value, nil
	}
}

// overlay returns the defaults with the chosen values in their place.
func overlay(p framework.Plugin, defaults, chosen framework.Options) (framework.Options, error) {
	values := maps.Clone(defaults)
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		if _, ok := defaults[name]; !ok {
			return nil, fmt.Errorf("option %q: want one that preferences.ini has", name)
		}
		value, err := guard.Get(func() (string, error) { return parse(p, name, chosen[name]) })
		if err != nil {
			return nil, fmt.Errorf("option %q is %q: %w", name, chosen[name], err)
		}
		values[name] = value
	}
	if p.Check != nil {
		if err := guard.Call(func() error { return p.Check(maps.Clone(values)) }); err != nil {
			return nil, fmt.Errorf("its check refuses %s: %w", optionsText(values), guard.WithTrace(err))
		}
	}
	return values, nil
}

func parse(p framework.Plugin, name, typed string) (string, error) {
	for _, o := range p.Options {
		if o.Name == name && o.Parse != nil {
			return twice(o.Parse)(typed)
		}
	}
	return typed, nil
}
