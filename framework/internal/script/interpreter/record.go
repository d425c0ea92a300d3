package interpreter

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Record holds values under names that are fixed when it is made.
type Record struct {
	// names are strings, and are shared with the record's copies.
	names, values starlark.Tuple
	frozen        bool
}

// NewRecord makes a record of pairs of a name and a value.
func NewRecord(pairs []starlark.Tuple) *Record {
	r := &Record{names: make(starlark.Tuple, len(pairs)), values: make(starlark.Tuple, len(pairs))}
	for i, pair := range pairs {
		r.names[i], r.values[i] = pair[0], pair[1]
	}
	return r
}

// Type returns "record".
func (r *Record) Type() string { return "record" }

// String leaves out the values, which may hold the record itself.
func (r *Record) String() string { return "record(" + strings.Join(r.AttrNames(), ", ") + ")" }

// Truth returns true.
func (r *Record) Truth() starlark.Bool { return true }

// Hash fails, since a record can change.
func (r *Record) Hash() (uint32, error) { return 0, errors.New("a record cannot be a key") }

// Freeze freezes the record and all that it holds.
func (r *Record) Freeze() { (&census{freezes: true}).count(starlark.Tuple{r}) }

// AttrNames returns the names of the fields.
func (r *Record) AttrNames() []string {
	names := make([]string, len(r.names))
	for i, name := range r.names {
		names[i] = string(name.(starlark.String))
	}
	return names
}

// placeOf returns -1 if there is no such field.
func (r *Record) placeOf(name string) int {
	return slices.IndexFunc(r.names, func(other starlark.Value) bool { return string(other.(starlark.String)) == name })
}

// Attr returns the value of a field.
func (r *Record) Attr(name string) (starlark.Value, error) {
	if at := r.placeOf(name); at >= 0 {
		return r.values[at], nil
	}
	return nil, starlark.NoSuchAttrError("the record has no field " + name)
}

// SetField changes the value of a field.
func (r *Record) SetField(name string, value starlark.Value) error {
	switch at := r.placeOf(name); {
	case r.frozen:
		return errors.New("cannot set the field " + name + " of a frozen record")
	case at < 0:
		return starlark.NoSuchAttrError("the record has no field " + name + ": want each field named where the record is made")
	default:
		r.values[at] = value
		return nil
	}
}

// CompareSameType is asked only for an order, since a thread tests records for equality itself.
func (r *Record) CompareSameType(syntax.Token, starlark.Value, int) (bool, error) {
	return false, errors.New("records have no order")
}
