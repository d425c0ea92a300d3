package interpreter

import (
	"math"
	"reflect"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// mostCopied is how deeply the data that is copied may nest.
const mostCopied = 200

// Copyable is a value made in Go that can change, so that a copy of some data needs its own.
type Copyable interface {
	starlark.Value
	// Copy returns an equal value that is not frozen.
	Copy() starlark.Value
}

// identity tells one list, table, record or tuple from another.
type identity struct {
	address uintptr
	length  int
}

// noteSize is what an entry takes in a map of identities.
const noteSize = 40

// identityOf returns false for a value that has no parts that could change.
func (t *Thread) identityOf(v starlark.Value) (identity, bool) {
	t.spend(2 * copyCost)
	if parts, ok := v.(starlark.Tuple); ok {
		t.spend(int64(len(parts)))
		return identity{addressOf(v), len(parts)}, slices.ContainsFunc(parts, hasParts)
	}
	if !hasParts(v) {
		return identity{}, false
	}
	return identity{address: addressOf(v)}, true
}

func hasParts(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set, *Record, starlark.Tuple, Copyable:
		return true
	}
	return false
}

// Copy returns a copy of some data that can be changed. What the original holds twice, the copy
// does too.
func (t *Thread) Copy(data starlark.Value) (_ starlark.Value, err error) {
	defer t.catch(t.mark(), &err)
	pending := t.pending
	c := copier{Thread: t, made: map[identity]starlark.Value{}}
	made := c.copy(data)
	t.pending = pending
	return made, nil
}

type copier struct {
	*Thread
	made  map[identity]starlark.Value
	depth int
}

func (c *copier) copy(data starlark.Value) starlark.Value {
	id, changes := c.identityOf(data)
	if !changes {
		return data
	}
	c.spend(objectCost)
	if made := c.made[id]; made != nil {
		return made
	}
	if c.depth == mostCopied {
		c.failf("the game's state nests too deeply: want at most %d levels", mostCopied)
	}
	c.depth++
	bottom := len(c.stack)
	made := c.shell(data)
	c.allocatePending(noteSize)
	c.made[id] = made
	c.push(made)
	c.fill(made, data)
	c.cut(bottom)
	c.depth--
	return made
}

// shell returns a copy of a value that lacks its parts.
func (c *copier) shell(data starlark.Value) starlark.Value {
	slots := func(count int) starlark.Tuple {
		c.allocateSlots(int64(count))
		return make(starlark.Tuple, count)
	}
	switch data := data.(type) {
	case *starlark.List:
		return starlark.NewList(slots(data.Len()))
	case starlark.Tuple:
		return slots(len(data))
	case *Record:
		return &Record{names: data.names, values: slots(len(data.values))}
	case *starlark.Dict:
		c.allocate(tableSize + int64(data.Len())*bucketSize/7)
		return starlark.NewDict(data.Len())
	case *starlark.Set:
		c.allocate(tableSize + int64(data.Len())*bucketSize/7)
		return starlark.NewSet(data.Len())
	}
	c.allocateSlots(0)
	return data.(Copyable).Copy()
}

func (c *copier) fill(made, data starlark.Value) {
	switch data := data.(type) {
	case *starlark.Dict:
		for entry := insideDict(data).head; entry != nil; entry = entry.next {
			c.check(c.put(made.(*starlark.Dict), entry.key, c.copy(entry.value)))
		}
	case *starlark.Set:
		c.check(c.addAll(made.(*starlark.Set), data))
	default:
		slots := slotsOf(made)
		for i, part := range slotsOf(data) {
			slots[i] = c.copy(part)
		}
	}
}

// slotsOf returns the very slots of a list, a tuple or a record, and else nil.
func slotsOf(v starlark.Value) []starlark.Value {
	switch v := v.(type) {
	case *starlark.List:
		return insideList(v).elems
	case starlark.Tuple:
		return v
	case *Record:
		return v.values
	}
	return nil
}

// Same reports whether no script could tell two pieces of data apart. That is stricter than ==.
// The order of a dict or a set counts, 1 is not 1.0, and a list that is held twice is not two
// equal lists. The first piece must be one that can be copied.
func (t *Thread) Same(x, y starlark.Value) (_ bool, err error) {
	defer t.catch(t.mark(), &err)
	pending := t.pending
	m := matcher{Thread: t, partners: map[identity]identity{}, taken: map[identity]bool{}}
	same := m.same(x, y)
	t.pending = pending
	return same, nil
}

// matcher pairs each part of one piece of data with a part of another.
type matcher struct {
	*Thread
	partners map[identity]identity
	taken    map[identity]bool
	depth    int
}

func (m *matcher) same(x, y starlark.Value) bool {
	if reflect.TypeOf(x) != reflect.TypeOf(y) {
		return false
	}
	own, changes := m.identityOf(x)
	_, isTuple := x.(starlark.Tuple)
	if !changes && !isTuple {
		return m.sameLeaves(x, y)
	}
	if changes {
		m.spend(objectCost)
		other, _ := m.identityOf(y)
		partner, met := m.partners[own]
		// A tuple cannot change, so no script can tell whether it is shared.
		if met && partner == other || !isTuple && (met || m.taken[other]) {
			return partner == other
		}
		m.allocatePending(2 * noteSize)
		m.partners[own], m.taken[other] = other, true
	}
	m.depth++
	if m.depth > mostDepth {
		m.check(errTooDeep)
	}
	same := m.sameParts(x, y)
	m.depth--
	return same
}

func (m *matcher) sameParts(x, y starlark.Value) bool {
	switch x := x.(type) {
	case *starlark.Dict:
		return m.sameTables(insideDict(x), insideDict(y.(*starlark.Dict)))
	case *starlark.Set:
		return m.sameTables(insideSet(x), insideSet(y.(*starlark.Set)))
	case *Record:
		if !slices.EqualFunc(x.names, y.(*Record).names, m.same) {
			return false
		}
	case Copyable:
		return m.equal(x, y)
	}
	return slices.EqualFunc(slotsOf(x), slotsOf(y), m.same)
}

func (m *matcher) sameTables(x, y *tableLayout) bool {
	if x.len != y.len {
		return false
	}
	for a, b := x.head, y.head; a != nil; a, b = a.next, b.next {
		if !m.same(a.key, b.key) || !m.same(a.value, b.value) {
			return false
		}
	}
	return true
}

func (m *matcher) sameLeaves(x, y starlark.Value) bool {
	switch x := x.(type) {
	case starlark.Float: // 0.0 equals -0.0, but is written otherwise.
		return math.Float64bits(float64(x)) == math.Float64bits(float64(y.(starlark.Float)))
	case starlark.Int, starlark.String:
		return m.equal(x, y)
	}
	m.spend(int64(lengthOfText(x)) / scannedPerUnit)
	return x == y // Empty ranges are equal in Starlark, but are written otherwise.
}

func (m *matcher) equal(x, y starlark.Value) bool {
	equal, err := m.compare(syntax.EQL, x, y, starlark.CompareLimit)
	m.check(err)
	return equal
}
