package control

import (
	"context"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Listed is a game that the program has.
type Listed struct {
	Name string
	// Load returns what a controller of the game starts from. It may be slow, and any
	// goroutine may call it.
	Load func() (Config, error)
}

// Gallery returns the page on which to choose a game, with a row for each. One that does not
// load says why, and holds up no other for longer than that takes.
func Gallery(ctx context.Context, games []Listed) view.Sheet {
	l, configs, rows := messages.From(ctx), make([]Config, len(games)), make([]view.Row, len(games))
	var loading sync.WaitGroup
	for i, game := range games {
		loading.Go(func() {
			var err error
			configs[i], err = game.Load()
			about := text.FirstSentence(pages.Rules(configs[i].Language.As(l), configs[i].Plugin))
			if err != nil {
				about = l.Sentence(err)
			}
			rows[i].Cells = []string{game.Name, about}
		})
	}
	loading.Wait()
	table := &view.Table{
		Columns: []view.Column{{Title: l.Word("scores.game"), Width: 12}, {}}, Len: len(rows), Picked: -1, Opens: l.Word("games.play"),
		Row:     func(i int) view.Row { return rows[i] },
		Preview: func(ctx context.Context, i int) view.Preview { return preview(ctx, configs[i]) },
	}
	return view.Sheet{Title: l.Word("games.title"), Page: true, Typed: l.Word("games.typed"), Blocks: []view.Block{{Table: table}}}
}

// preview returns a game's first board, a few moves in. It has no squares if the game fails.
func preview(ctx context.Context, config Config) view.Preview {
	if config.Plugin.Deal == nil {
		return view.Preview{}
	}
	t, err := timeline.Deal(ctx, config.Plugin, framework.Setup{Number: 1, Options: config.Catalog.Defaults()}, nil, func(error) {})
	if err != nil {
		return view.Preview{}
	}
	playALittle(ctx, t)
	return view.Preview{Scene: scene.Scene{Game: t.Game()}, Folder: string(config.Folder), Resources: config.Plugin.Resources}
}

// playALittle makes random moves that do not end the game, until a third of the board has
// changed. Values at random would only make a mess.
func playALittle(ctx context.Context, t *timeline.Timeline) {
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
		moved, err := t.Play(move.Entry{Move: verbs[random.IntN(len(verbs))].Random(random, rows, cols)})
		if moved && t.Game().State() != framework.Playing {
			err = t.Seek(t.Played() - 1)
		}
		if err != nil {
			return
		}
	}
}

func cellsOf(game guard.Game) (cells []framework.Cell) {
	rows, cols := game.Size()
	for i := range rows * cols {
		cells = append(cells, game.Cell(framework.Point{Row: i / cols, Col: i % cols}))
	}
	return cells
}
