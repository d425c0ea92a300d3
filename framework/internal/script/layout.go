package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

var asGrid = oneOf[framework.Grid](geometry.GridNames()...)

func newHeader(c invocation) (starlark.Value, error) {
	var h framework.Heading
	color := parameter{"color?", func(v starlark.Value) (err error) {
		if _, several := v.(starlark.Iterable); several {
			h.Colors, err = listOf(asColor)(v)
		} else {
			h.Color, err = asColor(v)
		}
		return err
	}}
	made, err := box(c, &h, into("labels", &h.Labels, few(listOf(asLabel))), color)
	if err == nil && h.Colors != nil && len(h.Colors) != len(h.Labels) {
		err = fmt.Errorf("header: for color: got %d, want one colour, or one for each of %d labels", len(h.Colors), len(h.Labels))
	}
	return made, err
}

// asHeader takes a list of labels too.
func asHeader(v starlark.Value) (framework.Heading, error) {
	if h, ok := v.(*boxed[framework.Heading]); ok {
		return h.value, nil
	}
	labels, err := few(listOf(asLabel))(v)
	if err != nil {
		err = want("a list of labels, or header(…)", v)
	}
	return framework.Heading{Labels: labels}, err
}

func newLayout(c invocation) (starlark.Value, error) {
	var l framework.Layout
	asStrip := listOf(asHeader)
	return box(c, &l, into("left?", &l.Left, asStrip), into("top", &l.Top, asStrip), into("right", &l.Right, asStrip), into("bottom", &l.Bottom, asStrip),
		into("grid", &l.Grid, asGrid), into("values", &l.Values, asText), into("remaining", &l.Remaining, asRemaining), into("picture", &l.Picture, asText), into("home", &l.Home, asPoint))
}

func asRemaining(v starlark.Value) (map[rune]int, error) {
	counts, err := dictOf(asChar, asInt)(v)
	return mapOf(counts), err
}

// asLayout takes two lists too: the headers of the rows, and those of the columns.
func asLayout(v starlark.Value) (framework.Layout, error) {
	if l, ok := v.(*boxed[framework.Layout]); ok {
		return l.value, nil
	}
	both, err := listOf(listOf(asHeader))(v)
	if err != nil {
		return framework.Layout{}, err
	}
	if len(both) != 2 {
		return framework.Layout{}, want("two lists, for the rows and for the columns, or layout(…)", v)
	}
	return framework.Layout{Left: both[0], Top: both[1]}, nil
}

// neighbours lists the squares that touch one.
func neighbours(c invocation) (starlark.Value, error) {
	var at, size framework.Point
	var grid framework.Grid
	diagonal := true
	err := c.unpack(into("at", &at, asPoint), into("size", &size, asPoint), into("grid?", &grid, asGrid), into("diagonal", &diagonal, asBool))
	if err != nil {
		return nil, err
	}
	if !(geometry.Board{Rows: size.Row, Cols: size.Col}).Contains(at) {
		return nil, errors.New("neighbours: for at: want a square of the board")
	}
	var squares []starlark.Value
	for _, next := range grid.Neighbours(at, size.Row, size.Col) {
		if diagonal || grid == framework.Hexagons || next.Row == at.Row || next.Col == at.Col {
			squares = append(squares, pointOf(next))
		}
	}
	return starlark.NewList(squares), nil
}

// sidesOf returns a dict from "top", "right", "bottom" and "left" to those sides of a square, as
// a move names them.
func sidesOf(c invocation) (starlark.Value, error) {
	var at, size framework.Point
	if err := c.unpack(into("at", &at, asPoint), into("size", &size, asPoint)); err != nil {
		return nil, err
	}
	sides := starlark.NewDict(4)
	for i, name := range geometry.SideNames() {
		side := framework.SquareSide{At: at, Side: geometry.Sides()[i]}.Canonical(size.Row, size.Col)
		if err := sides.SetKey(starlark.String(name), squareSideOf(side)); err != nil {
			return nil, err
		}
	}
	return sides, nil
}

func asSide(v starlark.Value) (framework.Side, error) {
	name, _ := starlark.AsString(v)
	if side, ok := geometry.SideNamed(name); ok {
		return side, nil
	}
	return 0, want("one of top, right, bottom, left", v)
}

// asPlace takes a side, as in (2, 3, "top"), or a square, whose Side is then zero.
func asPlace(v starlark.Value) (place framework.SquareSide, err error) {
	parts, _ := listOf(asIs)(v)
	if len(parts) == 3 {
		v = starlark.Tuple(parts[:2])
		place.Side, err = asSide(parts[2])
		if err != nil {
			return place, err
		}
	}
	place.At, err = asPoint(v)
	return place, err
}

func squareSideOf(s framework.SquareSide) starlark.Value {
	return starlark.Tuple{starlark.MakeInt(s.At.Row), starlark.MakeInt(s.At.Col), starlark.String(geometry.NameOf(s.Side))}
}
