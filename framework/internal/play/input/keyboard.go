package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Delete is the key that a verb names "delete". Backspace means the same.
const Delete Key = "delete"

// Own takes a key that the game itself has a use for, or returns false.
func (h *Hands) Own(game guard.Game, key Key) (moves Moves, taken bool) {
	if key == "backspace" {
		key = Delete
	}
	char, isChar := key.Char()
	if isChar {
		if m, ok := game.Type(char); ok {
			return Moves{m}, true
		}
		if value, ok := h.pen.ValueFor(char); ok {
			return Moves{framework.Move{Verb: h.pen.Name, At: h.at}.WithValue(value)}, true
		}
	}
	if bound := h.bound(key); bound != nil {
		return bound, true
	}
	at := slices.IndexFunc(h.verbs, func(v move.Verb) bool { return isChar && v.Key != 0 && unicode.ToUpper(v.Key) == unicode.ToUpper(char) })
	if at < 0 {
		return nil, false
	}
	verb := h.verbs[at]
	if verb.Name == h.pen.Name {
		verb = h.verbs.Shaped(framework.Value)[0] // The key that took up a pen puts it down.
	}
	h.steered = h.steered || !h.over
	return h.span(func(v move.Verb) bool { return v.Name == verb.Name }, *cmp.Or(h.anchor, &h.at), h.at), true
}

// bound returns the moves of the verbs that name a key.
func (h *Hands) bound(key Key) (moves Moves) {
	for _, verb := range h.verbs {
		switch {
		case !slices.ContainsFunc(verb.Keys, func(name string) bool { return strings.EqualFold(name, string(key)) }):
		case verb.Shape == framework.WholeBoard:
			moves = append(moves, framework.Move{Verb: verb.Name})
		default:
			moves = append(moves, framework.Move{Verb: verb.Name, At: h.at})
		}
	}
	return moves
}

// Key takes a key that is neither the game's own nor a command. Space and Enter are a left
// click at the cursor. Where the player cannot tell which square that is, they only show it.
func (h *Hands) Key(key Key) Moves {
	switch arrow, shifted := strings.CutPrefix(string(key), "shift+"); {
	case key == Space || key == Enter:
		known := h.Always || h.steered || h.over || h.writes() || !h.Aims()
		h.steered = h.steered || !h.over
		if known {
			return h.clicked(framework.LeftClick, *cmp.Or(h.anchor, &h.at), h.at)
		}
	case key == Escape:
		h.Drop()
	case shifted && IsArrow(arrow) && len(h.verbs.Shaped(framework.Stroke)) > 0:
		h.anchor = cmp.Or(h.anchor, new(h.at))
		h.steer(Key(arrow))
	case shifted && IsArrow(arrow):
		h.steer(Key(arrow))
	case h.steer(key):
		h.anchor = nil
	}
	return nil
}

// PadKey is a key that the mouse can press.
type PadKey struct {
	Key Key
	// Verb is the name of the verb that the key stands for, or empty for a value.
	Verb string
	// On is true for the pen that is taken up.
	On bool
}

// Pad returns the keys that no click on the board stands for.
func (h *Hands) Pad() (pad []PadKey) {
	for _, value := range h.pen.Values {
		pad = append(pad, PadKey{Key: Typed(value)})
	}
	for _, verb := range h.verbs {
		switch {
		case verb.Shape == framework.Value && verb.Key != 0:
			pad = append(pad, PadKey{Key: Typed(verb.Key), Verb: verb.Name, On: verb.Name == h.pen.Name})
		case len(verb.Keys) > 0 && verb.Clicks&framework.LeftClick == 0:
			pad = append(pad, PadKey{Key: Key(verb.Keys[0]), Verb: verb.Name})
		}
	}
	return pad
}
