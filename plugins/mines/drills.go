package mines

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// drillBoard is the size of the boards that drills come from: small enough to take in at once.
var drillBoard = size{Grid: grid.Grid{Rows: 8, Cols: 10}, mines: 15}

func drills() (all []framework.Drill) {
	for _, theme := range []string{
		themeBasic, string(explain.OneOne), string(explain.OneTwo), string(explain.OneTwoOne), string(explain.OneTwoTwoOne),
		themeReduced, string(explain.Hole), themePair, themeChain, string(explain.Counting), themeGuess,
	} {
		all = append(all, framework.Drill{
			Theme: theme, Title: say.Text("drill." + theme).Error(),
			Task: func(ctx context.Context, number int) (framework.Task, error) { return drillTask(ctx, theme, number) },
		})
	}
	return all
}

// drillTask plays random boards until one stands at a position that only a theme gets past.
func drillTask(ctx context.Context, theme string, number int) (framework.Task, error) {
	random, text := framework.Setup{Number: number}.Rand(len(theme)), say.Text("task.find-safe")
	if theme == themeGuess {
		text = say.Text("task.guess")
	}
	for ctx.Err() == nil {
		start := random.IntN(drillBoard.Squares())
		g := &game{field: core.NewField(core.Scatter(drillBoard.Grid, drillBoard.mines, start, random)), start: noStart}
		for g.field.Open(start); g.State() == framework.Playing; {
			way, err := g.hardWay(ctx, theme == themeBasic)
			switch {
			case err != nil:
				return framework.Task{}, err
			case g.State() == framework.Playing && g.teaches(theme, way):
				return framework.Task{Setup: exercise(g.exerciseRows()...), Text: text.In(ctx)}, nil
			case len(way) > 0:
				g.field.Open(way[len(way)-1].Safe[0])
			}
			if len(way) == 0 {
				break // It would take a guess to go on.
			}
		}
	}
	return framework.Task{}, ctx.Err()
}

// hardWay takes every step by single numbers, unless those are the point, and returns the way on.
func (g *game) hardWay(ctx context.Context, singles bool) ([]explain.Proof, error) {
	for changed := !singles; changed; {
		changed = false
		for square := range g.field.Squares() {
			changed = g.field.FlagAround(square) || changed
			changed = g.field.Chord(square) || changed
		}
	}
	if g.State() != framework.Playing {
		return nil, nil
	}
	return g.study().Way(ctx, g.flagged(), explain.Goal{Square: explain.Anywhere, Plainest: true})
}

// teaches reports whether a position calls for a theme, and nothing simpler would do.
func (g *game) teaches(theme string, way []explain.Proof) bool {
	const leastClosed = 12
	switch {
	case theme == themeGuess:
		return len(way) == 0 && g.field.Remaining() >= leastClosed
	case themeOf(way) != theme:
		return false
	case theme == themeBasic:
		return len(way) > 1
	}
	last := way[len(way)-1]
	return len(way) == 1 && last.Rule != explain.NoneLeft && !g.study().HasOther(g.flagged(), last)
}

func (g *game) exerciseRows() (rows []string) {
	chars := make([]byte, g.field.Squares())
	for square, mined := range g.field.Layout().Mined {
		chars[square] = map[core.TileState]byte{core.OPEN: 'o', core.MARKED: 'F', core.CLOSED: '.'}[g.field.TileState(square)]
		if mined && chars[square] == '.' {
			chars[square] = '*'
		}
	}
	for row := range slices.Chunk(chars, g.field.Cols) {
		rows = append(rows, string(row))
	}
	return rows
}
