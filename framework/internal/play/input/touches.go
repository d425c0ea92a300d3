package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// Touches returns what the player is doing to each square. A board that is not live
// shows only the cursor.
func (g *Gestures) Touches(game guard.Game, live bool) map[framework.Point]scene.Touch {
	touches := map[framework.Point]scene.Touch{}
	if g.Aims() && (g.Always || g.steered || g.writes() && live) {
		touches[g.at] = scene.Cursor
	}
	if !live || !game.Contains(g.at) || !game.Contains(g.pointed) {
		return touches
	}
	if g.chosen != nil {
		touches[*g.chosen] |= scene.Selected
	}
	// What a click would do is tried on a copy, as a click changes the gestures.
	trial := *g
	touch, reach := scene.Hovered, []framework.Point(nil)
	switch {
	case g.grabbed != nil:
		touch, reach = scene.Selected, g.spanned(g.mouse.pending, *g.grabbed, g.pointed)
	case g.anchor != nil:
		touch, reach = scene.Selected, g.spanned(framework.LeftClick|framework.RightClick, *g.anchor, g.at)
	case g.over && g.mouse.pending != 0:
		touch, reach = scene.Pressed, reachOf(game, trial.clicked(g.mouse.pending, g.pointed, g.pointed))
	case g.over || g.Always || g.steered:
		// A group lights up only from inside: a chord's reach does not.
		if group := reachOf(game, trial.clicked(framework.LeftClick, g.at, g.at)); slices.Contains(group, g.at) {
			reach = group
		}
	}
	for _, at := range reach {
		touches[at] |= touch
	}
	return touches
}

// spanned returns the squares of the pair or the stroke that is being made.
func (g *Gestures) spanned(click framework.Click, from, to framework.Point) []framework.Point {
	for _, verb := range g.verbs {
		switch {
		case verb.Clicks&click == 0 && g.anchor == nil:
		case verb.Shape == framework.Stroke:
			return framework.Move{At: from, To: verb.Snap(from, to)}.Squares()
		case verb.Shape == framework.Pair && g.anchor == nil:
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
