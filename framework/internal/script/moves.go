package script

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
)

func newVerb(c invocation) (starlark.Value, error) {
	var v framework.Verb
	var key rune
	err := c.unpack(
		into("name", &v.Name, asText), into("help?", &v.Help, asText),
		into("shape", &v.Shape, oneOf[framework.Shape]("square", "board", "value", "pair", "stroke", "side")),
		into("clicks", &v.Clicks, someOf[framework.Click]("left", "right", "middle")),
		into("key", &key, asChar), into("keys", &v.Keys, few(listOf(asText))),
		into("values", &v.Values, asText), into("diagonal", &v.Diagonal, asBool))
	v.OnPad = len(v.Keys) > 0 && v.Clicks&framework.LeftClick == 0 || key != 0 && v.Shape == framework.Value
	if key != 0 {
		v.Keys = slices.Insert(v.Keys, 0, string(key))
	}
	if v.Clicks == 0 && len(v.Keys) == 0 && (v.Shape == framework.Pair || v.Shape == framework.Stroke || v.Shape == framework.Sides) {
		v.Clicks = framework.LeftClick // There is no other way to make such a move by hand.
	}
	return &boxed[framework.Verb]{kind: c.name, value: v}, err
}

// played is a move as a script sees it.
type played struct{ boxed[framework.Move] }

// moveOf hands a move to the script, for which a move on one square ends where it begins.
func (s *script) moveOf(m framework.Move) starlark.Value {
	if shape := s.grammar.Named(m.Verb).Shape; shape != framework.Pair && shape != framework.Stroke {
		m.To = m.At
	}
	return &played{boxed[framework.Move]{kind: "move", value: m}}
}

func (p *played) String() string { return "move(" + p.value.Verb + ")" }

func (p *played) AttrNames() []string {
	return []string{"at", "col", "row", "side", "sides", "squares", "to", "value", "verb"}
}

func (p *played) Attr(name string) (starlark.Value, error) {
	switch m := p.value; name {
	case "verb":
		return starlark.String(m.Verb), nil
	case "row":
		return starlark.MakeInt(m.At.Row), nil
	case "col":
		return starlark.MakeInt(m.At.Col), nil
	case "at":
		return pointOf(m.At), nil
	case "to":
		return pointOf(m.To), nil
	case "value":
		return starlark.String(strings.Trim(string(m.Value), "\x00")), nil
	case "side":
		return starlark.String(geometry.NameOf(m.Side)), nil
	case "sides":
		var sides []starlark.Value
		for _, side := range m.Sides() {
			sides = append(sides, squareSideOf(side))
		}
		return starlark.NewList(sides), nil
	case "squares":
		var squares []starlark.Value
		for _, at := range m.Squares() {
			squares = append(squares, pointOf(at))
		}
		return starlark.NewList(squares), nil
	}
	return nil, starlark.NoSuchAttrError("a move has no " + name + ": want " + strings.Join(p.AttrNames(), ", "))
}

// asMove takes None for no move.
func asMove(v starlark.Value) (*framework.Move, error) {
	if p, ok := v.(*played); ok {
		return &p.value, nil
	}
	if v != starlark.None {
		return nil, want("move(…)", v)
	}
	return nil, nil
}

func newMove(c invocation) (starlark.Value, error) {
	var m framework.Move
	var to *framework.Point
	asEnd := func(v starlark.Value) (*framework.Point, error) {
		end, err := asPoint(v)
		return &end, err
	}
	var place framework.SquareSide
	err := c.unpack(into("verb", &m.Verb, asText), into("at?", &place, asPlace), into("to", &to, asEnd), into("value", &m.Value, asChar),
		into("side", &m.Side, asSide))
	m.At, m.Side = place.At, cmp.Or(m.Side, place.Side)
	m.To = *cmp.Or(to, &m.At)
	if length := max(m.To.Row-m.At.Row, m.At.Row-m.To.Row, m.To.Col-m.At.Col, m.At.Col-m.To.Col); length > maxLength {
		err = messages.New("script.length").Int("Most", maxLength)
	}
	return &played{boxed[framework.Move]{kind: "move", value: m}}, err
}

// moving returns the built-in that notes one kind of motion.
func moving(kind framework.MotionKind) func(invocation) (starlark.Value, error) {
	return func(c invocation) (starlark.Value, error) {
		m := framework.Motion{Kind: kind}
		parameters := []parameter{into("at", &m.From, asPoint), into("to", &m.To, asPoint), into("step?", &m.Step, asInt), into("look", &m.Cell, asSquare)}
		if kind == framework.Vanish || kind == framework.Appear {
			parameters = slices.Delete(parameters, 1, 2)
		}
		err := c.unpack(parameters...)
		c.motions = append(c.motions, m)
		c.keepArguments()
		return starlark.None, err
	}
}
