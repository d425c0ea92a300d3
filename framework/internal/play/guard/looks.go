package guard

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
)

// Cell returns what the player sees on a square.
func (g Game) Cell(p framework.Point) framework.Cell { return g.Through(framework.Game.Cell, p) }

// Through returns what view shows on a square.
func (g Game) Through(view func(framework.Game, framework.Point) framework.Cell, p framework.Point) framework.Cell {
	return ask(g, g.raw, framework.Cell{Char: '?', Text: "?"}, func(raw framework.Game) framework.Cell { return view(raw, p) })
}

// Layout returns what the game says of its board beyond its size.
func (g Game) Layout() framework.Layout {
	return ask(g, g.can().Layout, framework.Layout{}, framework.LayoutProvider.Layout)
}

// Headers returns one for each row, or none, and the same for the columns.
func (g Game) Headers() (rows, cols []framework.Header) {
	layout := g.Layout()
	padded := func(headers []framework.Header, count int) []framework.Header {
		if len(headers) == 0 {
			return nil
		}
		all := make([]framework.Header, count)
		copy(all, headers)
		return all
	}
	return padded(layout.Left, g.has().rows), padded(layout.Top, g.has().cols)
}

// Motions returns what the last move did.
func (g Game) Motions() []framework.Motion {
	return ask(g, g.can().Animator, nil, framework.Animator.Motions)
}

// Speak returns the game's line to the player, or "".
func (g Game) Speak(ctx context.Context) string {
	return ask(g, g.can().Speaker, "", func(s framework.Speaker) string { return s.Speak(ctx) })
}

// Reach returns the squares of the board that a move would act on. By default that
// is its own square, if it is raised.
func (g Game) Reach(m framework.Move) []framework.Point {
	var own []framework.Point
	if g.Cell(m.At).Face == framework.Closed {
		own = []framework.Point{m.At}
	}
	return ask(g, g.can().Reach, own, func(r framework.ReachProvider) []framework.Point {
		return slices.DeleteFunc(slices.Clone(r.Reach(m)), func(p framework.Point) bool { return !g.Contains(p) })
	})
}

// Begins reports whether a pair may begin on the square of a move.
func (g Game) Begins(m framework.Move) bool {
	if g.can().Reach != nil {
		return len(g.Reach(m)) > 0
	}
	return g.Cell(m.At).Face != framework.Blank
}

// Objection says why the game has just refused a move, or is empty.
func (g Game) Objection(ctx context.Context, m framework.Move) string {
	return ask(g, g.can().Objection, "", func(o framework.ObjectionProvider) string { return o.Objection(ctx, m) })
}

// Home returns the square where play begins.
func (g Game) Home() framework.Point {
	if home := g.Layout().Home; g.Contains(home) {
		return home
	}
	return framework.Point{}
}
