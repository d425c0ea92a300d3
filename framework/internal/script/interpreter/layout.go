package interpreter

import (
	"errors"
	"math/big"
	"reflect"
	"sync"
	"unsafe"

	"go.starlark.net/starlark"
)

// This file alone knows how the library lays out its values. Its methods do not tell how much room
// a list keeps, how long a number is or how many keys of a table collide, and they freeze by a
// recursion without bounds.

type listLayout struct {
	elems     []starlark.Value
	frozen    bool
	itercount uint32
}

// tableLayout is that of a dict and of a set.
type tableLayout struct {
	table     []bucketLayout
	bucket0   [1]bucketLayout
	len       uint32
	itercount uint32
	head      *entryLayout
	tailLink  **entryLayout
	frozen    bool
}

type bucketLayout struct {
	entries [8]entryLayout
	next    *bucketLayout
}

type entryLayout struct {
	hash       uint32
	key, value starlark.Value
	next       *entryLayout
	prevLink   **entryLayout
}

const (
	tableSize  = int64(unsafe.Sizeof(tableLayout{}))
	bucketSize = int64(unsafe.Sizeof(bucketLayout{}))
)

func insideList(l *starlark.List) *listLayout  { return (*listLayout)(unsafe.Pointer(l)) }
func insideDict(d *starlark.Dict) *tableLayout { return (*tableLayout)(unsafe.Pointer(d)) }
func insideSet(s *starlark.Set) *tableLayout   { return (*tableLayout)(unsafe.Pointer(s)) }

// chainOf returns the first of the buckets where a hash belongs, and the hash as it is stored.
func (table *tableLayout) chainOf(hash uint32) (*bucketLayout, uint32) {
	hash = max(hash, 1)
	return &table.table[hash&uint32(len(table.table)-1)], hash
}

// pointerIn returns the pointer that a number consists of, or ends with.
func pointerIn(n starlark.Int) unsafe.Pointer {
	inside := reflect.ValueOf(n)
	for inside.Kind() == reflect.Struct {
		inside = inside.Field(inside.NumField() - 1)
	}
	return inside.UnsafePointer()
}

// insideLarge returns a number of more than 32 bits, without the copy that the library would make.
func insideLarge(n starlark.Int) *big.Int { return (*big.Int)(pointerIn(n)) }

// addressOf tells a value apart from an equal one that takes memory of its own. It returns 0
// where there is no telling.
func addressOf(v starlark.Value) uintptr {
	if n, ok := v.(starlark.Int); ok {
		return uintptr(pointerIn(n))
	}
	switch inside := reflect.ValueOf(v); inside.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.String:
		return inside.Pointer()
	}
	return 0
}

// smallIntSize is what a small number takes beside its slot. That is nothing, unless the address
// space is capped so low that the library cannot reserve the part in which it encodes them.
var smallIntSize = func() int64 {
	if one, other := starlark.MakeInt(1), starlark.MakeInt(1); one != other {
		return numberSize
	}
	return 0
}()

// checkLayout fails in a program that was built with a version of the library that differs.
var checkLayout = sync.OnceValue(func() error {
	table, met := reflect.TypeFor[tableLayout](), map[reflect.Type]bool{}
	if !laidOutAlike(reflect.TypeFor[listLayout](), reflect.TypeFor[starlark.List](), met) ||
		!laidOutAlike(table, reflect.TypeFor[starlark.Dict]().Field(0).Type, met) ||
		!laidOutAlike(table, reflect.TypeFor[starlark.Set]().Field(0).Type, met) ||
		insideLarge(starlark.MakeInt(1).Lsh(100)).BitLen() != 101 {
		return errors.New("this program was built with a version of go.starlark.net that GridGame does not know")
	}
	return nil
})

func laidOutAlike(ours, theirs reflect.Type, met map[reflect.Type]bool) bool {
	switch {
	case ours == theirs || met[theirs]:
		return true
	case ours.Kind() != theirs.Kind():
		return false
	case ours.Kind() == reflect.Pointer, ours.Kind() == reflect.Slice, ours.Kind() == reflect.Array:
		return ours.Size() == theirs.Size() && laidOutAlike(ours.Elem(), theirs.Elem(), met)
	case ours.Kind() != reflect.Struct:
		return false
	}
	met[theirs] = true
	for field := range ours.Fields() {
		other, found := theirs.FieldByName(field.Name)
		if !found || other.Offset != field.Offset || !laidOutAlike(field.Type, other.Type, met) {
			return false
		}
	}
	return true
}
