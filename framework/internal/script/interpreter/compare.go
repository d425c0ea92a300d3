package interpreter

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// holds reports whether a comparison is true of two things with a given difference.
func holds(op syntax.Token, difference int64) bool {
	switch op {
	case syntax.EQL:
		return difference == 0
	case syntax.NEQ:
		return difference != 0
	case syntax.LT:
		return difference < 0
	case syntax.LE:
		return difference <= 0
	case syntax.GT:
		return difference > 0
	}
	return difference >= 0
}

// compare is the library's CompareDepth. It charges as it goes, since a comparison of large data
// may end at once or never.
func (t *Thread) compare(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	t.spend(compareCost)
	if depth < 1 {
		return starlark.CompareDepth(op, x, y, depth)
	}
	equality := op == syntax.EQL || op == syntax.NEQ
	switch x := x.(type) {
	case starlark.String:
		if y, ok := y.(starlark.String); ok {
			return holds(op, t.compareTexts(string(x), string(y))), nil
		}
	case starlark.Tuple:
		if y, ok := y.(starlark.Tuple); ok {
			return t.compareSequences(op, x, y, depth)
		}
	case *starlark.List:
		if y, ok := y.(*starlark.List); ok {
			return t.compareSequences(op, insideList(x).elems, insideList(y).elems, depth)
		}
	case *starlark.Set:
		if y, ok := y.(*starlark.Set); ok {
			return t.compareSets(op, x, y)
		}
	case *starlark.Dict:
		if y, ok := y.(*starlark.Dict); ok && equality {
			equal, err := t.equalDicts(x, y, depth)
			return equal == (op == syntax.EQL), err
		}
	case *Record:
		if y, ok := y.(*Record); ok && equality {
			equal, err := t.equalRecords(x, y, depth)
			return equal == (op == syntax.EQL), err
		}
	}
	return t.compareOthers(op, x, y, depth)
}

// compareOthers compares values that have no parts, or differ in type.
func (t *Thread) compareOthers(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	a, xIsSmall := smallInt(x)
	b, yIsSmall := smallInt(y)
	if xIsSmall && yIsSmall {
		return holds(op, a-b), nil
	}
	_, xIsFloat := x.(starlark.Float)
	_, yIsFloat := y.(starlark.Float)
	words := wordsOf(x) + wordsOf(y)
	if words > 0 && (xIsFloat || yIsFloat) {
		t.spend(6 * objectCost) // The library makes fractions of both.
	}
	t.spend(words*copyCost + int64(min(lengthOfText(x), lengthOfText(y)))/scannedPerUnit)
	return starlark.CompareDepth(op, x, y, depth)
}

func (t *Thread) compareTexts(x, y string) int64 {
	const stride = 1024
	for len(x) > stride && len(y) > stride && x[:stride] == y[:stride] {
		t.spend(stride / scannedPerUnit)
		x, y = x[stride:], y[stride:]
	}
	return int64(strings.Compare(x, y))
}

func (t *Thread) compareSequences(op syntax.Token, x, y []starlark.Value, depth int) (bool, error) {
	equality := op == syntax.EQL || op == syntax.NEQ
	if equality && len(x) != len(y) {
		return op == syntax.NEQ, nil
	}
	for i := range min(len(x), len(y)) {
		switch equal, err := t.compare(syntax.EQL, x[i], y[i], depth-1); {
		case err != nil:
			return false, err
		case equal:
		case equality:
			return op == syntax.NEQ, nil
		default:
			return t.compare(op, x[i], y[i], depth-1)
		}
	}
	return holds(op, int64(len(x)-len(y))), nil
}

func (t *Thread) compareSets(op syntax.Token, x, y *starlark.Set) (bool, error) {
	if op == syntax.NEQ {
		equal, err := t.compareSets(syntax.EQL, x, y)
		return !equal, err
	}
	if !holds(op, int64(x.Len()-y.Len())) {
		return false, nil
	}
	if op == syntax.GT || op == syntax.GE {
		return t.hasAll(x, y)
	}
	return t.hasAll(y, x)
}

func (t *Thread) equalDicts(x, y *starlark.Dict, depth int) (bool, error) {
	if x.Len() != y.Len() {
		return false, nil
	}
	for entry := insideDict(x).head; entry != nil; entry = entry.next {
		other, found, _ := t.get(y, entry.key)
		if !found {
			return false, nil
		}
		if equal, err := t.compare(syntax.EQL, entry.value, other, depth-1); err != nil || !equal {
			return false, err
		}
	}
	return true, nil
}

func (t *Thread) equalRecords(x, y *Record, depth int) (bool, error) {
	if equal, err := t.compare(syntax.EQL, x.values, y.values, depth-1); err != nil || !equal {
		return false, err
	}
	return t.compareSequences(syntax.EQL, x.names, y.names, starlark.CompareLimit)
}

// find returns the place of the first element that equals x, or -1.
func (t *Thread) find(all []starlark.Value, x starlark.Value) (int, error) {
	if text, ok := x.(starlark.String); ok && len(text) <= scannedPerUnit {
		at := slices.IndexFunc(all, func(element starlark.Value) bool {
			other, ok := element.(starlark.String)
			return ok && other == text
		})
		t.spend(3 * passed(at, len(all)))
		return at, nil
	}
	for i, element := range all {
		if equal, err := t.compare(syntax.EQL, element, x, starlark.CompareLimit); err != nil || equal {
			return i, err
		}
	}
	return -1, nil
}

// passed returns how many of some places a search went past, given what it found or -1.
func passed(found, length int) int64 {
	if found < 0 {
		return int64(length)
	}
	return int64(found)
}
