package interpreter

import (
	"errors"
	"fmt"
	"slices"
	"sort"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// lengthOf returns how many elements a value gives, or 0 if it gives none. Those that have no
// length, such as the code points of a text, are counted.
func (t *Thread) lengthOf(v starlark.Value) (length int64) {
	all, ok := v.(starlark.Iterable)
	if !ok || starlark.Len(v) >= 0 {
		return times(starlark.Len(v), 1)
	}
	for range starlark.Elements(all) {
		t.spend(objectCost)
		length++
	}
	return length
}

// chargeListing charges for putting the elements of a value into a list, and returns their number.
func (t *Thread) chargeListing(v starlark.Value) int64 {
	length := t.lengthOf(v)
	t.allocate(objectSize + times(length, slotSize+madeSize(v)))
	t.spend(objectCost + length*elementCost*2/3)
	return length
}

// madeSize returns what each element of a value takes beside its slot, if it is made on demand.
func madeSize(v starlark.Value) int64 {
	if isStored(v) {
		return 0
	}
	// Those of a range may be large numbers. No list of more than 2²⁴ fits the memory.
	if all, ok := v.(starlark.Indexable); ok && all.Len() > 0 && v.Type() == "range" {
		_, firstIsSmall := smallInt(all.Index(0))
		_, laterIsSmall := smallInt(all.Index(min(all.Len()-1, 1<<24)))
		if !firstIsSmall || !laterIsSmall {
			return numberSize
		}
	}
	return smallIntSize
}

// madeCost returns the work of getting each element of a value, if it is made on demand.
func madeCost(v starlark.Value) int64 {
	if isStored(v) {
		return 0
	}
	return elementCost/2 + madeSize(v)
}

func isStored(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.List, starlark.Tuple, *starlark.Dict, *starlark.Set:
		return true
	}
	return false
}

// allocateTuples charges for a list of new tuples.
func (t *Thread) allocateTuples(count, length int64) {
	t.allocate(objectSize + times(count, slotSize+objectSize*3/4+times(length, slotSize)))
	t.spend(objectCost + count*(objectCost/2+length*elementCost*2/3))
}

func (t *Thread) extend(list *starlark.List, from starlark.Iterable) {
	inside := insideList(list)
	if other, ok := from.(*starlark.List); ok {
		t.allocateSlots(int64(other.Len()))
		inside.elems = append(inside.elems, insideList(other).elems...)
		return
	}
	length := t.chargeListing(from)
	inside.elems = slices.AppendSeq(slices.Grow(inside.elems, int(length)), starlark.Elements(from))
}

func (c invocation) list() *listLayout { return insideList(c.receiver().(*starlark.List)) }

func appends(c invocation) (starlark.Value, error) {
	c.stored()
	return c.run()
}

func clearsList(c invocation) (starlark.Value, error) {
	c.spend(int64(len(c.list().elems)) / 2)
	return c.run()
}

func extends(c invocation) (starlark.Value, error) {
	var from starlark.Iterable
	if err := c.unpack(1, &from); err != nil {
		return nil, err
	}
	if err := changeable("extend", "list", c.list().frozen, c.list().itercount); err != nil {
		return nil, c.own(err)
	}
	c.extend(c.receiver().(*starlark.List), from)
	return starlark.None, nil
}

// clamp returns the place among so many that an optional index stands for.
func clamp(index starlark.Value, fallback, length int) int {
	at, ok := smallInt(index)
	if !ok && index != starlark.None {
		return 0
	}
	if !ok {
		return fallback
	}
	if at < 0 {
		at += int64(length)
	}
	return int(min(max(at, 0), int64(length)))
}

// span returns the places among so many that the second and third arguments mark off.
func (c invocation) span(length int) (from, to int) {
	from = clamp(c.arg(1), 0, length)
	return from, max(from, clamp(c.arg(2), length, length))
}

// chargeShift charges for moving the elements from an index on by one place.
func (c invocation) chargeShift(index starlark.Value) {
	length := len(c.list().elems)
	c.spend(int64(length-clamp(index, length, length)) / 5)
}

func inserts(c invocation) (starlark.Value, error) {
	c.chargeShift(c.arg(0))
	return appends(c)
}

func pops(c invocation) (starlark.Value, error) {
	c.chargeShift(c.arg(0))
	return c.run()
}

func findsElement(c invocation) (starlark.Value, error) {
	all := c.list().elems
	from, to := c.span(len(all))
	at, err := c.find(all[from:to], c.arg(0))
	if err == nil && at >= 0 && len(c.args) == 1 && len(c.named) == 0 {
		return starlark.MakeInt(at), nil
	}
	return c.run()
}

func removes(c invocation) (starlark.Value, error) {
	list := c.list()
	at, err := c.find(list.elems, c.arg(0))
	if err != nil || at < 0 || c.unpack(1, new(starlark.Value)) != nil || list.frozen || list.itercount > 0 {
		return c.run() // It fails.
	}
	c.chargeShift(starlark.MakeInt(at))
	list.elems = slices.Delete(list.elems, at, at+1)
	return starlark.None, nil
}

func lists(c invocation) (starlark.Value, error) {
	c.chargeListing(c.arg(0))
	return c.run()
}

// The library cuts all the tuples of enumerate, zip and items from one array. Any one of them would
// keep the whole, where no census sees it, so they are made here.

func enumerates(c invocation) (starlark.Value, error) {
	var all starlark.Iterable
	var start int
	if err := c.unpack(1, &all, &start); err != nil {
		return nil, err
	}
	length := c.lengthOf(all)
	c.allocatePending(times(length, madeSize(all)+smallIntSize))
	c.allocateTuples(length, 2)
	pairs := make([]starlark.Value, 0, length)
	for element := range starlark.Elements(all) {
		pairs = append(pairs, starlark.Tuple{starlark.MakeInt(start + len(pairs)), element})
	}
	return starlark.NewList(pairs), nil
}

func zips(c invocation) (starlark.Value, error) {
	if len(c.named) > 0 || len(c.args) == 0 {
		return c.run()
	}
	rows, made := c.lengthOf(c.args[0]), int64(0)
	var iterators []starlark.Iterator
	for i, column := range c.args {
		iterator := starlark.Iterate(column)
		if iterator == nil {
			return nil, fmt.Errorf("zip: argument #%d is not iterable: %s", i+1, column.Type())
		}
		defer iterator.Done()
		iterators = append(iterators, iterator)
		rows, made = min(rows, c.lengthOf(column)), made+madeSize(column)
	}
	c.allocatePending(times(rows, made))
	c.allocateTuples(rows, int64(len(iterators)))
	all := make([]starlark.Value, rows)
	for row := range all {
		tuple := make(starlark.Tuple, len(iterators))
		for i, iterator := range iterators {
			iterator.Next(&tuple[i])
		}
		all[row] = tuple
	}
	return starlark.NewList(all), nil
}

// tests is for any and all. An element whose truth is the given one settles the answer.
func tests(settles starlark.Bool) meter {
	return func(c invocation) (starlark.Value, error) {
		var all starlark.Iterable
		if err := c.unpack(1, &all); err != nil {
			return nil, err
		}
		turn := elementCost/2 + madeCost(all)
		for element := range starlark.Elements(all) {
			c.spend(turn)
			if element.Truth() == settles {
				return settles, nil
			}
		}
		return !settles, nil
	}
}

// keyOf returns what an element is ordered by.
func (t *Thread) keyOf(key starlark.Callable, element starlark.Value) starlark.Value {
	if key == nil {
		return element
	}
	return t.callWith(key, starlark.Tuple{element}, nil)
}

func findsExtreme(c invocation) (starlark.Value, error) {
	var from starlark.Value = c.args
	if len(c.args) == 1 {
		from = c.args[0]
	}
	all, ok := from.(starlark.Iterable)
	var key starlark.Callable
	if len(c.named) == 1 && c.named[0][0] == starlark.String("key") {
		key, _ = c.named[0][1].(starlark.Callable)
	}
	if !ok || len(c.args) == 0 || len(c.named) > 0 && key == nil {
		return c.run() // It fails.
	}
	c.spend(3 * objectCost)
	op := syntax.LT
	if c.callee.Name() == "max" {
		op = syntax.GT
	}
	var best starlark.Value
	bestKey, turn := c.push(nil), madeCost(all)
	for element := range starlark.Elements(all) {
		c.spend(turn)
		own, better := c.keyOf(key, element), true
		if best != nil {
			var err error
			better, err = c.compare(op, own, c.stack[bestKey], starlark.CompareLimit)
			c.check(c.own(err))
		}
		if better {
			best, c.stack[bestKey] = element, own
		}
	}
	if best == nil {
		return nil, c.own(errors.New("argument is an empty sequence"))
	}
	return best, nil
}

func sorts(c invocation) (starlark.Value, error) {
	var all starlark.Iterable
	var key starlark.Callable
	var reverse bool
	if err := starlark.UnpackArgs("sorted", c.args, c.named, "iterable", &all, "key?", &key, "reverse?", &reverse); err != nil {
		return nil, err
	}
	sorted := starlark.NewList(nil)
	c.push(sorted)
	c.extend(sorted, all)
	s := &sorting{thread: c.Thread, elements: insideList(sorted).elems}
	s.keys = s.elements
	if key != nil {
		iterator := all.Iterate() // The key must not change what is being sorted.
		defer iterator.Done()
		c.allocateSlots(int64(len(s.elements)))
		s.keys, s.keyed = make([]starlark.Value, len(s.elements)), true
		c.push(starlark.Tuple(s.keys))
		for i, element := range s.elements {
			s.keys[i] = c.keyOf(key, element)
			c.stored()
		}
	}
	if reverse {
		sort.Stable(sort.Reverse(s))
	} else {
		sort.Stable(s)
	}
	return sorted, s.err
}

// sorting makes the comparisons that the library would, so that even sets come out in its order.
type sorting struct {
	thread         *Thread
	elements, keys []starlark.Value
	keyed          bool
	err            error
}

func (s *sorting) Len() int { return len(s.elements) }

func (s *sorting) Less(i, j int) bool {
	less, err := s.thread.compare(syntax.LT, s.keys[i], s.keys[j], starlark.CompareLimit)
	if err != nil {
		s.err = err
	}
	return less
}

func (s *sorting) Swap(i, j int) {
	s.thread.spend(2 * copyCost)
	s.elements[i], s.elements[j] = s.elements[j], s.elements[i]
	if s.keyed {
		s.keys[i], s.keys[j] = s.keys[j], s.keys[i]
	}
}
