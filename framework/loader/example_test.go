package loader_test

import (
	"context"
	"os"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/loader"
)

// lamp is the smallest of games: one square, to be switched off.
type lamp struct{ off bool }

func (*lamp) Size() (rows, cols int)   { return 1, 1 }
func (*lamp) Status() []framework.Stat { return nil }
func (*lamp) Score() int               { return 0 }

func (l *lamp) Cell(framework.Point) framework.Cell {
	if l.off {
		return framework.Cell{Char: '.'}
	}
	return framework.Cell{Char: 'O', Face: framework.Closed}
}

func (l *lamp) Play(framework.Move) bool {
	l.off = true
	return true
}

func (l *lamp) State() framework.State {
	if l.off {
		return framework.Solved
	}
	return framework.Playing
}

func init() {
	framework.Register(framework.Plugin{
		Name:  "Lamp",
		Verbs: []framework.Verb{{Name: "switch", Clicks: framework.LeftClick}},
		Deal:  func(context.Context, framework.Setup) (framework.Game, error) { return &lamp{}, nil },
	})
}

// A program registers its games, most often by importing them, and then calls Main.
func ExampleMain() {
	// A real program leaves its arguments as they are.
	defer func(given []string) { os.Args = given }(os.Args)
	os.Args = []string{"lamps", "--list"}

	loader.Main()
	// Output: Lamp
}
