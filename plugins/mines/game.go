package mines

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
)

// game presents a core.Field to the framework.
type game struct {
	field *core.Field
	start int
	// questions and flagsAround are the options of those names.
	questions, flagsAround bool
	// sparing is true if a mine under the first square opened calls for another deal.
	sparing bool
	// recorded is true for the game of another program, which has spared the first click itself.
	recorded bool
	// unlaid is true until a player who may start anywhere has done so.
	unlaid bool
	// studied is the text of a position whose mines nobody knows, or empty.
	studied string
	// last is the square of the latest move, near which a hint looks first.
	last int
	// follower is nil but in a copy that is being skimmed.
	follower *explain.Follower
}

var (
	_ framework.Cloner         = (*game)(nil)
	_ framework.ReachProvider  = (*game)(nil)
	_ framework.LayoutProvider = (*game)(nil)
)

func (g *game) Size() (rows, cols int) { return g.field.Rows, g.field.Cols }

func (g *game) square(p framework.Point) int { return g.field.Square(p.Row, p.Col) }

func (g *game) point(square int) framework.Point {
	row, col := g.field.RowCol(square)
	return framework.Point{Row: row, Col: col}
}

func (g *game) Play(m framework.Move) bool {
	if !g.field.Contains(m.At.Row, m.At.Col) {
		return false
	}
	square, changed := g.square(m.At), false
	switch opens := !g.unlaid && g.studied == ""; m.Verb {
	case verbOpen:
		changed = opens && g.field.Open(square)
	case verbMark:
		changed = g.field.Mark(square, g.questions) || g.flagsAround && g.field.FlagAround(square)
	case verbChord:
		changed = opens && g.field.Chord(square) || g.flagsAround && g.field.FlagAround(square)
	}
	if changed {
		g.last = square
	}
	if changed && g.follower != nil && m.Verb != verbMark {
		g.tellFollower(square)
	}
	return changed
}

func (g *game) State() framework.State {
	switch g.field.State() {
	case core.SOLVED:
		return framework.Solved
	case core.FAILED:
		return framework.Failed
	default:
		return framework.Playing
	}
}

func (g *game) Status() []framework.Stat {
	return []framework.Stat{
		{Name: "Remaining", Value: g.field.Remaining()},
		{Name: "Revealed", Value: g.field.Revealed()},
		{Name: "Mines", Value: g.field.Mines() - g.field.Flags()},
	}
}

func (g *game) Score() int { return g.field.Revealed() }

func (g *game) Clone() framework.Game {
	clone := *g
	clone.field, clone.follower = g.field.Clone(), nil
	return &clone
}

func (g *game) Layout() framework.Layout {
	return framework.Layout{Home: g.point(max(g.start, 0)), DealsAround: g.dealsAround}
}

// dealsAround is true for the first square that is opened on a board with no mines yet, and for
// a first square that would lose a game which spares it.
func (g *game) dealsAround(m framework.Move, informed bool) bool {
	square := g.square(m.At)
	if m.Verb != verbOpen || !g.field.CanOpen(square) {
		return false
	}
	return g.unlaid || g.sparing && !informed && g.field.Revealed() == 0 && g.field.Tile(square) == core.Mine{}
}

func (g *game) Reach(m framework.Move) []framework.Point {
	if m.Verb != verbChord {
		if g.field.CanOpen(g.square(m.At)) {
			return []framework.Point{m.At}
		}
		return nil
	}
	targets, _ := g.field.ChordTargets(g.square(m.At))
	points := make([]framework.Point, len(targets))
	for i, square := range targets {
		points[i] = g.point(square)
	}
	return points
}
