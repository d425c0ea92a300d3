package interpreter

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// decodesJSON does the library's work itself. The library's strings would keep the whole text in
// memory where no census sees it, and its dicts would be filled with no meter.
func decodesJSON(c invocation) (starlark.Value, error) {
	var text string
	var fallback starlark.Value
	if err := starlark.UnpackArgs(c.callee.Name(), c.args, c.named, "x", &text, "default?", &fallback); err != nil {
		return nil, err
	}
	c.spend(times(len(text), 3*elementCost))
	c.allocatePending(times(len(text), 3)) // The decoder keeps copies.
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	if wrong, ok := errors.AsType[*json.SyntaxError](err); ok {
		if fallback != nil {
			return fallback, nil
		}
		return nil, c.own(fmt.Errorf("line %d: %w", 1+strings.Count(text[:max(wrong.Offset-1, 0)], "\n"), err))
	}
	d := jsonDecoder{Thread: c.Thread, tokens: json.NewDecoder(strings.NewReader(text))}
	d.tokens.UseNumber()
	return d.value(1), nil
}

// jsonDecoder makes values of a text that is known to be JSON.
type jsonDecoder struct {
	*Thread
	tokens *json.Decoder
}

func (d jsonDecoder) next() json.Token {
	const tokenCost = 300
	d.spend(tokenCost)
	token, err := d.tokens.Token()
	d.check(err)
	return token
}

func (d jsonDecoder) value(depth int) starlark.Value {
	if depth > mostJSONDepth {
		d.failf("json.decode: the data nests too deeply: want at most %d levels", mostJSONDepth)
	}
	switch token := d.next().(type) {
	case bool:
		return starlark.Bool(token)
	case string:
		d.allocateText(int64(len(token)))
		return starlark.String(token)
	case json.Number:
		kind := "int"
		if strings.ContainsAny(string(token), ".eE") {
			kind = "float"
		}
		return d.callWith(starlark.Universe[kind], starlark.Tuple{starlark.String(token)}, nil)
	case json.Delim:
		if token == '[' {
			return d.list(depth)
		}
		return d.dict(depth)
	}
	return starlark.None
}

func (d jsonDecoder) list(depth int) starlark.Value {
	d.allocateSlots(0)
	list := starlark.NewList(nil)
	bottom := d.push(list)
	for d.tokens.More() {
		d.check(list.Append(d.value(depth + 1)))
		d.stored()
	}
	d.next()
	d.cut(bottom)
	return list
}

func (d jsonDecoder) dict(depth int) starlark.Value {
	dict := d.newDict()
	bottom := d.push(dict)
	for d.tokens.More() {
		key := d.value(depth)
		d.check(d.put(dict, key, d.value(depth+1)))
	}
	d.next()
	d.cut(bottom)
	return dict
}
