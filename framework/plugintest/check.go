// Package plugintest checks a plugin against the framework's contract. It knows
// the contract, and no game.
package plugintest

import (
	"errors"
	"fmt"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

// Check reads a plugin's description, presses its buttons and plays some of its
// games at random. It returns the faults that it finds, a panic among them, or
// nil. The same plugin always gets the same moves.
//
// The games are played with the defaults of the plugin's preferences.ini, and
// again with each of the given options laid over those. Check holds that:
//
//   - the same setup gives the same game, and the same moves the same state;
//   - a refused move changes nothing;
//   - moves off the board or after the end are refused;
//   - every square has a Char, and every piece a picture or Text;
//   - verbs, buttons, commands and their keys are well named and do not clash;
//   - every choice in preferences.ini parses, to a value that parses to itself;
//   - each optional extra that the plugin has keeps its promises.
//
// A plugin's test is then:
//
//	if err := plugintest.Check(plugin()); err != nil {
//		t.Fatal(err)
//	}
func Check(p framework.Plugin, options ...framework.Options) error {
	if p.Name == "" || p.Deal == nil || len(p.Verbs) == 0 {
		return errors.New("a plugin needs Name, Deal and at least one verb")
	}
	defaults, optionFaults := checkOptions(p)
	faults := slices.Concat(checkDescription(p), optionFaults)
	asked, buttonFaults := pressButtons(p, defaults)
	faults = append(faults, buttonFaults...)
	if len(optionFaults) > 0 {
		return errors.Join(faults...)
	}
	for _, chosen := range slices.Concat([]framework.Options{nil}, options) {
		values, err := overlay(p, defaults, chosen)
		if err == nil {
			err = checkGames(p, values, asked)
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// checkGames stops at the first fault, which the other games would only repeat.
func checkGames(p framework.Plugin, values framework.Options, asked requests) error {
	var setups []framework.Setup
	for _, number := range sampleNumbers(p.LastBoard()) {
		setups = append(setups, framework.Setup{Number: number, Options: values})
	}
	for _, variant := range asked.variants {
		setups = append(setups, framework.Setup{Number: 1, Options: values, Variant: variant})
	}
	pictured := map[string]bool{}
	for _, setup := range setups {
		t := trial{plugin: p, setup: setup, asked: asked, pictured: pictured}
		if err := guard.Call(t.run); err != nil {
			return fmt.Errorf("%s: %w", t.where(), err)
		}
	}
	return nil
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
