package testgame

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing/fstest"

	"example.com/gridgame/framework"
)

// Hook is called with the name of each piece of the game's code as that runs, on
// whichever goroutine. It may wait, or panic.
type Hook func(code string)

// Config says which kind of the game a test wants. The zero Config is the whole
// game.
type Config struct {
	Hook Hook
	// NoClone takes away the game's Clone, and NoBoards its board files.
	NoClone, NoBoards bool
}

const preferences = `[Length]
short = 4
long = 12

[Start]
fixed = 0
anywhere = 1

[Paint]
red = r
blue = b
`

// Defaults returns the first choice of each option.
func Defaults() framework.Options {
	return framework.Options{"length": "4", "start": "0", "paint": "r"}
}

// Plugin returns the game, which is named Dig and has 20 boards.
func Plugin(c Config) framework.Plugin {
	if c.Hook == nil {
		c.Hook = func(string) {}
	}
	p := framework.Plugin{
		Name:   "Dig",
		Boards: 20,
		Verbs: []framework.Verb{
			{Name: "dig", Clicks: framework.LeftClick},
			{Name: "flag", Clicks: framework.LeftClick | framework.RightClick, Keys: []string{"f"}},
		},
		Deal:      c.deal,
		Buttons:   c.buttons(),
		Resources: fstest.MapFS{"preferences.ini": {Data: []byte(preferences)}},
		Options: []framework.Option{
			{Name: "length", Custom: true, Parse: func(value string) (string, error) {
				c.Hook("Parse")
				return framework.IntBetween(2, 1000)(value)
			}},
			{Name: "start", Parse: framework.IntBetween(0, 2)},
		},
		Check:   c.check,
		Scoring: framework.Scoring{Setting: c.setting},
	}
	if !c.NoBoards {
		p.BoardFormats = []framework.BoardFormat{{Extension: ".txt", Read: c.readBoard, Write: c.writeBoard}}
	}
	return p
}

func (c Config) check(o framework.Options) error {
	c.Hook("Check")
	if o["start"] == "1" && o["length"] == "2" {
		return errors.New("a free start needs a length of 3 or more")
	}
	return nil
}

func (c Config) setting(o framework.Options) framework.Options {
	c.Hook("Setting")
	return framework.Options{"length": o["length"]}
}

func (c Config) deal(ctx context.Context, setup framework.Setup) (framework.Game, error) {
	framework.Progress(ctx, 0.5)
	c.Hook("Deal")
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	length := setup.Options.Int("length")
	g := &game{hook: c.Hook}
	switch {
	case setup.Board != "":
		length, g.bombAt = len(setup.Board), strings.IndexByte(setup.Board, bomb)
	case setup.Variant != "":
	case setup.Options["start"] != "1" && setup.FirstSquare == nil:
		g.bombAt, g.sparing = (setup.Number-1)%length, setup.Options["start"] == "2"
	case setup.FirstSquare == nil:
		g.unlaid = true
	default:
		g.bombAt = (setup.FirstSquare.Col + 1 + (setup.Number-1)%(length-1)) % length
	}
	g.squares = bytes.Repeat([]byte{closed}, length)
	if c.NoClone {
		return g, nil
	}
	return cloner{g}, nil
}

func (c Config) readBoard(file []byte) (string, error) {
	c.Hook("Read")
	board := strings.TrimSpace(string(file))
	if strings.ReplaceAll(board, ".", "") != "*" {
		return "", &framework.InputError{Line: 1, Reason: "want dots and one star"}
	}
	return board, nil
}

func (c Config) writeBoard(played framework.Game) ([]byte, error) {
	c.Hook("Write")
	g := own(played)
	if g.unlaid {
		return nil, errors.New("the bomb is not laid yet")
	}
	file := bytes.Repeat([]byte{closed}, len(g.squares))
	file[g.bombAt] = bomb
	return append(file, '\n'), nil
}

func (c Config) buttons() []framework.Button {
	// Advice names the position that it is for, so that stale advice shows.
	adviser := func(name string) framework.Adviser {
		return func(_ context.Context, g framework.Game) (framework.Advice, error) {
			c.Hook(name)
			return framework.Advice{Message: name + " on " + string(own(g).squares)}, nil
		}
	}
	cheat := func(g framework.Game, p framework.Point) framework.Cell {
		c.Hook("Cheat")
		if p.Col == own(g).bombAt {
			return framework.Cell{Char: bomb}
		}
		return framework.Cell{Char: dug}
	}
	return []framework.Button{
		framework.RestartButton(), framework.NewGameButton(), framework.SelectGameButton(), framework.ScoresButton(),
		framework.AboutButton(),
		{Label: "Hint", Key: 'H', Do: func(h *framework.Host) { c.Hook("Do"); h.Advise(adviser("Hint")) }},
		{Label: "Watch", Key: 'W', Do: func(h *framework.Host) { h.Watch(adviser("Watch")) }},
		{Label: "Cheat", Key: 'C', Hidden: true, Do: func(h *framework.Host) { h.Peek(cheat) }},
		{Label: "Easy", Key: 'E', Hidden: true, Do: func(h *framework.Host) { h.Vary("easy") }},
	}
}
