package chooser

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
)

// preview returns a built-in game's last board, a few moves in. It has no squares for any other
// game, or if the deal fails.
func (g Game) preview(ctx context.Context) view.Preview {
	preview := view.Preview{Folder: string(g.Folder)}
	if !g.BuiltIn {
		return preview
	}
	plugin := g.Plugin()
	setup := framework.Setup{Number: plugin.LastBoard(), Options: options.BuiltIn(plugin).Defaults()}
	t, err := timeline.Deal(ctx, plugin, setup, nil, func(error) {})
	if err != nil {
		return preview
	}
	playALittle(ctx, t, plugin.Scoring.FreeUndo)
	preview.Scene, preview.Resources = scene.Scene{Game: t.Game()}, plugin.Resources
	return preview
}

// playALittle makes random moves that do not end the game, until a third of the board has
// changed. Values at random would only make a mess, as would wrong moves in a puzzle.
func playALittle(ctx context.Context, t *timeline.Timeline, isPuzzle bool) {
	const tries, largest = 80, 10_000
	rows, cols := t.Game().Size()
	verbs, enough, random := t.Game().Grammar()[:1], rows*cols/3, t.Setup().Rand()
	switch {
	case verbs[0].Shape == framework.Value || rows*cols > largest:
		return
	case verbs[0].Shape == framework.WholeBoard:
		verbs, enough = t.Game().Grammar().Shaped(framework.WholeBoard), rows*cols
	}
	dealt := cellsOf(t.Game())
	changed := func() (n int) {
		for i, cell := range cellsOf(t.Game()) {
			if cell != dealt[i] {
				n++
			}
		}
		return n
	}
	for try := 0; try < tries && changed() <= enough && ctx.Err() == nil; try++ {
		m := verbs[random.IntN(len(verbs))].Random(random, rows, cols)
		if isPuzzle && t.Game().Judges() && !addsSomethingRight(ctx, t.Game(), m) {
			continue
		}
		moved, err := t.Play(move.Entry{Move: m})
		if moved && t.Game().State() != framework.Playing {
			err = t.Seek(t.Played() - 1)
		}
		if err != nil {
			return
		}
	}
}

func addsSomethingRight(ctx context.Context, game guard.Game, m framework.Move) bool {
	verdict, err := game.Judge(ctx, m, framework.Quick)
	return err == nil && verdict.Label != "" && !verdict.Mistake
}

func cellsOf(game guard.Game) (cells []framework.Cell) {
	rows, cols := game.Size()
	for i := range rows * cols {
		cells = append(cells, game.Cell(framework.Point{Row: i / cols, Col: i % cols}))
	}
	return cells
}
