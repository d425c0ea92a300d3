package input

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Delete is the key that a verb names "delete". Backspace means the same.
const Delete Key = "delete"

// Own takes a key that the game itself has a use for, or returns false.
func (g *Gestures) Own(game guard.Game, key Key) (moves Moves, taken bool) {
	if key == "backspace" {
		key = Delete
	}
	char, isChar := key.Char()
	if isChar {
		if m, ok := game.Type(char); ok {
			return Moves{m}, true
		}
		if value, ok := g.typing.ValueFor(char); ok {
			return Moves{framework.Move{Verb: g.typing.Name, At: g.at, Value: value}}, true
		}
	}
	wanted := func(v move.Verb) bool { return names(v, key) }
	if !slices.ContainsFunc(g.verbs, wanted) {
		return nil, false
	}
	if wanted(g.typing) {
		// The key that turned typing to a verb turns it back to the first.
		g.typing = g.verbs.Shaped(framework.Value)[0]
		return nil, true
	}
	if slices.ContainsFunc(g.verbs, func(v move.Verb) bool { return wanted(v) && v.Shape != framework.WholeBoard }) {
		g.steered = g.steered || !g.over
	}
	return g.span(wanted, *cmp.Or(g.anchor, &g.at), g.at), true
}

// names reports whether a key is one of a verb's, in either letter case.
func names(verb move.Verb, key Key) bool {
	return slices.ContainsFunc(verb.Keys, func(name string) bool { return strings.EqualFold(name, string(key)) })
}

// Key takes a key that is neither the game's own nor a command. Space and Enter are a left
// click at the cursor. Where the player cannot tell which square that is, they only show it.
func (g *Gestures) Key(key Key) Moves {
	switch arrow, shifted := strings.CutPrefix(string(key), "shift+"); {
	case key == Space || key == Enter:
		known := g.Always || g.steered || g.over || g.writes() || !g.Aims()
		g.steered = g.steered || !g.over
		if known {
			return g.clicked(framework.LeftClick, *cmp.Or(g.anchor, &g.at), g.at)
		}
	case key == Escape:
		g.Drop()
	case shifted && IsArrow(arrow) && len(g.verbs.Shaped(framework.Stroke)) > 0:
		g.anchor = cmp.Or(g.anchor, new(g.at))
		g.steer(Key(arrow))
	case shifted && IsArrow(arrow):
		g.steer(Key(arrow))
	case g.steer(key):
		g.anchor = nil
	}
	return nil
}

// PadKey is a key that the mouse can press.
type PadKey struct {
	Key Key
	// Verb is the name of the verb that the key stands for, or empty for a value.
	Verb string
	// On is true for the verb that typing goes to.
	On bool
}

// Pad returns the keys that no click on the board stands for.
func (g *Gestures) Pad() (pad []PadKey) {
	for _, value := range g.typing.Values {
		pad = append(pad, PadKey{Key: Typed(value)})
	}
	for _, verb := range g.verbs {
		if verb.OnPad && len(verb.Keys) > 0 {
			pad = append(pad, PadKey{Key: Key(verb.Keys[0]), Verb: verb.Name, On: verb.Name == g.typing.Name})
		}
	}
	return pad
}
