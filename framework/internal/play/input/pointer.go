package input

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
)

// Point follows the pointer, which is somewhere on the board or else off it.
func (g *Gestures) Point(hit geometry.Hit, over bool) {
	moved := !g.over || g.placeUnder(hit) != g.placeUnder(g.hit)
	g.over = over
	if !over {
		return
	}
	if g.grabbed != nil {
		g.trace.follow(g.hit, hit)
	} else if moved {
		g.trace = trace{}
	}
	g.hit, g.pointed = hit, hit.At
	if moved && !g.writes() {
		g.follow()
		g.steered, g.anchor = false, nil
	}
}

// follow puts the cursor under the pointer.
func (g *Gestures) follow() {
	hit := g.hit
	hit.At = g.board.Nearest(hit.At) // The board may have shrunk since the pointer moved.
	g.put(g.placeUnder(hit))
}

// LetGo cancels a click whose release will not be seen.
func (g *Gestures) LetGo() {
	if g.grabbed != nil {
		g.trace = trace{}
	}
	g.mouse, g.grabbed = mouse{}, nil
}

// Leave takes the pointer's going off the front end, which then may not see a release. A drag
// that overshoots the board ends where it left it.
func (g *Gestures) Leave() (moves Moves) {
	g.over = false
	if g.grabbed != nil {
		moves = g.Up(0)
	}
	g.LetGo()
	return moves
}

// drags reports whether a button makes a move by dragging.
func (g *Gestures) drags(button framework.Click) bool {
	return slices.ContainsFunc(g.verbs, func(v move.Verb) bool {
		return v.Clicks&button != 0 && (v.Shape == framework.Pair || v.Shape == framework.Stroke || v.Shape == framework.Sides) ||
			button == framework.LeftClick && v.Shape == framework.WholeBoard && slices.ContainsFunc(v.Keys, IsArrow)
	})
}

// Down takes the press of a mouse button. A click must begin on the board.
func (g *Gestures) Down(button framework.Click) Moves {
	if !g.over {
		return nil
	}
	g.follow()
	g.steered, g.grabbed, g.trace = false, nil, trace{}
	click := g.mouse.down(button)
	if g.mouse.held == button && g.drags(button) {
		g.mouse.pending, g.grabbed = button, new(g.pointed)
		if !g.place.IsSquare() {
			g.trace = traceFrom(g.hit, g.place)
		}
		return nil
	}
	if click == 0 {
		return nil
	}
	return g.clicked(click, g.pointed, g.pointed)
}

// Up takes the release of a mouse button, or of all for 0. A click must end on the board.
func (g *Gestures) Up(button framework.Click) Moves {
	click, from := g.mouse.up(button), cmp.Or(g.grabbed, &g.pointed)
	g.grabbed = nil
	if dragged := *from != g.pointed || len(g.trace.dots) > 1; click == 0 || !g.over && !dragged {
		g.trace = trace{}
		return nil
	}
	moves := g.clicked(click, *from, g.pointed)
	if click == framework.LeftClick && *from != g.pointed {
		moves = append(moves, g.swiped(arrowFrom(*from, g.pointed))...)
	}
	return moves
}

// swiped returns the moves on the whole board that an arrow key stands for.
func (g *Gestures) swiped(arrow Key) (moves Moves) {
	for _, verb := range g.verbs.Shaped(framework.WholeBoard) {
		if names(verb, arrow) {
			moves = append(moves, framework.Move{Verb: verb.Name})
		}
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
