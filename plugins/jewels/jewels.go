// Package jewels is a game of matching three, as a plugin. Import it for its side effect
// of registering the game. It knows the framework's contract, and no front end.
package jewels

import (
	"context"
	"embed"
	"io/fs"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
)

// The verbs. Saved games hold their names.
const (
	verbSwap    = "swap"
	verbShuffle = "shuffle"
)

const (
	// noPossibleMoves lasts until the player shuffles.
	noPossibleMoves framework.State = "NO_POSSIBLE_MOVES"
	// outOfMoves ends a game that fell short of the goal.
	outOfMoves framework.State = "OUT_OF_MOVES"
)

//go:embed resources
var embedded embed.FS

func resources() fs.FS {
	folder, _ := fs.Sub(embedded, "resources") // It fails only on an invalid name.
	return folder
}

var catalogue = words.Read(resources())

func init() { framework.Register(plugin()) }

func plugin() framework.Plugin {
	return framework.Plugin{
		Name:      "Jewels",
		Rules:     catalogue.Text("game.rules").Error(),
		Resources: resources(),
		Verbs: []framework.Verb{
			{Name: verbSwap, Shape: framework.Pair, Clicks: framework.LeftClick, Help: catalogue.Text("verb.swap").Error()},
			{Name: verbShuffle, Shape: framework.WholeBoard, Help: catalogue.Text("verb.shuffle").Error()},
		},
		Ongoing: []framework.State{noPossibleMoves},
		Deal:    deal,
		Buttons: []framework.Button{
			framework.RestartButton(),
			framework.NewGameButton(),
			framework.SelectGameButton(),
			framework.ScoresButton(),
			framework.AboutButton(),
			{Label: "Shuffle", Key: 'U', Do: func(h *framework.Host) { h.Play(framework.Move{Verb: verbShuffle}) }},
			{Label: "Hint", Key: 'H', Do: func(h *framework.Host) { h.Advise(hint) }},
		},
		Scoring: framework.Scoring{Ranking: framework.ByScore, Saves: func(framework.State) bool { return true }},
	}
}

func deal(_ context.Context, setup framework.Setup) (framework.Game, error) {
	g := &game{random: *setup.Rand(), swapsLeft: swaps}
	g.board = fresh(&g.random)
	return g, nil
}

// hint shows the swap that lines up the most at once.
func hint(ctx context.Context, played framework.Game) (framework.Advice, error) {
	from, to, found := played.(*game).board.bestSwap()
	if !found {
		return framework.Advice{Message: catalogue.Text("say.stuck").In(ctx), Suggest: &framework.Move{Verb: verbShuffle}}, nil
	}
	return framework.Advice{
		Message: catalogue.Text("say.hint").In(ctx), Suggest: &framework.Move{Verb: verbSwap, At: from, To: to},
		Marks: map[framework.Point]framework.Mark{from: framework.Evidence, to: framework.Evidence},
	}, nil
}
