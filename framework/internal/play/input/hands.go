package input

import (
	"slices"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// Moves are what one gesture may mean. The first that changes something is played.
type Moves []framework.Move

// Hands are the player's mouse and keyboard on the board.
type Hands struct {
	Cursor
	verbs []framework.Verb
	mouse mouse
	// over is true while the pointer is on a square, which is pointed.
	over    bool
	pointed framework.Point
}

// NewHands returns hands that play a plugin's verbs.
func NewHands(p framework.Plugin) *Hands { return &Hands{verbs: p.Verbs} }

// Begin puts the cursor on a square of a new board, unless the pointer is in charge of it.
func (h *Hands) Begin(game guard.Game, at framework.Point) {
	h.rows, h.cols = game.Size()
	if h.over && !h.steered {
		at = h.pointed
	}
	h.Place(at)
}

// Point follows the pointer, which is over a square or else off the board.
func (h *Hands) Point(at framework.Point, over bool) {
	if over && (!h.over || at != h.pointed) {
		h.Place(at)
		h.steered = false
	}
	h.pointed, h.over = at, over
}

// LetGo cancels a click whose release will not be seen.
func (h *Hands) LetGo() { h.mouse = mouse{} }

// Down takes the press of a mouse button. A click must begin on the board.
func (h *Hands) Down(button framework.Click) Moves {
	if !h.over {
		return nil
	}
	h.Place(h.pointed)
	h.steered = false
	return h.clicked(h.mouse.down(button), h.pointed)
}

// Up takes the release of a mouse button, or of all for 0. A click must end on the board.
func (h *Hands) Up(button framework.Click) Moves {
	click := h.mouse.up(button)
	if !h.over {
		return nil
	}
	return h.clicked(click, h.pointed)
}

func (h *Hands) clicked(click framework.Click, at framework.Point) (moves Moves) {
	for _, verb := range h.verbs {
		if verb.Clicks&click != 0 {
			moves = append(moves, framework.Move{Verb: verb.Name, At: at})
		}
	}
	return moves
}

// Typed returns the moves that a character stands for: the game's own, or a verb's at the
// cursor.
func (h *Hands) Typed(game guard.Game, key Key) Moves {
	char, isChar := key.Char()
	if !isChar {
		return nil
	}
	if m, ok := game.Type(char); ok {
		return Moves{m}
	}
	for _, verb := range h.verbs {
		if verb.Key != 0 && unicode.ToUpper(verb.Key) == unicode.ToUpper(char) {
			h.steered = h.steered || !h.over
			return Moves{{Verb: verb.Name, At: h.at}}
		}
	}
	return nil
}

// Key takes a key that types no character. Space and Enter are a left click at the
// cursor. Where the player cannot tell which square that is, they only show it.
func (h *Hands) Key(key Key) Moves {
	if key != Space && key != Enter {
		h.steer(key)
		return nil
	}
	known := h.Always || h.steered || h.over
	h.steered = h.steered || !h.over
	if !known {
		return nil
	}
	return h.clicked(framework.LeftClick, h.at)
}

// Touches returns what the hands are doing to each square. A board that is not live
// shows only the cursor.
func (h *Hands) Touches(game guard.Game, live bool) map[framework.Point]scene.Touch {
	touches := map[framework.Point]scene.Touch{}
	if h.Always || h.steered {
		touches[h.at] = scene.Cursor
	}
	touch, reach := scene.Hovered, []framework.Point(nil)
	switch {
	case !live || !game.Contains(h.at):
	case h.over && h.mouse.pending != 0:
		touch, reach = scene.Pressed, reachOf(game, h.clicked(h.mouse.pending, h.at))
	case h.over || h.Always || h.steered:
		// A group lights up only from inside: a chord's reach does not.
		if group := reachOf(game, h.clicked(framework.LeftClick, h.at)); slices.Contains(group, h.at) {
			reach = group
		}
	}
	for _, at := range reach {
		touches[at] |= touch
	}
	return touches
}

func reachOf(game guard.Game, moves Moves) []framework.Point {
	for _, m := range moves {
		if reach := game.Reach(m); len(reach) > 0 {
			return reach
		}
	}
	return nil
}
