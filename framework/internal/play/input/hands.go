package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Moves are what one gesture may mean. The first that changes something is played.
type Moves []framework.Move

// Hands are the player's mouse and keyboard on the board.
type Hands struct {
	Cursor
	verbs move.Grammar
	mouse mouse
	// over is true while the pointer is on a square, which is pointed.
	over    bool
	pointed framework.Point

	// pen is the verb that a typed value goes to, or the zero Verb in a game with none.
	pen move.Verb
	// grabbed is where a drag began, anchor where a stroke by keys did, and chosen the
	// first square of a pair. Each may be nil.
	grabbed, anchor, chosen *framework.Point
}

// NewHands returns hands that play a plugin's verbs.
func NewHands(p framework.Plugin) *Hands {
	h := &Hands{verbs: move.GrammarOf(p)}
	if pens := h.verbs.Shaped(framework.Value); len(pens) > 0 {
		h.pen = pens[0]
	}
	return h
}

// writes reports whether values are typed into squares. The cursor is then a selection: it
// always shows, and stays where it is while the pointer goes to the pad.
func (h *Hands) writes() bool { return h.pen.Name != "" }

// Aims reports whether any move is made on a square. If not, there is no cursor.
func (h *Hands) Aims() bool { return len(h.verbs.Shaped(framework.WholeBoard)) < len(h.verbs) }

// Begin puts the cursor on a square of a new board, unless the pointer is in charge of it.
func (h *Hands) Begin(game guard.Game, at framework.Point) {
	h.rows, h.cols = game.Size()
	if h.over && !h.steered && !h.writes() {
		at = h.pointed
	}
	h.Place(at)
	h.Drop()
}

// Drop lets go of a move in the making.
func (h *Hands) Drop() { h.anchor, h.chosen = nil, nil }

// Sift lets go of a chosen square on which no pair can begin.
func (h *Hands) Sift(game guard.Game) {
	if h.chosen != nil && !slices.ContainsFunc(h.verbs.Shaped(framework.Pair), func(v move.Verb) bool {
		return game.Begins(framework.Move{Verb: v.Name, At: *h.chosen})
	}) {
		h.chosen = nil
	}
}

// clicked returns the moves of a click on a square, or of a key that stands for one.
func (h *Hands) clicked(click framework.Click, from, to framework.Point) Moves {
	return h.span(func(v move.Verb) bool { return v.Clicks&click != 0 }, from, to)
}

// span returns the moves of some verbs from one square to another, which is mostly the
// same. A square alone is the first of a pair or else its second, and stays chosen unless a
// move comes of it.
func (h *Hands) span(wanted func(move.Verb) bool, from, to framework.Point) (moves Moves) {
	first := h.chosen
	h.Drop()
	for _, verb := range h.verbs {
		switch m := (framework.Move{Verb: verb.Name, At: from}); {
		case !wanted(verb):
		case verb.Shape == framework.Value:
			h.pen = verb
		case verb.Shape == framework.WholeBoard:
			moves = append(moves, framework.Move{Verb: verb.Name})
		case verb.Shape == framework.Stroke:
			moves = append(moves, m.WithTo(verb.Snap(from, to)))
		case verb.Shape == framework.OneSquare:
			if from == to {
				moves = append(moves, m)
			}
		case from != to:
			moves = append(moves, m.WithTo(to))
		case first == nil:
			h.chosen = &to
		case *first != to:
			moves, h.chosen = append(moves, framework.Move{Verb: verb.Name, At: *first}.WithTo(to)), &to
		}
	}
	return moves
}
