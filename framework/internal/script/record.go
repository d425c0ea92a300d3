package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// fields is a script's record: values under names that are fixed when it is made.
type fields struct {
	// names are shared with the record's copies.
	names  []string
	values []starlark.Value
	frozen bool
}

func newRecord(c invocation) (starlark.Value, error) {
	if len(c.args) > 0 {
		return nil, errors.New("record: want a name for each value, as in record(score = 0)")
	}
	r := &fields{}
	for _, pair := range c.named {
		r.names, r.values = append(r.names, string(pair[0].(starlark.String))), append(r.values, pair[1])
	}
	return r, nil
}

// recordOf returns a frozen record.
func recordOf(values starlark.StringDict) *fields {
	r := &fields{names: values.Keys()}
	for _, name := range r.names {
		r.values = append(r.values, values[name])
	}
	r.Freeze()
	return r
}

func (r *fields) Type() string          { return "record" }
func (r *fields) Truth() starlark.Bool  { return true }
func (r *fields) Hash() (uint32, error) { return 0, errors.New("a record cannot be a key") }
func (r *fields) AttrNames() []string   { return slices.Clone(r.names) }

// String leaves out the values, which may hold the record itself.
func (r *fields) String() string { return "record(" + strings.Join(r.names, ", ") + ")" }

func (r *fields) Freeze() {
	if !r.frozen {
		r.frozen = true
		starlark.Tuple(r.values).Freeze()
	}
}

func (r *fields) Attr(name string) (starlark.Value, error) {
	if at := slices.Index(r.names, name); at >= 0 {
		return r.values[at], nil
	}
	return nil, starlark.NoSuchAttrError("the record has no field " + name)
}

func (r *fields) SetField(name string, value starlark.Value) error {
	switch at := slices.Index(r.names, name); {
	case r.frozen:
		return fmt.Errorf("cannot set the field %s of a frozen record", name)
	case at < 0:
		return starlark.NoSuchAttrError("the record has no field " + name + ": want each field named where the record is made")
	default:
		r.values[at] = value
		return nil
	}
}

func (r *fields) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, errors.New("records have no order")
	}
	other := y.(*fields)
	same, err := starlark.EqualDepth(starlark.Tuple(r.values), starlark.Tuple(other.values), depth-1)
	return (same && slices.Equal(r.names, other.names)) == (op == syntax.EQL), err
}
