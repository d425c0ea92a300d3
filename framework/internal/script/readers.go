package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

func want(what string, got starlark.Value) error {
	shown := got.Type()
	switch got := got.(type) {
	case starlark.String:
		shown = text.Short(starlark.String(shortened(string(got))).String())
	case starlark.Int, starlark.Bool, starlark.NoneType:
		shown = text.Short(got.String())
	}
	return fmt.Errorf("got %s, want %s", shown, what)
}

func asIs(v starlark.Value) (starlark.Value, error) { return v, nil }
func asBool(v starlark.Value) (bool, error)         { return bool(v.Truth()), nil }

func asInt(v starlark.Value) (n int, _ error) {
	if starlark.AsInt(v, &n) != nil {
		return 0, want("a whole number", v)
	}
	return n, nil
}

// What a script hands over is bounded, since a front end lays out all of it, often many times over.
const (
	// These are in bytes. A label is what a square, a header or a counter shows.
	longestLabel = 256
	longestText  = 64 << 10
	longestFile  = 16 << 20
	// mostListed is the length of a list that does not grow with the board, such as the buttons.
	mostListed = 1000
	// maxLength is the length of a stroke, and of the file that a command reads.
	maxLength = 1 << 22
)

func asLabel(v starlark.Value) (string, error) { return textUpTo(longestLabel, v) }
func asText(v starlark.Value) (string, error)  { return textUpTo(longestText, v) }
func asFile(v starlark.Value) (string, error)  { return textUpTo(longestFile, v) }

// textUpTo takes None for no text, and a number for its digits.
func textUpTo(longest int, v starlark.Value) (said string, _ error) {
	switch v := v.(type) {
	case starlark.String:
		said = string(v)
	case starlark.Int:
		said = v.String()
	case starlark.NoneType:
	default:
		return "", want("a string", v)
	}
	if len(said) > longest {
		return "", fmt.Errorf("got a text of %d bytes, want at most %d", len(said), longest)
	}
	return said, nil
}

// few bounds the list or the dict that a reader takes.
func few[T any](read reader[T]) reader[T] {
	return func(v starlark.Value) (none T, _ error) {
		if err := checkFew(v); err != nil {
			return none, err
		}
		return read(v)
	}
}

func checkFew(v starlark.Value) error {
	if all, ok := v.(starlark.Iterable); ok {
		count := 0
		for range starlark.Elements(all) {
			count++
			if count > mostListed {
				return fmt.Errorf("got a %s that is too long, want at most %d entries", v.Type(), mostListed)
			}
		}
	}
	return nil
}

// asChar takes no text for 0.
func asChar(v starlark.Value) (rune, error) {
	switch s, err := asText(v); {
	case err != nil || utf8.RuneCountInString(s) > 1:
		return 0, want("one character", v)
	case s == "":
		return 0, nil
	default:
		return []rune(s)[0], nil
	}
}

func asState(v starlark.Value) (framework.State, error) {
	if name, _ := starlark.AsString(v); vet.IsState(name) {
		return framework.State(name), nil
	}
	return "", want(`"PLAYING", "SOLVED", "FAILED" or another name in capitals`, v)
}

func asPoint(v starlark.Value) (framework.Point, error) {
	// With 32 bits each, no distance between two points overflows.
	if pair, err := few(listOf(starlark.AsInt32))(v); err == nil && len(pair) == 2 {
		return framework.Point{Row: pair[0], Col: pair[1]}, nil
	}
	return framework.Point{}, want("two whole numbers, (row, col)", v)
}

func pointOf(p framework.Point) starlark.Value {
	return starlark.Tuple{starlark.MakeInt(p.Row), starlark.MakeInt(p.Col)}
}

func asFunction(v starlark.Value) (starlark.Callable, error) {
	if f, ok := v.(starlark.Callable); ok {
		return f, nil
	}
	return nil, want("a function", v)
}

// asIterable takes None for an empty list.
func asIterable(v starlark.Value) (starlark.Iterable, error) {
	if all, ok := v.(starlark.Iterable); ok {
		return all, nil
	}
	if v == starlark.None {
		return starlark.Tuple{}, nil
	}
	return nil, want("a list", v)
}

// listOf takes None for an empty list.
func listOf[T any](read reader[T]) reader[[]T] {
	return func(v starlark.Value) (list []T, _ error) {
		all, err := asIterable(v)
		if err != nil {
			return nil, err
		}
		for element := range starlark.Elements(all) {
			value, err := read(element)
			if err != nil {
				return nil, err
			}
			list = append(list, value)
		}
		return list, nil
	}
}

// entry is one of a dict's.
type entry[K, V any] struct {
	key   K
	value V
}

func dictOf[K, V any](readKey reader[K], readValue reader[V]) reader[[]entry[K, V]] {
	return func(v starlark.Value) (entries []entry[K, V], _ error) {
		dict, ok := v.(*starlark.Dict)
		if !ok {
			return nil, want("a dict", v)
		}
		for k, v := range dict.Entries() {
			key, keyErr := readKey(k)
			value, err := readValue(v)
			if err := cmp.Or(keyErr, err); err != nil {
				return nil, err
			}
			entries = append(entries, entry[K, V]{key, value})
		}
		return entries, nil
	}
}

// oneOf reads a name as its place among some, and no name as the first.
func oneOf[T ~uint8](names ...string) reader[T] {
	return func(v starlark.Value) (T, error) {
		name, err := asText(v)
		if at := slices.Index(names, cmp.Or(name, names[0])); at >= 0 && err == nil {
			return T(at), nil
		}
		return 0, want("one of "+strings.Join(names, ", "), v)
	}
}

// someOf reads names with spaces between as a set of bits.
func someOf[T ~uint8](names ...string) reader[T] {
	return func(v starlark.Value) (set T, _ error) {
		chosen, err := asText(v)
		for name := range strings.FieldsSeq(chosen) {
			at := slices.Index(names, name)
			if at < 0 {
				return 0, want("some of "+strings.Join(names, ", ")+", with spaces between", v)
			}
			set |= 1 << at
		}
		return set, err
	}
}

// boxed is a Go value that a built-in made, for the script to hand back.
type boxed[T any] struct {
	kind  string
	value T
	holding
}

// holding is what a built-in made of its arguments, as far as the count of memory goes.
type holding struct {
	bytes int
	// functions may be called later and on any goroutine, so they are frozen with their holder.
	functions []starlark.Value
}

func (h *holding) Holds() (int, []starlark.Value) { return h.bytes, h.functions }
func (h *holding) hold(arguments holding)         { *h = arguments }

func (b *boxed[T]) Type() string          { return b.kind }
func (b *boxed[T]) String() string        { return b.kind + "(…)" }
func (b *boxed[T]) Truth() starlark.Bool  { return true }
func (b *boxed[T]) Hash() (uint32, error) { return 0, fmt.Errorf("a %s cannot be a key", b.kind) }
func (b *boxed[T]) Freeze()               {}

func unboxed[T any](kind string) reader[T] {
	return func(v starlark.Value) (none T, _ error) {
		if b, ok := v.(*boxed[T]); ok {
			return b.value, nil
		}
		return none, want(kind+"(…)", v)
	}
}
