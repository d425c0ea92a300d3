package interpreter

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Every use of a dict or a set goes through this file, one key at a time. A key may be a huge
// tuple, and it is easy to choose keys that all collide, even by accident: a whole number is
// hashed by its lowest 32 bits.

// mostDepth is how deeply data may nest where the library recurses through it.
const mostDepth = 100_000

var errTooDeep = errors.New("the data nests too deeply to be a key or to be written as text")

// chargeKey charges for hashing a key.
func (t *Thread) chargeKey(key starlark.Value, depth int) {
	switch parts := key.(type) {
	case starlark.Int:
		t.spend(elementCost + wordsOf(key))
	case starlark.String:
		t.spend(elementCost + int64(len(parts))/scannedPerUnit)
	case starlark.Tuple:
		if depth > mostDepth {
			t.check(errTooDeep)
		}
		t.spend(elementCost)
		for _, part := range parts {
			t.chargeKey(part, depth+1)
		}
	default:
		t.spend(elementCost + int64(lengthOfText(key))/scannedPerUnit)
	}
}

// chargeLookup charges for finding a key's place in a table.
func (t *Thread) chargeLookup(table *tableLayout, key starlark.Value) {
	before := t.workLeft()
	t.spend(lookupCost)
	t.chargeKey(key, 0)
	if len(table.table) < 2 {
		return
	}
	once := before - t.workLeft()
	hash, err := key.Hash()
	if err != nil {
		return
	}
	bucket, hash := table.chainOf(hash)
	if bucket.next == nil {
		return
	}
	var buckets, rivals int64
	for ; bucket != nil; bucket = bucket.next {
		buckets++
		for i := range bucket.entries {
			if bucket.entries[i].hash == hash {
				rivals++
			}
		}
	}
	// Chance comes to no more than these, so the seed of the hashes does not sway the count.
	const usualBuckets, usualRivals = 5, 4
	t.spend(max(buckets-usualBuckets, 0)*objectCost + times(rivals-usualRivals, once+objectCost))
}

// chargeInsert charges for what a table has gained since it had so many keys and buckets.
func (t *Thread) chargeInsert(table *tableLayout, keys uint32, buckets int) {
	t.stored()
	if table.len > keys {
		t.spend(insertCost)
	}
	if len(table.table) > max(buckets, 1) {
		t.grew(int64(len(table.table)) * bucketSize)
		for entry := table.head; entry != nil; entry = entry.next {
			t.chargeKey(entry.key, 0) // It was hashed again.
		}
	}
}

func (t *Thread) newDict() *starlark.Dict {
	t.allocate(tableSize)
	t.spend(tableCost)
	return new(starlark.Dict)
}

// newSet leaves the set on the stack.
func (t *Thread) newSet() *starlark.Set {
	t.allocate(tableSize)
	t.spend(tableCost)
	set := new(starlark.Set)
	t.push(set)
	return set
}

func (t *Thread) get(dict *starlark.Dict, key starlark.Value) (starlark.Value, bool, error) {
	t.chargeLookup(insideDict(dict), key)
	return dict.Get(key)
}

func (t *Thread) has(set *starlark.Set, key starlark.Value) (bool, error) {
	t.chargeLookup(insideSet(set), key)
	return set.Has(key)
}

func (t *Thread) remove(set *starlark.Set, key starlark.Value) (bool, error) {
	t.chargeLookup(insideSet(set), key)
	return set.Delete(key)
}

func (t *Thread) put(dict *starlark.Dict, key, v starlark.Value) error {
	table := insideDict(dict)
	t.chargeLookup(table, key)
	keys, buckets := table.len, len(table.table)
	err := dict.SetKey(key, v)
	t.chargeInsert(table, keys, buckets)
	return err
}

func (t *Thread) add(set *starlark.Set, key starlark.Value) error {
	table := insideSet(set)
	t.chargeLookup(table, key)
	keys, buckets := table.len, len(table.table)
	err := set.Insert(key)
	t.chargeInsert(table, keys, buckets)
	return err
}

func (t *Thread) putAll(dict, from *starlark.Dict) error {
	for entry := insideDict(from).head; entry != nil; entry = entry.next {
		if err := t.put(dict, entry.key, entry.value); err != nil {
			return err
		}
	}
	return nil
}

// each calls a function for every element, until it fails.
func each(all starlark.Iterable, do func(starlark.Value) error) error {
	for element := range starlark.Elements(all) {
		if err := do(element); err != nil {
			return err
		}
	}
	return nil
}

func (t *Thread) addAll(set *starlark.Set, from starlark.Iterable) error {
	return each(from, func(key starlark.Value) error { return t.add(set, key) })
}

func (t *Thread) hasAll(set *starlark.Set, keys starlark.Iterable) (bool, error) {
	for key := range starlark.Elements(keys) {
		if found, err := t.has(set, key); err != nil || !found {
			return false, err
		}
	}
	return true, nil
}

// cloneSet leaves the clone on the stack.
func (t *Thread) cloneSet(set *starlark.Set) *starlark.Set {
	clone := t.newSet()
	t.check(t.addAll(clone, set))
	return clone
}

// A setOperator makes a new set.
type setOperator func(*Thread, *starlark.Set, starlark.Iterable) (*starlark.Set, error)

var setOperators = map[syntax.Token]setOperator{
	syntax.PIPE: (*Thread).union, syntax.AMP: (*Thread).intersection,
	syntax.MINUS: (*Thread).difference, syntax.CIRCUMFLEX: (*Thread).symmetricDifference,
}

func (t *Thread) union(x *starlark.Set, y starlark.Iterable) (*starlark.Set, error) {
	made := t.cloneSet(x)
	return made, t.addAll(made, y)
}

func (t *Thread) intersection(x *starlark.Set, y starlark.Iterable) (*starlark.Set, error) {
	made := t.newSet()
	return made, each(y, func(key starlark.Value) error {
		if found, err := t.has(x, key); err != nil || !found {
			return err
		}
		return t.add(made, key)
	})
}

func (t *Thread) difference(x *starlark.Set, y starlark.Iterable) (*starlark.Set, error) {
	made := t.cloneSet(x)
	return made, each(y, func(key starlark.Value) error {
		_, err := t.remove(made, key)
		return err
	})
}

func (t *Thread) symmetricDifference(x *starlark.Set, y starlark.Iterable) (*starlark.Set, error) {
	made := t.cloneSet(x)
	return made, each(y, func(key starlark.Value) error {
		if found, err := t.remove(made, key); err != nil || found {
			return err
		}
		return t.add(made, key)
	})
}
