package script

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
)

var (
	asColor = oneOf[framework.Color]("plain", "blue", "green", "red", "purple", "orange", "teal", "yellow", "pink", "gray")
	asFace  = oneOf[framework.Face]("open", "closed", "blank")
	asEdges = someOf[framework.Side]("top", "right", "bottom", "left")
)

func newSquare(c invocation) (starlark.Value, error) {
	var s framework.Cell
	return box(c, &s,
		into("char", &s.Char, asChar), into("text?", &s.Text, asLabel), into("color", &s.Color, asColor), into("face", &s.Face, asFace),
		into("piece", &s.Piece, asLabel), into("symbol", &s.Symbol, asChar), into("fill", &s.Fill, asColor), into("solid", &s.Solid, asBool),
		into("edges", &s.Edges, asEdges), into("notes", &s.Notes, asLabel), into("label", &s.Label, asLabel))
}

// asSquare takes a character for a flat square that shows it.
func asSquare(v starlark.Value) (framework.Cell, error) {
	if s, ok := v.(*boxed[framework.Cell]); ok && s.value.Char != 0 {
		return s.value, nil
	}
	if char, _ := asChar(v); char != 0 {
		return framework.Cell{Char: char, Text: string(char)}, nil
	}
	return framework.Cell{}, want("one character, or square(…) with one", v)
}

func newHeader(c invocation) (starlark.Value, error) {
	var h framework.Header
	return box(c, &h, into("labels", &h.Labels, few(listOf(asLabel))), into("color?", &h.Color, asColor))
}

// asHeader takes a list of labels too.
func asHeader(v starlark.Value) (framework.Header, error) {
	if h, ok := v.(*boxed[framework.Header]); ok {
		return h.value, nil
	}
	labels, err := few(listOf(asLabel))(v)
	if err != nil {
		err = want("a list of labels, or header(…)", v)
	}
	return framework.Header{Labels: labels}, err
}

// mostShown bounds the text of a whole board, in bytes. A terminal pads every square and every
// header above the board to the longest label.
const mostShown = 64 << 20

// widestLabel returns how long a label may be on a board of this size.
func (g *game) widestLabel() int { return min(mostShown/(g.rows*g.cols), longestLabel) }

func (g *game) checkWidth(label string) error {
	if len(label) > g.widestLabel() {
		return fmt.Errorf("got a text of %d bytes, want at most %d on a board this large", len(label), g.widestLabel())
	}
	return nil
}

// asOwnSquare takes a square that fits the game's board.
func (g *game) asOwnSquare(v starlark.Value) (framework.Cell, error) {
	s, err := asSquare(v)
	return s, cmp.Or(err, g.checkWidth(s.Label), g.checkWidth(s.Notes), g.checkWidth(s.Text))
}

func (g *game) asHeaders(v starlark.Value) ([][]framework.Header, error) {
	both, err := listOf(listOf(asHeader))(v)
	if err != nil {
		return nil, err
	}
	if len(both) != 2 {
		return nil, want("two lists, for the rows and for the columns", v)
	}
	most := mostShown / (g.cols * g.widestLabel())
	for _, above := range both[1] {
		if len(above.Labels) > most {
			return nil, fmt.Errorf("got %d labels above a column, want at most %d on a board this wide", len(above.Labels), most)
		}
		for _, label := range above.Labels {
			if err := g.checkWidth(label); err != nil {
				return nil, err
			}
		}
	}
	return both, nil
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
