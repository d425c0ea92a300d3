package script

import (
	"cmp"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework/internal/script/interpreter"
)

// longestShown is how many characters of a value a failed test shows.
const longestShown = 80

// compare returns how a value differs from what a test wants, or nil. It shows short values whole,
// and long ones where they first differ.
func (c invocation) compare(what string, got, wanted starlark.Value) error {
	if equal, err := c.thread.Equal(got, wanted); equal || err != nil {
		return err
	}
	shown, gotErr := c.thread.Show(got)
	wish, wishErr := c.thread.Show(wanted)
	if err := cmp.Or(gotErr, wishErr); err != nil {
		return err
	}
	if max(len(shown), len(wish)) > longestShown || shown == wish { // A record shows only the names of its fields.
		if err := c.compareEntries(what, got, wanted); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s is %s, want %s", what, excerpt(shown, wish), excerpt(wish, shown))
}

// compareEntries returns the first difference within two lists, tuples, dicts or records, or else nil.
func (c invocation) compareEntries(what string, got, wanted starlark.Value) error {
	if got.Type() != wanted.Type() {
		return nil
	}
	switch got := got.(type) {
	case *starlark.List, starlark.Tuple:
		return c.compareLists(what, got.(starlark.Indexable), wanted.(starlark.Indexable))
	case *starlark.Dict:
		return c.compareDicts(what, got, wanted.(*starlark.Dict))
	case *interpreter.Record:
		return c.compareRecords(what, got, wanted.(*interpreter.Record))
	}
	return nil
}

func (c invocation) compareLists(what string, got, wanted starlark.Indexable) error {
	for i := range min(got.Len(), wanted.Len()) {
		if err := c.compare(fmt.Sprintf("%s[%d]", what, i), got.Index(i), wanted.Index(i)); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s has %d entries, want %d", what, got.Len(), wanted.Len())
}

func (c invocation) compareDicts(what string, got, wanted *starlark.Dict) error {
	for key, wish := range wanted.Entries() {
		name, err := c.thread.Show(key)
		if err != nil {
			return err
		}
		name = excerpt(name, "")
		value, found, _ := got.Get(key) // It is a key of a dict.
		if !found {
			return fmt.Errorf("%s lacks the key %s", what, name)
		}
		if err := c.compare(what+"["+name+"]", value, wish); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s has %d entries, want %d", what, got.Len(), wanted.Len())
}

func (c invocation) compareRecords(what string, got, wanted *interpreter.Record) error {
	if !slices.Equal(got.AttrNames(), wanted.AttrNames()) {
		return nil
	}
	for _, name := range wanted.AttrNames() {
		value, _ := got.Attr(name) // Both have the field.
		wish, _ := wanted.Attr(name)
		if err := c.compare(what+"."+name, value, wish); err != nil {
			return err
		}
	}
	return nil
}

// excerpt returns a short text whole, and of a long one the part where it first differs from another.
func excerpt(shown, other string) string {
	own, others := []rune(shown), []rune(other)
	same := 0
	for same < min(len(own), len(others)) && own[same] == others[same] {
		same++
	}
	if len(own) > longestShown && same > longestShown/2 {
		own = append([]rune("…"), own[same-longestShown/4:]...)
	}
	if len(own) > longestShown {
		return string(own[:longestShown]) + "…"
	}
	return string(own)
}
