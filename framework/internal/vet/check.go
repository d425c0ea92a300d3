// Package vet checks a plugin against the contract, for package plugintest, for the command
// "check", and as a script loads. It reports to a programmer, in plain English.
package vet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Tally is what the games of a check have come to.
type Tally struct {
	// Moves counts those that were taken, by their verb, and States the games by where they were left.
	Moves  map[string]int
	States map[framework.State]int
	// Pressed holds the labels of the buttons, and Hinted counts the games that were played by
	// their hints, by where they were left.
	Pressed []string
	Hinted  map[framework.State]int
	// Doubts are what may be amiss, and does not fail the check.
	Doubts []error
}

// Faults returns those that an error of Check joins.
func Faults(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	return []error{err}
}

// Check is plugintest's, which says what it holds. It reports its progress to a context.
func (tally *Tally) Check(ctx context.Context, p framework.Plugin, options ...framework.Options) error {
	*tally = Tally{Moves: map[string]int{}, States: map[framework.State]int{}, Hinted: map[framework.State]int{}}
	if err := p.Validate(); err != nil {
		return err
	}
	defaults, optionFaults := checkOptions(p)
	faults := slices.Concat(Description(p), optionFaults)
	asked, buttonFaults := pressButtons(p, defaults)
	faults, tally.Pressed = append(faults, buttonFaults...), asked.pressed
	if len(optionFaults) > 0 {
		return errors.Join(faults...)
	}
	for i, chosen := range slices.Concat([]framework.Options{nil}, options) {
		progress := func(share float64) { framework.Progress(ctx, (float64(i)+share)/float64(len(options)+1)) }
		progress(0)
		values, err := overlay(p, defaults, chosen)
		if err == nil {
			err = tally.checkGames(p, values, asked, progress)
		}
		faults = append(faults, err)
		if _, bug := errors.AsType[*guard.Bug](err); bug {
			break // It would only come again, and a script that loops takes long to.
		}
	}
	return errors.Join(faults...)
}

// checkGames stops at the first fault, which the other games would only repeat.
func (tally *Tally) checkGames(p framework.Plugin, values framework.Options, asked requests, progress func(share float64)) error {
	var setups []framework.Setup
	for _, number := range sampleNumbers(p.LastBoard()) {
		setups = append(setups, framework.Setup{Number: number, Options: values})
	}
	for _, variant := range asked.variants {
		setups = append(setups, framework.Setup{Number: 1, Options: values, Variant: variant})
	}
	pictured := map[string]bool{}
	trialOf := func(setup framework.Setup) trial {
		return trial{plugin: p, verbs: move.GrammarOf(p), setup: setup, asked: asked, pictured: pictured}
	}
	if err := checkLevels(trialOf(setups[0]), progress); err != nil {
		return err
	}
	for _, setup := range setups {
		t := trialOf(setup)
		if err := guard.Call(t.run); err != nil {
			return fmt.Errorf("%s: %w", t.where(), err)
		}
		tally.States[t.seen.state]++
		tally.countMoves(t.log)
	}
	for _, number := range slices.Compact([]int{1, p.LastBoard()}) {
		if err := tally.followHints(trialOf(framework.Setup{Number: number, Options: values})); err != nil {
			return err
		}
	}
	return nil
}

func (tally *Tally) countMoves(log []framework.Move) {
	for _, m := range log {
		tally.Moves[m.Verb]++
	}
}

// sampleNumbers spreads a few game numbers from the first to the last.
func sampleNumbers(last int) []int {
	const games = 10
	numbers := make([]int, games)
	for i := range numbers {
		numbers[i] = 1 + i*(last-1)/(games-1)
	}
	return slices.Compact(numbers)
}
