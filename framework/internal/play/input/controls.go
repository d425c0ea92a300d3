package input

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// Controls are the player's changes to a game's clicks and keys.
type Controls struct {
	// Swapped has the left and the right click change places, which is the flag mode.
	Swapped bool
	// NoLeftChord takes the left click from each verb that has the middle one too.
	NoLeftChord bool
	Keys        Bindings
}

// Adjust plays a game's verbs with some controls from now on.
func (h *Hands) Adjust(verbs move.Grammar, c Controls) {
	const left, right, middle = framework.LeftClick, framework.RightClick, framework.MiddleClick
	h.verbs = slices.Clone(verbs)
	for i := range h.verbs {
		verb := &h.verbs[i]
		switch {
		case c.NoLeftChord && verb.Clicks&middle != 0 && hasVerb(verbs, left):
			verb.Clicks &^= left
		case c.Swapped && CanSwap(verbs) && (verb.Clicks == left || verb.Clicks == right):
			verb.Clicks ^= left | right
		}
		if char, isChar := c.Keys[verb.Name].Char(); isChar && verb.Key != 0 {
			verb.Key = char
		} else if c.Keys.Takes(Typed(verb.Key).Folded()) {
			verb.Key = 0
		}
	}
	h.pen = h.verbs.VerbOf(framework.Move{Verb: h.pen.Name})
}

// Verbs returns the game's, as they are played.
func (h *Hands) Verbs() move.Grammar { return h.verbs }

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
