package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Moves are what one gesture may mean. The first that changes something is played.
type Moves []framework.Move

// Gestures follows the player's mouse and keyboard on the board, and turns what they do into moves.
type Gestures struct {
	Cursor
	verbs move.Grammar
	mouse mouse
	// over is true while the pointer is on a square, which is pointed.
	over    bool
	pointed framework.Point

	// typing is the verb that a typed value goes to, or the zero Verb in a game with none.
	typing move.Verb
	// grabbed is where a drag began, anchor where a stroke by keys did, and chosen the
	// first square of a pair. Each may be nil.
	grabbed, anchor, chosen *framework.Point
}

// NewGestures returns the gestures of a plugin's verbs.
func NewGestures(p framework.Plugin) *Gestures {
	g := &Gestures{verbs: move.GrammarOf(p)}
	if typed := g.verbs.Shaped(framework.Value); len(typed) > 0 {
		g.typing = typed[0]
	}
	return g
}

// writes reports whether values are typed into squares. The cursor is then a selection: it
// always shows, and stays where it is while the pointer goes to the pad.
func (g *Gestures) writes() bool { return g.typing.Name != "" }

// Aims reports whether any move is made on a square. If not, there is no cursor.
func (g *Gestures) Aims() bool { return len(g.verbs.Shaped(framework.WholeBoard)) < len(g.verbs) }

// Begin puts the cursor on a square of a new board, unless the pointer is in charge of it.
func (g *Gestures) Begin(game guard.Game, at framework.Point) {
	g.rows, g.cols = game.Size()
	if g.over && !g.steered && !g.writes() {
		at = g.pointed
	}
	g.Place(at)
	g.Drop()
}

// Drop lets go of a move in the making.
func (g *Gestures) Drop() { g.anchor, g.chosen = nil, nil }

// DropUnusableChoice lets go of a chosen square on which no pair can begin.
func (g *Gestures) DropUnusableChoice(game guard.Game) {
	if g.chosen != nil && !slices.ContainsFunc(g.verbs.Shaped(framework.Pair), func(v move.Verb) bool {
		return game.Begins(framework.Move{Verb: v.Name, At: *g.chosen, To: *g.chosen})
	}) {
		g.chosen = nil
	}
}

// clicked returns the moves of a click on a square, or of a key that stands for one.
func (g *Gestures) clicked(click framework.Click, from, to framework.Point) Moves {
	return g.span(func(v move.Verb) bool { return v.Clicks&click != 0 }, from, to)
}

// span returns the moves of some verbs from one square to another, which is mostly the
// same. A square alone is the first of a pair or else its second, and stays chosen unless a
// move comes of it.
func (g *Gestures) span(wanted func(move.Verb) bool, from, to framework.Point) (moves Moves) {
	first := g.chosen
	g.Drop()
	for _, verb := range g.verbs {
		switch {
		case !wanted(verb):
		case verb.Shape == framework.Value:
			g.typing = verb
		case verb.Shape == framework.WholeBoard:
			moves = append(moves, framework.Move{Verb: verb.Name})
		case verb.Shape == framework.Stroke:
			moves = append(moves, framework.Move{Verb: verb.Name, At: from, To: verb.Snap(from, to)})
		case verb.Shape == framework.OneSquare:
			if from == to {
				moves = append(moves, framework.Move{Verb: verb.Name, At: from})
			}
		case from != to:
			moves = append(moves, framework.Move{Verb: verb.Name, At: from, To: to})
		case first == nil:
			g.chosen = &to
		case *first != to:
			moves, g.chosen = append(moves, framework.Move{Verb: verb.Name, At: *first, To: to}), &to
		}
	}
	return moves
}
