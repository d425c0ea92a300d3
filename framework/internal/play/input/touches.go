package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// Touches returns what the hands are doing to each square. A board that is not live
// shows only the cursor.
func (h *Hands) Touches(game guard.Game, live bool) map[framework.Point]scene.Touch {
	touches := map[framework.Point]scene.Touch{}
	if h.Aims() && (h.Always || h.steered || h.writes() && live) {
		touches[h.at] = scene.Cursor
	}
	if !live || !game.Contains(h.at) || !game.Contains(h.pointed) {
		return touches
	}
	if h.chosen != nil {
		touches[*h.chosen] |= scene.Selected
	}
	// What a click would do is tried on a copy, as a click changes the hands.
	trial := *h
	touch, reach := scene.Hovered, []framework.Point(nil)
	switch {
	case h.grabbed != nil:
		touch, reach = scene.Selected, h.spanned(h.mouse.pending, *h.grabbed, h.pointed)
	case h.anchor != nil:
		touch, reach = scene.Selected, h.spanned(framework.LeftClick|framework.RightClick, *h.anchor, h.at)
	case h.over && h.mouse.pending != 0:
		touch, reach = scene.Pressed, reachOf(game, trial.clicked(h.mouse.pending, h.pointed, h.pointed))
	case h.over || h.Always || h.steered:
		// A group lights up only from inside: a chord's reach does not.
		if group := reachOf(game, trial.clicked(framework.LeftClick, h.at, h.at)); slices.Contains(group, h.at) {
			reach = group
		}
	}
	for _, at := range reach {
		touches[at] |= touch
	}
	return touches
}

// spanned returns the squares of the pair or the stroke that is being made.
func (h *Hands) spanned(click framework.Click, from, to framework.Point) []framework.Point {
	for _, verb := range h.verbs {
		switch {
		case verb.Clicks&click == 0 && h.anchor == nil:
		case verb.Shape == framework.Stroke:
			return framework.Move{At: from}.WithTo(verb.Snap(from, to)).Squares()
		case verb.Shape == framework.Pair && h.anchor == nil:
			return []framework.Point{from, to}
		}
	}
	return nil
}

func reachOf(game guard.Game, moves Moves) []framework.Point {
	for _, m := range moves {
		if len(game.Grammar().Squares(m)) == 0 {
			continue
		}
		if reach := game.Reach(m); len(reach) > 0 {
			return reach
		}
	}
	return nil
}
