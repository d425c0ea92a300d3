package interpreter

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
)

func (c invocation) table() *tableLayout {
	if dict, ok := c.receiver().(*starlark.Dict); ok {
		return insideDict(dict)
	}
	return insideSet(c.receiver().(*starlark.Set))
}

// looksUp is for a method that finds its first argument, and may add or remove it.
func looksUp(c invocation) (starlark.Value, error) {
	table := c.table()
	c.chargeLookup(table, c.arg(0))
	keys, buckets := table.len, len(table.table)
	result, err := c.run()
	if table.len > keys {
		c.chargeInsert(table, keys, buckets)
	}
	return result, err
}

func popsFirst(c invocation) (starlark.Value, error) {
	if table := c.table(); table.head != nil {
		c.chargeLookup(table, table.head.key)
	}
	c.allocateSlots(0)
	return c.run()
}

func clearsTable(c invocation) (starlark.Value, error) {
	c.spend(int64(len(c.table().table)) * bucketSize / scannedPerUnit)
	return c.run()
}

// listsTable is for a method that goes by way of so many slots for each key.
func listsTable(slots int) meter {
	return func(c invocation) (starlark.Value, error) {
		c.allocateSlots(times(int(c.table().len), slots))
		return c.run()
	}
}

func listsItems(c invocation) (starlark.Value, error) {
	if err := c.unpack(0); err != nil {
		return nil, err
	}
	table := c.table()
	c.allocateTuples(int64(table.len), 2)
	items := make([]starlark.Value, 0, table.len)
	for entry := table.head; entry != nil; entry = entry.next {
		items = append(items, starlark.Tuple{entry.key, entry.value})
	}
	return starlark.NewList(items), nil
}

func makesSet(c invocation) (starlark.Value, error) {
	var from starlark.Iterable = starlark.Tuple{}
	if err := c.unpack(0, &from); err != nil {
		return nil, err
	}
	set := c.newSet()
	return set, c.own(c.addAll(set, from))
}

// withOneSet is for a method of a set that takes one other collection.
func withOneSet[T starlark.Value](do func(*Thread, *starlark.Set, starlark.Iterable) (T, error)) meter {
	return func(c invocation) (starlark.Value, error) {
		var other starlark.Iterable
		if err := c.unpack(1, &other); err != nil {
			return nil, err
		}
		result, err := do(c.Thread, c.receiver().(*starlark.Set), other)
		return result, c.own(err)
	}
}

func (t *Thread) isSuperset(x *starlark.Set, y starlark.Iterable) (starlark.Bool, error) {
	all, err := t.hasAll(x, y)
	return starlark.Bool(all), err
}

func (t *Thread) isSubset(x *starlark.Set, y starlark.Iterable) (starlark.Bool, error) {
	common := t.newSet()
	for key := range starlark.Elements(y) {
		if common.Len() == x.Len() {
			break
		}
		found, err := t.has(x, key)
		if err == nil && found {
			err = t.add(common, key)
		}
		if err != nil {
			return false, err
		}
	}
	return common.Len() == x.Len(), nil
}

func unitesSets(c invocation) (starlark.Value, error) {
	union := c.cloneSet(c.receiver().(*starlark.Set))
	return union, c.own(c.addArguments(union))
}

func updatesSet(c invocation) (starlark.Value, error) {
	return starlark.None, c.own(c.addArguments(c.receiver().(*starlark.Set)))
}

func (c invocation) addArguments(set *starlark.Set) error {
	if len(c.named) > 0 {
		return errors.New("does not accept keyword arguments")
	}
	for i, arg := range c.args {
		from, ok := arg.(starlark.Iterable)
		if !ok {
			return fmt.Errorf("argument #%d is not iterable: %s", i+1, arg.Type())
		}
		if err := c.addAll(set, from); err != nil {
			return err
		}
	}
	return nil
}

func makesDict(c invocation) (starlark.Value, error) {
	dict := c.newDict()
	c.push(dict)
	return dict, c.own(c.putArguments(dict))
}

func updatesDict(c invocation) (starlark.Value, error) {
	return starlark.None, c.own(c.putArguments(c.receiver().(*starlark.Dict)))
}

func (c invocation) putArguments(dict *starlark.Dict) error {
	if len(c.args) > 1 {
		return fmt.Errorf("got %d arguments, want at most 1", len(c.args))
	}
	for _, from := range c.args {
		if err := c.putPairs(dict, from); err != nil {
			return err
		}
	}
	given := map[starlark.Value]bool{}
	for _, pair := range c.named {
		if given[pair[0]] {
			return fmt.Errorf("duplicate keyword arg: %v", pair[0])
		}
		given[pair[0]] = true
		if err := c.put(dict, pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

// putPairs takes another dict, or pairs of a key and a value.
func (t *Thread) putPairs(dict *starlark.Dict, from starlark.Value) error {
	if other, ok := from.(*starlark.Dict); ok {
		return t.putAll(dict, other)
	}
	pairs, ok := from.(starlark.Iterable)
	if !ok {
		return fmt.Errorf("got %s, want iterable", from.Type())
	}
	i := -1
	return each(pairs, func(pair starlark.Value) error {
		i++
		switch _, iterable := pair.(starlark.Iterable); {
		case !iterable:
			return fmt.Errorf("dictionary update sequence element #%d is not iterable (%s)", i, pair.Type())
		case starlark.Len(pair) < 0:
			return fmt.Errorf("dictionary update sequence element #%d has unknown length (%s)", i, pair.Type())
		case starlark.Len(pair) != 2:
			return fmt.Errorf("dictionary update sequence element #%d has length %d, want 2", i, starlark.Len(pair))
		}
		bottom := len(t.stack)
		t.pushExactly(2, pair)
		err := t.put(dict, t.stack[bottom], t.stack[bottom+1])
		t.cut(bottom)
		return err
	})
}
