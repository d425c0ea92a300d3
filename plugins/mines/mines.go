// Package mines is Minesweeper, as a plugin. Import it for its side effect of
// registering the game. It knows the framework's contract, and no front end.
package mines

import (
	resources "example.com/gridgame/Mines"
	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/say"
)

// The verbs. Saved games hold these names.
const (
	verbOpen  = "open"
	verbMark  = "mark"
	verbChord = "chord"
)

func init() { framework.Register(plugin()) }

func plugin() framework.Plugin {
	return framework.Plugin{
		Featured:  true,
		Name:      "Mines",
		Rules:     say.Text("game.rules").Error(),
		Boards:    5000,
		Resources: resources.Files(),
		Verbs: []framework.Verb{
			{Name: verbOpen, Clicks: framework.LeftClick, Help: say.Text("verb.open").Error()},
			{
				Name: verbMark, Help: say.Text("verb.mark").Error(),
				Clicks: framework.RightClick, Keys: []string{"f"}, SwapMode: "Flag Mode",
			},
			{
				Name: verbChord, Help: say.Text("verb.chord").Error(),
				Clicks: framework.LeftClick | framework.MiddleClick, Keys: []string{"c"}, LeftClickSetting: "Left Click Chords",
			},
		},
		Deal: deal,
		Buttons: []framework.Button{
			framework.RestartButton(),
			framework.NewGameButton(),
			framework.SelectGameButton(),
			framework.ScoresButton(),
			{Label: "Hint", Key: 'H', Studies: true, Do: func(h *framework.Host) { h.Advise(hint) }},
			{Label: "Must I guess?", Key: 'M', MenuOnly: true, Do: func(h *framework.Host) { h.Advise(mustGuess) }},
			{Label: "Probabilities", Key: 'O', MenuOnly: true, Studies: true, Do: func(h *framework.Host) { h.Watch(probabilities) }},
			{Label: "Copy Position", MenuOnly: true, Do: func(h *framework.Host) {
				h.Copy(func(g framework.Game) string { return g.(*game).seen().Text() })
			}},
			framework.AboutButton(),
			{Label: "Cheat", Key: 'C', Hidden: true, Do: func(h *framework.Host) { h.Peek(cheat) }},
			{Label: "Easy", Key: 'E', Hidden: true, Do: func(h *framework.Host) { h.Vary(variantEasy) }},
		},
		Course:        framework.Course{Lessons: lessons(), Drills: drills()},
		Options:       options(),
		Check:         check,
		Scoring:       framework.Scoring{Setting: setting, Metrics: metrics(), Measure: measure},
		BoardFormats:  boardFormats(),
		ReadRecording: readRecording,
		Commands:      []framework.Command{analyzeCommand(), generateCommand(), autoplayCommand()},
	}
}
