package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

var (
	asColor = oneOf[framework.Color]("plain", "blue", "green", "red", "purple", "orange", "teal", "yellow", "pink", "gray", "black")
	asFace  = oneOf[framework.Face]("open", "closed", "blank")
	asSides = someOf[framework.Side](geometry.SideNames()...)
)

// squareReader reads the arguments of square. One call into a script asks for thousands of
// squares, so it makes their many parameters only once.
type squareReader struct {
	cell       framework.Cell
	parameters []parameter
}

func newSquare(c invocation) (starlark.Value, error) {
	if c.squares.parameters == nil {
		c.squares.parameters = squareParameters(&c.squares.cell)
	}
	c.squares.cell = framework.Cell{}
	return box(c, &c.squares.cell, c.squares.parameters...)
}

func squareParameters(s *framework.Cell) []parameter {
	return []parameter{
		into("char", &s.Char, asChar), into("text?", &s.Text, asLabel), into("color", &s.Color, asColor), into("face", &s.Face, asFace),
		into("piece", &s.Piece, asLabel), into("symbol", &s.Symbol, asChar), into("fill", &s.Fill, asColor), into("solid", &s.Solid, asBool),
		into("edges", &s.Edges, asSides), into("notes", &s.Notes, asLabel), into("label", &s.Label, asLabel),
		into("turns", &s.Turns, asTurns), into("spokes", &s.Spokes, asSides), into("corner", &s.Corner, asLabel),
		into("region", &s.Region, asRegion), into("tinted", &s.Tinted, asBool),
		onSides("lines", s, framework.SideLook{Line: true}), onSides("crosses", s, framework.SideLook{Cross: true, Color: framework.Gray}),
	}
}

// asTurns takes any whole number of quarters, where a negative one turns the other way.
func asTurns(v starlark.Value) (uint8, error) {
	turns, err := asInt(v)
	return uint8(turns & 3), err
}

func asRegion(v starlark.Value) (region uint16, _ error) {
	if starlark.AsInt(v, &region) != nil {
		return 0, want("a whole number from 0 to 65535", v)
	}
	return region, nil
}

// onSides returns a parameter that gives some sides of a cell a look. It takes their names, or
// a dict from names to colours.
func onSides(name string, cell *framework.Cell, look framework.SideLook) parameter {
	put := func(set framework.Side, color framework.Color) {
		for i, side := range geometry.Sides() {
			if set&side != 0 {
				cell.Sides[i] = framework.SideLook{Line: look.Line, Cross: look.Cross, Color: color}
			}
		}
	}
	return parameter{name, func(v starlark.Value) error {
		if _, isDict := v.(*starlark.Dict); !isDict {
			set, err := asSides(v)
			put(set, look.Color)
			return err
		}
		colored, err := dictOf(asSides, asColor)(v)
		for _, e := range colored {
			put(e.key, e.value)
		}
		return err
	}}
}

// asSquare takes a character for a flat square that shows it.
func asSquare(v starlark.Value) (framework.Cell, error) {
	if s, ok := v.(*boxed[framework.Cell]); ok && s.value.Char != 0 {
		return s.value, nil
	}
	if s, ok := v.(*shownSquare); ok && s.value.Char != 0 {
		return s.value, nil
	}
	if char, _ := asChar(v); char != 0 {
		return framework.Cell{Char: char, Text: string(char)}, nil
	}
	return framework.Cell{}, want("one character, or square(…) with one", v)
}

// mostShown bounds the text of a whole board, in bytes. A terminal pads every square and every
// header above or below the board to the longest label.
const mostShown = 64 << 20

// widestLabel returns how long a label may be on a board of this size.
func (g *game) widestLabel() int { return min(mostShown/(g.rows*g.cols), longestLabel) }

func (g *game) checkWidth(label string) error {
	if len(label) > g.widestLabel() {
		return fmt.Errorf("got a text of %d bytes, want at most %d on a board this large", len(label), g.widestLabel())
	}
	return nil
}

// asFittingLayout is asLayout, for headers that a terminal has the room to print.
func (g *game) asFittingLayout(v starlark.Value) (framework.Layout, error) {
	l, err := asLayout(v)
	most := mostShown / (g.cols * g.widestLabel())
	for _, header := range slices.Concat(l.Top, l.Bottom) {
		if len(header.Labels) > most {
			return l, fmt.Errorf("got %d labels for a column, want at most %d on a board this wide", len(header.Labels), most)
		}
		for _, label := range header.Labels {
			err = cmp.Or(err, g.checkWidth(label))
		}
	}
	return l, err
}

// blockLen is how many squares one call asks for. A call for each would be slow, as would one
// for all of a board that is mostly out of view.
const blockLen = 4096

// mostBlocks is how many blocks are remembered: enough for a board of 1000×1000.
const mostBlocks = 256

// squares is one way to look at a position, as far as that has been asked for.
type squares map[int]answer[[]framework.Cell]

func (known squares) at(g *game, view starlark.Callable, p framework.Point) framework.Cell {
	n := p.Row*g.cols + p.Col
	block := known[n/blockLen]
	if !block.known {
		state, first, cols, count := g.state, n-n%blockLen, g.cols, min(blockLen, g.rows*g.cols-n+n%blockLen)
		block.ask(g, view, func(thread *starlark.Thread) (all []framework.Cell, err error) {
			all = make([]framework.Cell, count)
			for i := 0; i < count && err == nil; i++ {
				all[i], err = invoke(thread, view, g.asOwnSquare, state, starlark.MakeInt((first+i)/cols), starlark.MakeInt((first+i)%cols))
				if misread, ok := errors.AsType[placed](err); ok {
					err = placed{fmt.Errorf("at (%d, %d), %w", (first+i)/cols, (first+i)%cols, misread.error), misread.place}
				}
			}
			return all, err
		})
		if len(known) == mostBlocks {
			clear(known)
		}
		known[n/blockLen] = block
	}
	return must(block.value, block.err)[n%blockLen]
}

// asOwnSquare takes a square that fits the game's board.
func (g *game) asOwnSquare(v starlark.Value) (framework.Cell, error) {
	s, err := asSquare(v)
	return s, cmp.Or(err, g.checkWidth(s.Label), g.checkWidth(s.Notes), g.checkWidth(s.Text))
}
