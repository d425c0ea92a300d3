// Package collapse is a game of removing groups of tiles, as a plugin. Import it
// for its side effect of registering the game. It knows the framework's
// contract, and no front end.
package collapse

import (
	"context"

	"example.com/gridgame/framework"
)

// verbRemove is the only verb. Saved games hold its name.
const verbRemove = "remove"

func init() { framework.Register(plugin()) }

func plugin() framework.Plugin {
	return framework.Plugin{
		Name:      "Collapse",
		Rules:     catalogue.Text("game.rules").Error(),
		Boards:    5000,
		Resources: resources(),
		Verbs:     []framework.Verb{{Name: verbRemove, Clicks: framework.LeftClick, Help: catalogue.Text("verb.remove").Error()}},
		Deal:      deal,
		Buttons: []framework.Button{
			framework.RestartButton(),
			framework.NewGameButton(),
			framework.SelectGameButton(),
			framework.ScoresButton(),
			framework.AboutButton(),
		},
		Options: options(),
		Scoring: framework.Scoring{Ranking: framework.ByScore, Saves: saves},
	}
}

func deal(_ context.Context, setup framework.Setup) (framework.Game, error) {
	r, err := newRecipe(setup.Options)
	if err != nil {
		return nil, err
	}
	b, _ := build(r, setup.Number)
	return &game{rows: r.rows, cols: r.cols, board: b}, nil
}

func saves(s framework.State) bool { return s == framework.Solved || s == noPossibleMoves }
