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

// leastToGuess is the fewest safe squares among which a drill asks for a guess.
const leastToGuess = 12

func drills() (all []framework.Drill) {
	for _, theme := range themes {
		all = append(all, framework.Drill{
			Theme: theme, Title: say.Text("drill." + theme).Error(),
			Task: func(ctx context.Context, number int) (framework.Task, error) { return drillTask(ctx, theme, number) },
		})
	}
	return all
}

// drillTask plays random boards until one stands at a position that only a theme gets past.
func drillTask(ctx context.Context, theme string, number int) (framework.Task, error) {
	random, text := framework.Setup{Number: number}.Rand(slices.Index(themes, theme)), say.Text("task.find-safe")
	if theme == themeGuess {
		text = say.Text("task.guess")
	}
	for ctx.Err() == nil {
		start := random.IntN(drillBoard.Squares())
		g := &game{field: core.NewField(core.Scatter(drillBoard.Grid, drillBoard.mines, start, random)), start: noStart}
		g.field.Open(start)
		found, err := g.playUpTo(ctx, theme)
		if found || err != nil {
			return framework.Task{Setup: exercise(g.exerciseRows()...), Text: text.In(ctx)}, err
		}
	}
	return framework.Task{}, ctx.Err()
}

// playUpTo stops at a position that teaches a theme. It returns false if the game ends first, or
// would take a guess.
func (g *game) playUpTo(ctx context.Context, theme string) (bool, error) {
	for {
		if theme != themeBasic {
			g.takeSingleSteps()
		}
		if g.State() != framework.Playing {
			return false, nil
		}
		knowledge := g.study()
		way, err := knowledge.Way(ctx, g.flagged(), explain.Goal{Square: explain.Anywhere, Plainest: true})
		if err != nil {
			return false, err
		}
		if len(way) == 0 {
			return theme == themeGuess && g.field.Remaining() >= leastToGuess, nil
		}
		if themeOf(way) == theme && g.nothingSimpler(ctx, knowledge, way) {
			return true, nil
		}
		for _, square := range way[len(way)-1].Safe {
			g.field.Open(square)
		}
	}
}

// takeSingleSteps flags and opens all that single numbers prove.
func (g *game) takeSingleSteps() {
	for changed := true; changed; {
		changed = false
		for square := range g.field.Squares() {
			changed = g.field.FlagAround(square) || changed
			changed = g.field.Chord(square) || changed
		}
	}
}

// nothingSimpler reports whether a way is the point of its position.
func (g *game) nothingSimpler(ctx context.Context, knowledge *explain.Knowledge, way []explain.Proof) bool {
	// A hint takes the shortest way, which need not be the plainest.
	hinted, _ := knowledge.Way(ctx, g.flagged(), explain.Goal{Square: explain.Anywhere})
	switch last := way[len(way)-1]; {
	case themeOf(hinted) != themeOf(way) || len(hinted) != len(way):
		return false
	case themeOf(way) == themeBasic:
		return len(way) > 1
	case len(way) > 1 || last.Rule == explain.NoneLeft:
		return false
	case last.Rule == explain.Counted:
		return knowledge.NeedsCount(ctx)
	default:
		return !knowledge.HasOther(g.flagged(), last)
	}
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
