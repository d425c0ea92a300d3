package consoleui

import (
	"bytes"
	"encoding/json"
	"slices"

	"example.com/gridgame/framework"
)

// object is a JSON object whose keys are not known beforehand, and keep their order.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

// with returns an object with one more member, unless it has that key already.
func with[T any](o object, key string, value T) object {
	if slices.ContainsFunc(o, func(m member) bool { return m.key == key }) {
		return o
	}
	return append(o, member{key, encoded(value)})
}

// encoded returns a value as JSON. The values here are plain data, which cannot fail.
func encoded[T any](value T) json.RawMessage {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return out.Bytes()
}

func (o object) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(o))
	for i, m := range o {
		members[i] = slices.Concat(encoded(m.key), []byte(":"), m.value)
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

// withLists adds a game's lists of squares, each under its own key.
func withLists(o object, lists []framework.List) object {
	for _, list := range lists {
		items := make([][]json.RawMessage, len(list.Squares))
		for i, at := range list.Squares {
			items[i] = []json.RawMessage{encoded(at.Row + 1), encoded(at.Col + 1)}
			if i < len(list.Values) {
				items[i] = append(items[i], encoded(list.Values[i]))
			}
		}
		o = with(o, list.Key, items)
	}
	return o
}
