package interpreter

import (
	"math"
	"math/bits"
	"strings"

	starlarkjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// mostJSONDepth is how deeply JSON may nest, which is as deeply as a game's state may.
const mostJSONDepth = mostCopied

// JSON returns Starlark's module json, with a meter on each function.
func JSON() starlark.Value {
	library := starlarkjson.Module.Members
	encode, indent := metered(library["encode"], encodesJSON), metered(library["indent"], indentsJSON)
	encodesIndented := func(c invocation) (starlark.Value, error) {
		encoded := c.callWith(encode, c.args, nil)
		return c.callWith(indent, starlark.Tuple{encoded}, c.named), nil
	}
	return &starlarkstruct.Module{Name: "json", Members: starlark.StringDict{
		"encode": encode, "indent": indent,
		"encode_indent": metered(library["encode_indent"], encodesIndented), "decode": metered(library["decode"], decodesJSON),
	}}
}

func encodesJSON(c invocation) (starlark.Value, error) {
	d := draft{Thread: c.Thread}
	d.json(c.arg(0))
	c.allocateText(3 * d.length) // The library's buffer doubles as it grows, and is then copied.
	return c.run()
}

// json adds a value as JSON. It refuses whatever the library would, since that library's message
// repeats the way to the fault at every level, and may be far longer than the data.
func (d *draft) json(v starlark.Value) {
	d.spend(objectCost + int64(d.depth))
	d.depth++
	if d.depth > mostJSONDepth {
		d.failf("json.encode: the data nests too deeply, or holds itself: want at most %d levels", mostJSONDepth)
	}
	switch v := v.(type) {
	case starlark.NoneType, starlark.Bool, starlark.Int:
		d.quoted(v)
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			d.failf("json.encode: cannot encode non-finite float %s", v)
		}
		d.quoted(v)
	case starlark.String:
		d.jsonText(string(v))
	case *starlark.Dict:
		for key, value := range v.Entries() {
			d.jsonField(key, value, v.Len())
		}
	case *Record:
		for i, name := range v.names {
			d.spend(int64(len(v.names))) // The library looks each up by its name.
			d.jsonField(name, v.values[i], len(v.names))
		}
	case starlark.Iterable:
		for element := range starlark.Elements(v) {
			d.json(element)
		}
	default:
		d.failf("json.encode: cannot encode %s as JSON", v.Type())
	}
	d.add(2)
	d.depth--
}

// jsonField adds one of so many fields of an object, which the library sorts.
func (d *draft) jsonField(key, value starlark.Value, fields int) {
	name, ok := key.(starlark.String)
	if !ok {
		d.failf("json.encode: dict has %s key, want string", key.Type())
	}
	d.spend(times(bits.Len(uint(fields)), 2*compareCost+len(name)/scannedPerUnit))
	d.add(slotSize)
	d.jsonText(string(name))
	d.json(value)
}

func (d *draft) jsonText(text string) {
	const escape = len(`\u0000`)
	d.spend(times(len(text), 2*copyCost))
	length := len(text) + 2
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || strings.IndexByte(`"\<>&`, c) >= 0 {
			length += escape - 1
		}
	}
	d.add(int64(length))
}

// indentsJSON charges for a new line at every bracket and comma.
func indentsJSON(c invocation) (starlark.Value, error) {
	margins := map[starlark.Value]int{starlark.String("indent"): 1}
	for _, pair := range c.named {
		margins[pair[0]] = lengthOfText(pair[1])
	}
	prefix, indent := margins[starlark.String("prefix")], margins[starlark.String("indent")]
	text := c.textArg(0)
	c.spend(times(len(text), 2*elementCost))
	d := draft{Thread: c.Thread, length: 2 * int64(len(text))}
	for i, quoted := 0, false; i < len(text); i++ {
		switch char := text[i]; {
		case char == '"':
			quoted = !quoted
		case quoted && char == '\\':
			i++
		case quoted:
		case char == '[' || char == '{':
			d.depth++
			d.add(int64(prefix) + times(d.depth, max(indent, 1)))
		case char == ']' || char == '}':
			d.depth--
			fallthrough
		case char == ',':
			d.add(int64(prefix) + times(d.depth, max(indent, 1)))
		}
	}
	c.spend(d.length * copyCost)
	c.allocateText(3 * d.length)
	return c.run()
}
