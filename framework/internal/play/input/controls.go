package input

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// Controls are the player's changes to a game's clicks and keys.
type Controls struct {
	// Swapped has the left and the right click change places.
	Swapped bool
	// NoLeftClick names the verbs that the player has taken the left click from.
	NoLeftClick []string
	Keys        Bindings
}

// Adjust plays a game's verbs with some controls from now on.
func (g *Gestures) Adjust(verbs move.Grammar, c Controls) {
	const left, right = framework.LeftClick, framework.RightClick
	g.verbs = slices.Clone(verbs)
	for i := range g.verbs {
		verb := &g.verbs[i]
		switch {
		case slices.Contains(c.NoLeftClick, verb.Name):
			verb.Clicks &^= left
		case c.Swapped && CanSwap(verbs) && (verb.Clicks == left || verb.Clicks == right):
			verb.Clicks ^= left | right
		}
		verb.Keys = c.Keys.keysOf(*verb)
	}
	g.typing = g.verbs.Named(g.typing.Name)
}

// keysOf returns the keys of a verb, with the player's choice in place of the first.
func (b Bindings) keysOf(verb move.Verb) []string {
	keys := slices.Clone(verb.Keys)
	if _, isChar := b[verb.Name].Char(); isChar && CanRebind(verb) {
		keys[0] = string(b[verb.Name])
		return keys
	}
	return slices.DeleteFunc(keys, func(key string) bool { return b.Takes(Key(key).Folded()) })
}

// CanRebind reports whether the player may choose another key for a verb.
func CanRebind(verb move.Verb) bool {
	return len(verb.Keys) > 0 && utf8.RuneCountInString(verb.Keys[0]) == 1
}

// Verbs returns the game's, as they are played.
func (g *Gestures) Verbs() move.Grammar { return g.verbs }

// CanSwap reports whether a game has a verb for the left click alone, and one for the right.
func CanSwap(verbs move.Grammar) bool {
	return hasVerb(verbs, framework.LeftClick) && hasVerb(verbs, framework.RightClick)
}

func hasVerb(verbs move.Grammar, clicks framework.Click) bool {
	return slices.ContainsFunc(verbs, func(v move.Verb) bool { return v.Clicks == clicks && v.Shape != framework.Value })
}

// Bindings holds the keys that the player has chosen, by the name of a command or a verb.
type Bindings map[string]Key

// NoBindings is how a setting spells none.
const NoBindings = "usual"

// ParseBindings reads such as "undo=ctrl+j mark=d".
func ParseBindings(typed string) (Bindings, error) {
	b := Bindings{}
	for pair := range strings.FieldsSeq(strings.ToLower(typed)) {
		if pair == NoBindings {
			continue
		}
		name, spelled, _ := strings.Cut(pair, "=")
		key, err := ParseKey(spelled)
		if err != nil {
			return nil, err
		}
		b.Bind(name, key)
	}
	return b, nil
}

// Bind gives a key to a name, and takes it from any other.
func (b Bindings) Bind(name string, key Key) {
	maps.DeleteFunc(b, func(_ string, held Key) bool { return held == key })
	b[name] = key
}

// Takes reports whether a key has been given to anything.
func (b Bindings) Takes(key Key) bool { return slices.Contains(slices.Collect(maps.Values(b)), key) }

// String undoes ParseBindings.
func (b Bindings) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(b)) {
		pairs = append(pairs, name+"="+string(b[name]))
	}
	return cmp.Or(strings.Join(pairs, " "), NoBindings)
}

var bindable = regexp.MustCompile(`^(?:[\pL\pN\pP\pS]|f[1-9]|f1[0-2]|(?:ctrl\+(?:shift\+)?|alt\+)[a-z0-9])$`)

// ParseKey reads a key that every front end can tell, and that does not steer the cursor.
func ParseKey(typed string) (Key, error) {
	key := Key(strings.Join(strings.Fields(typed), "")).Folded()
	if !bindable.MatchString(string(key)) {
		return "", messages.New("keys.bad").Quote("Typed", typed)
	}
	return key, nil
}
