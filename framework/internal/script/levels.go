package script

import (
	"context"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
)

// level is one of a game's or of a file's, as a script sees it.
type level struct{ boxed[framework.Level] }

func newLevel(c invocation) (starlark.Value, error) {
	made := &level{boxed[framework.Level]{kind: c.name}}
	l := &made.value
	return made, c.unpack(into("text", &l.Text, asFile), into("name?", &l.Name, asText), into("line", &l.Line, asInt))
}

func (l *level) AttrNames() []string { return []string{"line", "name", "text"} }

func (l *level) Attr(name string) (starlark.Value, error) {
	switch name {
	case "line":
		return starlark.MakeInt(l.value.Line), nil
	case "name":
		return starlark.String(l.value.Name), nil
	case "text":
		return starlark.String(l.value.Text), nil
	}
	return nil, starlark.NoSuchAttrError("a level has no " + name + ": want " + strings.Join(l.AttrNames(), ", "))
}

func asLevel(v starlark.Value) (framework.Level, error) {
	if l, ok := v.(*level); ok {
		return l.value, nil
	}
	return framework.Level{}, want("level(…)", v)
}

// asLevelName takes a name, or a level for its name.
func asLevelName(v starlark.Value) (string, error) {
	if l, ok := v.(*level); ok {
		v = starlark.String(l.value.Name)
	}
	name, err := asLabel(v)
	if err != nil {
		return "", fmt.Errorf("for the name of a level: %w", err)
	}
	return name, nil
}

// boardsOf returns the parameter for the global boards, which is a count or a list of levels.
func boardsOf(p *framework.Plugin) parameter {
	return parameter{"boards", func(v starlark.Value) (err error) {
		if _, isList := v.(starlark.Sequence); !isList {
			p.Boards, err = asInt(v)
			return err
		}
		p.Levels, err = listOf(asLevelName)(v)
		if err == nil && len(p.Levels) == 0 {
			return want("at least one level in it", v)
		}
		return err
	}}
}

// splitter returns the Split of a board format.
func (s *script) splitter(split starlark.Callable) func([]byte) ([]framework.Level, error) {
	return func(file []byte) ([]framework.Level, error) {
		return call(context.Background(), s, split, listOf(asLevel), starlark.String(file))
	}
}
