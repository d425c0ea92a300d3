// Package plugintest checks a plugin against the framework's contract. It knows
// the contract, and no game.
package plugintest

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/vet"
)

// Check reads a plugin's description, presses its buttons, and plays some of its
// games at random and two by their hints. It returns the faults that it finds, a panic among them, or
// nil. The same plugin always gets the same moves.
//
// The games are played with the defaults of the plugin's preferences.ini, and
// again with each of the given options laid over those. Check holds that:
//
//   - the same setup gives the same game, and the same moves the same state;
//   - every named level can be dealt and shown;
//   - a refused move changes nothing;
//   - moves off the board or after the end are refused;
//   - every square has a Char, every piece a picture or Text, and no text a
//     character that the window cannot draw;
//   - the game takes each move that a hint suggests;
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
	return new(vet.Tally).Check(context.Background(), p, options...)
}
