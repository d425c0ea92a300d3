package input

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/move"
)

// Point follows the pointer, which is over a square or else off the board.
func (h *Hands) Point(at framework.Point, over bool) {
	if over && (!h.over || at != h.pointed) && !h.writes() {
		h.Place(at)
		h.steered, h.anchor = false, nil
	}
	h.over = over
	if over {
		h.pointed = at
	}
}

// LetGo cancels a click whose release will not be seen.
func (h *Hands) LetGo() { h.mouse, h.grabbed = mouse{}, nil }

// Leave takes the pointer's going off the front end, which then may not see a release. A drag
// that overshoots the board ends where it left it.
func (h *Hands) Leave() (moves Moves) {
	h.over = false
	if h.grabbed != nil {
		moves = h.Up(0)
	}
	h.LetGo()
	return moves
}

// drags reports whether a button makes a move by dragging.
func (h *Hands) drags(button framework.Click) bool {
	return slices.ContainsFunc(h.verbs, func(v move.Verb) bool {
		return v.Clicks&button != 0 && (v.Shape == framework.Pair || v.Shape == framework.Stroke) ||
			button == framework.LeftClick && v.Shape == framework.WholeBoard && slices.ContainsFunc(v.Keys, IsArrow)
	})
}

// Down takes the press of a mouse button. A click must begin on the board.
func (h *Hands) Down(button framework.Click) Moves {
	if !h.over {
		return nil
	}
	h.Place(h.pointed)
	h.steered, h.grabbed = false, nil
	click := h.mouse.down(button)
	if h.mouse.held == button && h.drags(button) {
		h.mouse.pending, h.grabbed = button, new(h.pointed)
		return nil
	}
	if click == 0 {
		return nil
	}
	return h.clicked(click, h.pointed, h.pointed)
}

// Up takes the release of a mouse button, or of all for 0. A click must end on the board.
func (h *Hands) Up(button framework.Click) Moves {
	click, from := h.mouse.up(button), cmp.Or(h.grabbed, &h.pointed)
	h.grabbed = nil
	if click == 0 || !h.over && *from == h.pointed {
		return nil
	}
	moves := h.clicked(click, *from, h.pointed)
	if click == framework.LeftClick && *from != h.pointed {
		moves = append(moves, h.bound(arrowFrom(*from, h.pointed))...)
	}
	return moves
}

// IsArrow reports whether a key is one of the four arrows.
func IsArrow(key string) bool { return slices.Contains([]string{"left", "right", "up", "down"}, key) }

// arrowFrom returns the arrow key that a swipe stands for.
func arrowFrom(from, to framework.Point) Key {
	switch end := (move.Verb{}).Snap(from, to); {
	case end.Col < from.Col:
		return "left"
	case end.Col > from.Col:
		return "right"
	case end.Row < from.Row:
		return "up"
	}
	return "down"
}
