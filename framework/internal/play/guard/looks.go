package guard

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
)

// Cell returns what the player sees on a square.
func (g Game) Cell(p framework.Point) (cell framework.Cell) {
	g.Read(&cell, nil, p)
	return cell
}

// Read sets a cell to what a view shows on a square, or to what the game does if the view is nil.
// Every frame reads many squares, and a cell is large, so it is not copied from call to call.
func (g Game) Read(cell *framework.Cell, view func(framework.Game, framework.Point) framework.Cell, p framework.Point) {
	var err error
	switch {
	case g.raw == nil:
	case view == nil:
		err = Do(func() { *cell = g.raw.Cell(p) })
	default:
		err = Do(func() { *cell = view(g.raw, p) })
	}
	if err != nil {
		g.terms.report(err)
	}
	if err != nil || g.raw == nil {
		*cell = framework.Cell{Char: '?', Text: "?"}
	}
}

// Layout returns what the game says of its board beyond its size.
func (g Game) Layout() framework.Layout {
	return ask(g, g.can().Layout, framework.Layout{}, framework.LayoutProvider.Layout)
}

// Geometry returns the shape of the board.
func (g Game) Geometry() geometry.Board {
	b := geometry.Board{Rows: g.has().rows, Cols: g.has().cols, Grid: g.Layout().Grid, Sided: g.Grammar().Has(framework.Sides)}
	if b.Grid > framework.Wrapped || b.Sided {
		b.Grid = framework.Squares // No other can be drawn, and package vet says so.
	}
	return b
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
