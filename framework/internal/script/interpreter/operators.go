package interpreter

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// binary returns x op y.
func (t *Thread) binary(op syntax.Token, x, y starlark.Value) starlark.Value {
	switch op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		truth, err := t.compare(op, x, y, starlark.CompareLimit)
		return t.must(starlark.Bool(truth), err)
	case syntax.IN, syntax.NOT_IN:
		found, err := t.contains(y, x)
		return t.must(starlark.Bool(found == (op == syntax.IN)), err)
	}
	switch left := x.(type) {
	case starlark.Float:
		t.spend(statementCost)
	case *starlark.Set:
		if right, ok := y.(*starlark.Set); ok && setOperators[op] != nil {
			return t.must(setOperators[op](t, left, right))
		}
	case *starlark.Dict:
		if right, ok := y.(*starlark.Dict); ok && op == syntax.PIPE {
			union := t.newDict()
			t.push(union)
			t.check(t.putAll(union, left))
			return t.must(union, t.putAll(union, right))
		}
	case starlark.String, starlark.Bytes, *starlark.List, starlark.Tuple:
		t.chargeSequenceOperator(op, x, y)
	default:
		if op == syntax.STAR {
			t.chargeRepeat(y, x)
		}
		t.chargeArithmetic(op, x, y)
	}
	return t.must(starlark.Binary(op, x, y))
}

func (t *Thread) chargeSequenceOperator(op syntax.Token, x, y starlark.Value) {
	format, isString := x.(starlark.String)
	switch {
	case op == syntax.PLUS && x.Type() == y.Type():
		t.chargeSequence(x, int64(starlark.Len(x))+int64(starlark.Len(y)))
	case op == syntax.STAR:
		t.chargeRepeat(x, y)
	case op == syntax.PERCENT && isString:
		t.chargeInterpolation(string(format), y)
	}
}

func (t *Thread) chargeRepeat(sequence, count starlark.Value) {
	if n, ok := smallInt(count); ok {
		t.chargeSequence(sequence, times(starlark.Len(sequence), n))
	}
}

// chargeSequence charges for a new sequence of the same type as another.
func (t *Thread) chargeSequence(like starlark.Value, length int64) {
	switch like.(type) {
	case starlark.String, starlark.Bytes:
		t.allocateText(length)
	case *starlark.List, starlark.Tuple:
		t.allocateSlots(length)
	}
}

// inPlace returns the new value of x after x op= y. A list or a dict is changed itself.
func (t *Thread) inPlace(op syntax.Token, x, y starlark.Value) starlark.Value {
	if result := t.smallArithmetic(op, x, y); result != nil {
		return result
	}
	switch left := x.(type) {
	case *starlark.List:
		if right, ok := y.(starlark.Iterable); ok && op == syntax.PLUS {
			list := insideList(left)
			t.check(changeable("apply += to", "list", list.frozen, list.itercount))
			t.extend(left, right)
			return x
		}
	case *starlark.Dict:
		if right, ok := y.(*starlark.Dict); ok && op == syntax.PIPE {
			table := insideDict(left)
			t.check(changeable("apply |= to", "hash table", table.frozen, table.itercount))
			return t.must(x, t.putAll(left, right))
		}
	}
	return t.binary(op, x, y)
}

// changeable fails, in the library's words, for something that must not change now.
func changeable(verb, kind string, frozen bool, iterators uint32) error {
	switch {
	case frozen:
		return fmt.Errorf("cannot %s frozen %s", verb, kind)
	case iterators > 0:
		return fmt.Errorf("cannot %s %s during iteration", verb, kind)
	}
	return nil
}

// contains reports whether x is in all.
func (t *Thread) contains(all, x starlark.Value) (bool, error) {
	switch all := all.(type) {
	case *starlark.List:
		at, err := t.find(insideList(all).elems, x)
		return at >= 0, err
	case starlark.Tuple:
		at, err := t.find(all, x)
		return at >= 0, err
	case *starlark.Dict:
		_, found, _ := t.get(all, x) // What cannot be a key is in no dict.
		return found, nil
	case *starlark.Set:
		return t.has(all, x)
	case starlark.String:
		if part, ok := x.(starlark.String); ok {
			return t.search(string(all), string(part)) >= 0, nil
		}
	case starlark.Bytes:
		if part, ok := x.(starlark.Bytes); ok {
			return t.search(string(all), string(part)) >= 0, nil
		}
		t.spend(int64(len(all)) / scannedPerUnit)
	default: // A range writes a number that is too large for it into an error, and drops that.
		if words := wordsOf(x); words > 1 {
			t.spend(digitsCost(words))
		}
	}
	found, err := starlark.Binary(syntax.IN, x, all)
	return found == starlark.True, err
}
