package script

import (
	"errors"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework"
)

// random is a script's only chance. It is data, so a game may keep it for later moves.
type random struct {
	source framework.Rand
	frozen bool
}

func (r *random) Type() string          { return "rand" }
func (r *random) String() string        { return "rand" }
func (r *random) Truth() starlark.Bool  { return true }
func (r *random) Hash() (uint32, error) { return 0, errors.New("a rand cannot be a key") }
func (r *random) AttrNames() []string   { return []string{"below", "choice", "shuffled"} }

func (r *random) Copy() starlark.Value { return &random{source: r.source} }

func (r *random) Freeze() {
	if !r.frozen { // Other goroutines may be reading one that is.
		r.frozen = true
	}
}

func (r *random) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	return (r.source == y.(*random).source) == (op == syntax.EQL), nil
}

func (r *random) Attr(name string) (starlark.Value, error) {
	draw := map[string]func(invocation, starlark.Value) (starlark.Value, error){"below": r.below, "choice": r.choice, "shuffled": r.shuffled}[name]
	if draw == nil {
		return nil, starlark.NoSuchAttrError("a rand has no " + name + ": want below, choice or shuffled")
	}
	return selfCharging(name, func(c invocation) (starlark.Value, error) {
		var from starlark.Value
		if err := starlark.UnpackPositionalArgs(name, c.args, c.named, 1, &from); err != nil {
			return nil, err
		}
		if r.frozen {
			return nil, errors.New("cannot draw from a frozen rand")
		}
		return draw(c, from)
	}), nil
}

func (r *random) below(_ invocation, bound starlark.Value) (starlark.Value, error) {
	n, err := starlark.AsInt32(bound)
	if err != nil || n < 1 {
		return nil, want("a whole number above 0", bound)
	}
	return starlark.MakeInt(r.source.IntN(n)), nil
}

func (r *random) choice(c invocation, from starlark.Value) (starlark.Value, error) {
	if list, ok := from.(*starlark.List); ok && list.Len() > 0 {
		return list.Index(r.source.IntN(list.Len())), nil
	}
	all, err := c.elementsOf(from)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, want("a list with something to choose", from)
	}
	return all[r.source.IntN(len(all))], nil
}

// shuffled is frozen, as choice and below are: scripts' boards rest on them.
func (r *random) shuffled(c invocation, from starlark.Value) (starlark.Value, error) {
	all, err := c.elementsOf(from)
	if err != nil {
		return nil, err
	}
	for i := len(all) - 1; i > 0; i-- {
		j := r.source.IntN(i + 1)
		all[i], all[j] = all[j], all[i]
	}
	const drawWork = 8
	return starlark.NewList(all), c.thread.Work(len(all) * drawWork)
}

func (c invocation) elementsOf(v starlark.Value) ([]starlark.Value, error) {
	all, err := asIterable(v)
	if err != nil {
		return nil, err
	}
	return c.thread.List(all)
}

// setupOf returns a setup as a script sees it.
func setupOf(setup framework.Setup) starlark.Value {
	var start starlark.Value = starlark.None
	if setup.FirstSquare != nil {
		start = pointOf(*setup.FirstSquare)
	}
	return recordOf(starlark.StringDict{
		"number": starlark.MakeInt(setup.Number), "options": optionsOf(setup.Options), "start": start,
		"variant": starlark.String(setup.Variant), "board": starlark.String(setup.Board), "revision": starlark.String(setup.Revision),
		"rand": builtin("rand", func(c invocation) (starlark.Value, error) {
			salt, err := listOf(asInt)(c.args)
			return &random{source: *setup.Rand(salt...)}, err
		}),
	})
}

func optionsOf(values framework.Options) starlark.Value {
	dict := starlark.NewDict(len(values))
	for _, name := range slices.Sorted(maps.Keys(values)) {
		_ = dict.SetKey(starlark.String(name), starlark.String(values[name]))
	}
	return dict
}
