package script

import (
	"fmt"

	"go.starlark.net/starlark"
)

// maxDepth is how deeply a game's state may nest.
const maxDepth = 200

// copier makes a copy of some data that can be changed. What the original holds twice, the copy
// does too.
type copier struct {
	made  map[starlark.Value]starlark.Value
	depth int
	err   error
}

func copyOf(data starlark.Value) (starlark.Value, error) {
	c := copier{made: map[starlark.Value]starlark.Value{}}
	made := c.copy(data)
	return made, c.err
}

func (c *copier) copy(data starlark.Value) starlark.Value {
	switch data.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set, *fields, *random:
		if made := c.made[data]; made != nil {
			return made
		}
	case starlark.Tuple:
	default:
		return data
	}
	if c.depth == maxDepth || c.err != nil {
		c.err = fmt.Errorf("the game's state nests too deeply: want at most %d levels", maxDepth)
		return data
	}
	c.depth++
	made := c.copyParts(data)
	c.depth--
	return made
}

// copyParts ignores the errors of adding to a new list or table, of which there are none.
func (c *copier) copyParts(data starlark.Value) starlark.Value {
	switch data := data.(type) {
	case *starlark.List:
		list := starlark.NewList(make([]starlark.Value, 0, data.Len()))
		c.made[data] = list
		for i := range data.Len() {
			_ = list.Append(c.copy(data.Index(i)))
		}
	case *starlark.Dict:
		dict := starlark.NewDict(data.Len())
		c.made[data] = dict
		for key, value := range data.Entries() {
			_ = dict.SetKey(key, c.copy(value))
		}
	case *starlark.Set:
		set := starlark.NewSet(data.Len())
		c.made[data] = set
		for member := range data.Elements() {
			_ = set.Insert(member)
		}
	case *fields:
		made := &fields{names: data.names}
		c.made[data] = made
		made.values = c.copyParts(starlark.Tuple(data.values)).(starlark.Tuple)
	case *random:
		c.made[data] = &random{source: data.source}
	case starlark.Tuple:
		tuple := make(starlark.Tuple, len(data))
		for i, part := range data {
			tuple[i] = c.copy(part)
		}
		return tuple
	}
	return c.made[data]
}
