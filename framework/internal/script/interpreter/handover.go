package interpreter

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// handedDepth is as deep as Go code reads into a script's value: two lists of lists of labels.
const handedDepth = 3

// Hand charges for turning values of a script's into Go's, and returns about how many bytes
// those will take. A part that is held twice is counted twice, as it will be read twice. The
// bytes count as those of [Thread.Allocate] do.
func (t *Thread) Hand(values ...starlark.Value) (_ int, err error) {
	defer t.catch(t.mark(), &err)
	d := draft{Thread: t}
	for _, v := range values {
		d.handed(v, handedDepth)
	}
	t.allocatePending(d.length)
	return int(d.length), nil
}

func (d *draft) handed(v starlark.Value, depth int) {
	d.spend(2 * compareCost)
	d.add(objectSize)
	switch v := v.(type) {
	case starlark.Int:
		d.number(v)
	case starlark.String, starlark.Bytes:
		d.add(int64(lengthOfText(v)))
		d.spend(int64(lengthOfText(v)))
	case Holder:
		bytes, _ := v.Holds()
		d.add(int64(bytes))
	case *starlark.Dict:
		for entry := insideDict(v).head; entry != nil && depth > 0; entry = entry.next {
			d.handed(entry.key, depth-1)
			d.handed(entry.value, depth-1)
		}
	case starlark.Iterable:
		if depth > 0 {
			for element := range starlark.Elements(v) {
				d.handed(element, depth-1)
			}
		}
	}
}

// List returns the elements of a value in a slice of its own, and charges for that.
func (t *Thread) List(all starlark.Iterable) (_ []starlark.Value, err error) {
	defer t.catch(t.mark(), &err)
	list := starlark.NewList(nil)
	t.extend(list, all)
	return insideList(list).elems, nil
}

// Sum adds up the elements of a value, from 0.
func (t *Thread) Sum(all starlark.Iterable) (_ starlark.Value, err error) {
	defer t.catch(t.mark(), &err)
	var total starlark.Value = starlark.MakeInt(0)
	turn := operatorCost + elementCost + madeCost(all)
	for term := range starlark.Elements(all) {
		t.spend(turn)
		total = t.inPlace(syntax.PLUS, total, term)
	}
	return total, nil
}

// Equal reports whether two values are equal, as == does.
func (t *Thread) Equal(x, y starlark.Value) (_ bool, err error) {
	defer t.catch(t.mark(), &err)
	return t.compare(syntax.EQL, x, y, starlark.CompareLimit)
}

// Show returns a value as repr writes it.
func (t *Thread) Show(v starlark.Value) (_ string, err error) {
	defer t.catch(t.mark(), &err)
	return t.show(v), nil
}
