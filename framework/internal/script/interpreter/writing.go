package interpreter

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// draft finds how long the text of some values will be, before the library writes it. Data that
// shares its parts can be small, and yet have a text that is longer than any memory.
type draft struct {
	*Thread
	length int64
	// path is the lists and dicts around the value in hand. One that holds itself is cut short.
	path  []starlark.Value
	depth int
}

func (d *draft) add(length int64) {
	d.length += length
	d.checkMemory(d.length)
}

// done charges for the text.
func (d *draft) done() { d.allocateText(d.length) }

// plain adds a value as str writes it.
func (d *draft) plain(v starlark.Value) {
	if text, ok := v.(starlark.String); ok {
		d.add(int64(len(text)))
	} else {
		d.quoted(v)
	}
}

// quoted adds a value as repr writes it.
func (d *draft) quoted(v starlark.Value) {
	d.spend(2 * compareCost)
	d.add(2)
	switch v := v.(type) {
	case starlark.Int:
		d.number(v)
	case starlark.Float:
		d.spend(objectCost)
		d.add(12 + int64(math.Log10(min(max(math.Abs(float64(v)), 1), math.MaxFloat64)))%400)
	case starlark.String:
		d.escaped(string(v))
	case starlark.Bytes:
		d.escaped(string(v))
	case letters:
		d.quoted(v.text)
	case indexedLetters:
		d.quoted(v.text)
	case *Record:
		d.parts(v.names)
	case starlark.Tuple, *starlark.Set:
		d.parts(v.(starlark.Iterable))
	case *starlark.List, *starlark.Dict:
		d.spend(int64(len(d.path)) * copyCost)
		if !slices.Contains(d.path, v) {
			d.path = append(d.path, v)
			d.parts(v.(starlark.Iterable))
			d.path = d.path[:len(d.path)-1]
		}
	default:
		d.add(int64(len(v.String())))
	}
}

func (d *draft) number(n starlark.Int) {
	if small, ok := smallInt(n); ok {
		for ; small != 0; small /= 10 {
			d.length++
			d.spend(copyCost)
		}
		return
	}
	words := wordsOf(n)
	d.spend(digitsCost(words))
	d.add(words * 22)
}

func (d *draft) escaped(text string) {
	d.spend(times(len(text), 2*copyCost))
	length := int64(len(text))
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			length += 3
		}
	}
	d.add(length)
}

func (d *draft) parts(all starlark.Iterable) {
	d.depth++
	if d.depth > mostDepth {
		d.check(errTooDeep)
	}
	// The library copies its path for each part whenever the path's array is full, as it is at some depths.
	copies := int64(len(d.path)) / 4
	if dict, ok := all.(*starlark.Dict); ok {
		for key, v := range dict.Entries() {
			d.spend(objectCost + copies)
			d.quoted(key)
			d.quoted(v)
		}
	} else {
		for element := range starlark.Elements(all) {
			d.spend(objectCost + copies)
			d.quoted(element)
		}
	}
	d.depth--
}

// show returns a value as repr writes it.
func (t *Thread) show(v starlark.Value) string {
	d := draft{Thread: t}
	d.quoted(v)
	d.done()
	return v.String()
}

func writes(c invocation) (starlark.Value, error) {
	d := draft{Thread: c.Thread}
	d.quoted(c.arg(0))
	d.done()
	return c.run()
}

func makesString(c invocation) (starlark.Value, error) {
	switch from := c.arg(0).(type) {
	case starlark.String:
	case starlark.Bytes:
		c.allocateText(c.validLength(string(from)))
	default:
		return writes(c)
	}
	return c.run()
}

func prints(c invocation) (starlark.Value, error) {
	d := draft{Thread: c.Thread}
	for _, arg := range c.args {
		d.plain(arg)
	}
	for _, separator := range c.named {
		d.add(times(len(c.args)-1, lengthOfText(separator[1])))
	}
	d.done()
	return c.run()
}

// chargeInterpolation charges for format % with.
func (t *Thread) chargeInterpolation(format string, with starlark.Value) {
	d := draft{Thread: t, length: int64(len(format))}
	dict, _ := with.(*starlark.Dict)
	args, several := with.(starlark.Tuple)
	if !several {
		args = starlark.Tuple{with}
	}
	for {
		_, format, _ = strings.Cut(format, "%")
		t.spend(2 * objectCost)
		var arg starlark.Value
		switch {
		case format == "":
			d.done()
			return
		case format[0] == '%':
		case format[0] == '(' && dict != nil:
			var key string
			key, format, _ = strings.Cut(format[1:], ")")
			arg, _, _ = t.get(dict, starlark.String(key))
		case len(args) > 0:
			arg, args = args[0], args[1:]
		}
		if arg != nil {
			d.field(arg, strings.HasPrefix(format, "s"))
		}
		format = format[min(1, len(format)):]
	}
}

// field adds a value that fills a gap in a format.
func (d *draft) field(v starlark.Value, plain bool) {
	if plain {
		d.plain(v)
	} else {
		d.quoted(v)
	}
}

func formats(c invocation) (starlark.Value, error) {
	format, next := c.text(), 0
	d := draft{Thread: c.Thread, length: int64(len(format))}
	for format != "" {
		_, format, _ = strings.Cut(format, "{")
		c.spend(objectCost + int64(len(c.named)))
		if format == "" || format[0] == '{' {
			format = strings.TrimPrefix(format, "{")
			continue
		}
		var gap string
		gap, format, _ = strings.Cut(format, "}")
		name, conversion, converted := strings.Cut(gap, "!")
		if !converted {
			name, _, _ = strings.Cut(gap, ":")
		}
		if name == "" {
			name = strconv.Itoa(next)
			next++
		}
		for _, arg := range c.argumentsNamed(name) {
			d.field(arg, !strings.HasPrefix(conversion, "r"))
		}
	}
	d.done()
	return c.run()
}

// argumentsNamed returns the argument that a gap in a format stands for. If that is in any doubt,
// it returns all that are positional.
func (c invocation) argumentsNamed(name string) starlark.Tuple {
	if strings.Trim(name, "0123456789") != "" {
		for _, pair := range c.named {
			if pair[0] == starlark.String(name) {
				return pair[1:]
			}
		}
	} else if at, err := strconv.Atoi(name); err == nil && at < len(c.args) {
		return c.args[at : at+1]
	}
	c.spend(int64(len(c.args)))
	return c.args
}
