package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/move"
)

func newVerb(c invocation) (starlark.Value, error) {
	var v move.Verb
	err := c.unpack(
		into("name", &v.Name, asText), into("help?", &v.Help, asText),
		into("shape", &v.Shape, oneOf[framework.Shape]("square", "board", "value", "pair", "stroke")),
		into("clicks", &v.Clicks, someOf[framework.Click]("left", "right", "middle")),
		into("key", &v.Key, asChar), into("keys", &v.Keys, listOf(asText)),
		into("values", &v.Values, asText), into("diagonal", &v.Diagonal, asBool))
	if v.Clicks == 0 && v.Key == 0 && (v.Shape == framework.Pair || v.Shape == framework.Stroke) {
		v.Clicks = framework.LeftClick // There is no other way to make such a move by hand.
	}
	return &boxed[move.Verb]{c.name, v}, err
}

// played is a move as a script sees it.
type played struct{ boxed[framework.Move] }

func moveOf(m framework.Move) starlark.Value { return &played{boxed[framework.Move]{"move", m}} }

func (p *played) String() string { return "move(" + p.value.Name() + ")" }

func (p *played) AttrNames() []string {
	return []string{"at", "col", "row", "squares", "to", "value", "verb"}
}

func (p *played) Attr(name string) (starlark.Value, error) {
	switch m := p.value; name {
	case "verb":
		return starlark.String(m.Name()), nil
	case "row":
		return starlark.MakeInt(m.At.Row), nil
	case "col":
		return starlark.MakeInt(m.At.Col), nil
	case "at":
		return pointOf(m.At), nil
	case "to":
		return pointOf(m.To()), nil
	case "value":
		return starlark.String(strings.Trim(string(m.Value()), "\x00")), nil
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
	var value rune
	var to starlark.Value
	err := c.unpack(into("verb", &m.Verb, asText), into("at?", &m.At, asPoint), into("to", &to, asIs), into("value", &value, asChar))
	switch {
	case value != 0:
		m = m.WithValue(value)
	case to != nil && err == nil:
		var end framework.Point
		end, err = asPoint(to)
		if length := max(end.Row-m.At.Row, m.At.Row-end.Row, end.Col-m.At.Col, m.At.Col-end.Col); length > maxLength {
			err = tooLong()
		}
		m = m.WithTo(end)
	}
	return moveOf(m), err
}

// moving returns the built-in that notes one kind of motion.
func moving(kind framework.MotionKind) func(invocation) (starlark.Value, error) {
	return func(c invocation) (starlark.Value, error) {
		m, look := framework.Motion{Kind: kind}, square{}
		parameters := []parameter{into("at", &m.From, asPoint), into("to", &m.To, asPoint), into("step?", &m.Step, asInt), into("look", &look, asSquare)}
		if kind == framework.Vanish || kind == framework.Appear {
			parameters = slices.Delete(parameters, 1, 2)
		}
		err := c.unpack(parameters...)
		m.Cell = look.Cell
		c.motions = append(c.motions, m)
		return starlark.None, err
	}
}
