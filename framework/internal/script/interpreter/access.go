package interpreter

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// index returns x[y].
func (t *Thread) index(x, y starlark.Value) starlark.Value {
	switch all := x.(type) {
	case *starlark.List:
		if i, ok := placeIn(all.Len(), y); ok {
			return all.Index(i)
		}
	case *starlark.Dict:
		v, found, err := t.get(all, y)
		t.check(err)
		if !found {
			t.failf("key %s not in dict", t.show(y))
		}
		return v
	case starlark.Indexable:
		if i, ok := placeIn(all.Len(), y); ok {
			if text, isText := x.(starlark.String); isText {
				return oneByte[text[i]]
			}
			if _, isBytes := x.(starlark.Bytes); isBytes {
				return detached(all.Index(i), all.Len())
			}
			return all.Index(i)
		}
	}
	panic(failure{libraryError("x[y]", x, y)})
}

// placeIn returns the place that an index stands for among so many, and whether there is one.
func placeIn(length int, index starlark.Value) (int, bool) {
	i, ok := smallInt(index)
	if i < 0 {
		i += int64(length)
	}
	return int(i), ok && i >= 0 && i < int64(length)
}

// setIndex does x[y] = v.
func (t *Thread) setIndex(x, y, v starlark.Value) {
	switch all := x.(type) {
	case *starlark.List:
		if i, ok := placeIn(all.Len(), y); ok {
			t.check(all.SetIndex(i, v))
			t.stored()
			return
		}
	case *starlark.Dict:
		t.check(t.put(all, y, v))
		return
	}
	t.check(libraryError("x[y] = None", x, y))
}

// field returns x.name.
func (t *Thread) field(x starlark.Value, name string) starlark.Value {
	switch owner := x.(type) {
	case *Record:
		if at := t.findField(owner, name); at >= 0 {
			return owner.values[at]
		}
	case starlark.HasAttrs:
		if v, err := owner.Attr(name); v != nil && err == nil {
			t.chargeAttribute(v)
			return v
		}
	}
	panic(failure{t.fieldError("x."+name, x, name)})
}

// chargeAttribute charges for a method, or for what a Go value has just made as its field.
func (t *Thread) chargeAttribute(v starlark.Value) {
	t.grew(2 * objectSize)
	t.spend(methodCost)
	if list, ok := v.(*starlark.List); ok {
		t.allocateSlots(times(list.Len(), 5))
	}
}

// setField does x.name = v.
func (t *Thread) setField(x starlark.Value, name string, v starlark.Value) {
	if record, ok := x.(*Record); ok && !record.frozen {
		if at := t.findField(record, name); at >= 0 {
			record.values[at] = v
			t.stored()
			return
		}
	}
	t.check(t.fieldError("x."+name+" = None", x, name))
}

// fieldError is libraryError for a field. The library looks through all fields for a better spelling.
func (t *Thread) fieldError(statement string, x starlark.Value, name string) error {
	if record, ok := x.(*Record); ok {
		for _, other := range record.names {
			t.spend(times(len(name), lengthOfText(other)))
		}
	}
	return libraryError(statement, x, starlark.None)
}

// libraryError returns what the library's own interpreter says of a statement on x and y that
// is known to fail.
func libraryError(statement string, x, y starlark.Value) error {
	_, err := starlark.ExecFileOptions(&syntax.FileOptions{}, new(starlark.Thread), "", statement, starlark.StringDict{"x": x, "y": y})
	if err == nil {
		return errors.New("a script cannot do that with a " + x.Type())
	}
	return err
}

// slice returns x[from:to:by].
func (t *Thread) slice(x, from, to, by starlark.Value) starlark.Value {
	all, ok := x.(starlark.Sliceable)
	if !ok {
		t.failf("invalid slice operand %s", x.Type())
	}
	step, length := t.sliceOperand(by, "slice step", 1), all.Len()
	var start, end int
	switch {
	case step > 0:
		start = max(t.sliceEnd(from, "start index", 0, length, length), 0)
		end = max(t.sliceEnd(to, "end index", length, length, length), start)
	case step < 0:
		start = t.sliceEnd(from, "start index", length-1, length, length-1)
		end = max(t.sliceEnd(to, "end index", -1, length, length), -1)
		start = max(start, end)
	default:
		t.failf("zero is not a valid slice step")
	}
	count := int64((end - start) / step)
	switch x.(type) {
	case starlark.String, starlark.Bytes:
		if step == 1 {
			return t.part(all.Slice(start, end, step), length)
		}
		t.allocate(objectSize + count)
		t.spend(objectCost + count*copyCost)
	case *starlark.List, starlark.Tuple:
		t.allocateSlots(count)
		if step != 1 {
			t.spend(count * elementCost * 3 / 2)
		}
	default:
		t.allocateSlots(0)
	}
	part := all.Slice(start, end, step)
	if tuple, shared := part.(starlark.Tuple); shared && step == 1 {
		return append(starlark.Tuple{}, tuple...) // Or it would keep the whole, where no census sees it.
	}
	return part
}

// sliceEnd returns where a slice starts or ends among so many elements, up to a most.
func (t *Thread) sliceEnd(v starlark.Value, what string, fallback, length, most int) int {
	at := t.sliceOperand(v, what, fallback)
	if at < 0 && v != starlark.None {
		at += length
	}
	return min(at, most)
}

func (t *Thread) sliceOperand(v starlark.Value, what string, fallback int) int {
	if v == starlark.None {
		return fallback
	}
	n, err := starlark.AsInt32(v)
	if err != nil {
		t.failf("invalid %s: %w", what, err)
	}
	return n
}

func (t *Thread) findField(r *Record, name string) int {
	at := r.placeOf(name)
	t.spend(int64(at))
	return at
}
