package plugintest_test

import (
	"context"
	"fmt"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/plugintest"
)

// bubble is a game with one square, to be popped.
type bubble struct{ popped bool }

func (b *bubble) Size() (rows, cols int)   { return 1, 1 }
func (b *bubble) Status() []framework.Stat { return nil }
func (b *bubble) Score() int               { return 0 }

func (b *bubble) Cell(framework.Point) framework.Cell {
	if b.popped {
		return framework.Cell{Char: '.'}
	}
	return framework.Cell{Char: 'o', Face: framework.Closed}
}

func (b *bubble) Play(m framework.Move) bool {
	if b.popped || m.At != (framework.Point{}) {
		return false
	}
	b.popped = true
	return true
}

func (b *bubble) State() framework.State {
	if b.popped {
		return framework.Solved
	}
	return framework.Playing
}

func ExampleCheck() {
	plugin := framework.Plugin{
		Name:  "Bubble",
		Verbs: []framework.Verb{{Name: "pop", Clicks: framework.LeftClick}},
		Deal:  func(context.Context, framework.Setup) (framework.Game, error) { return &bubble{}, nil },
	}
	fmt.Println(plugintest.Check(plugin))

	plugin.Buttons = []framework.Button{
		framework.RestartButton(),
		{Label: "Rules", Key: 'R', Do: func(h *framework.Host) { h.Tell("Pop it.") }},
	}
	fmt.Println(plugintest.Check(plugin))
	// Output:
	// <nil>
	// button "Rules": Alt-R is taken by button "Restart"
}
