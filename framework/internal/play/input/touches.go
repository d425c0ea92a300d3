package input

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// Touches returns what the player is doing to the board. A board that is not live shows only
// the cursor.
func (g *Gestures) Touches(game guard.Game, live bool) (touches scene.Touches) {
	showsCursor := g.Aims() && (g.Always || g.steered || g.writes() && live)
	if showsCursor {
		touches.Add(g.place, scene.Cursor)
	}
	if !live || !game.Contains(g.at) || !game.Contains(g.pointed) {
		return touches
	}
	if g.chosen != nil {
		touches.Add(geometry.PlaceOf(*g.chosen, 0), scene.Selected)
	}
	if char := game.Cell(g.at).Char; g.typing.HasValue(char) {
		touches.Value = char
	}
	switch {
	case !hasHeaders(game.Layout()):
	case g.over && !g.steered:
		touches.Crossing = new(g.pointed)
	case showsCursor:
		touches.Crossing = new(g.at)
	}
	g.addAim(&touches, game)
	return touches
}

func hasHeaders(l framework.Layout) bool {
	return len(l.Left)+len(l.Top)+len(l.Right)+len(l.Bottom) > 0
}

// addAim adds the move in the making, or else what a click would act on.
func (g *Gestures) addAim(touches *scene.Touches, game guard.Game) {
	// What a click would do is tried on a copy, as a click changes the gestures.
	trial := *g
	switch {
	case g.trace.begun():
		for _, side := range g.trace.sides() {
			touches.Add(side, scene.Selected)
		}
	case g.grabbed != nil:
		g.addSpan(touches, g.mouse.pending, *g.grabbed, g.pointed)
	case g.anchor != nil:
		g.addSpan(touches, framework.LeftClick|framework.RightClick, *g.anchor, g.at)
	case !g.place.IsSquare():
		if g.over && !g.steered && g.place.IsSide() {
			touches.Add(g.place, scene.Hovered)
		}
	case g.over && g.mouse.pending != 0:
		touches.AddSquares(reachOf(game, trial.clicked(g.mouse.pending, g.pointed, g.pointed)), scene.Pressed)
	case g.over || g.Always || g.steered:
		// A group lights up only from inside: a chord's reach does not.
		if group := reachOf(game, trial.clicked(framework.LeftClick, g.at, g.at)); slices.Contains(group, g.at) {
			touches.AddSquares(group, scene.Hovered)
		}
	}
}

// addSpan adds the squares of the pair or the stroke that is being made.
func (g *Gestures) addSpan(touches *scene.Touches, click framework.Click, from, to framework.Point) {
	for _, verb := range g.verbs {
		switch {
		case verb.Clicks&click == 0 && g.anchor == nil:
		case verb.Shape == framework.Stroke:
			stroke := framework.Move{At: from, To: verb.Snap(from, to)}.Squares()
			touches.AddSquares(stroke, scene.Selected)
			touches.Stroke = stroke
			return
		case verb.Shape == framework.Pair && g.anchor == nil:
			touches.AddSquares([]framework.Point{from, to}, scene.Selected)
			return
		}
	}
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
