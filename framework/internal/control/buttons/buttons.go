// Package buttons makes actions of a plugin's own verbs and buttons, and lends each press of a
// button the [framework.Host] through which it acts.
package buttons

import (
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Config is what the verbs and the buttons need.
type Config struct {
	Plugin framework.Plugin
	// Stack holds the board in view, which moves and hints are for.
	Stack  *mode.Stack
	Game   Game
	Dialog *dialog.Dialog
	// CanAsk is false where a question cannot be put, so that its answer must come with the command.
	CanAsk bool
	// FieldsBesideTables is true where a page can have both a table and a field to type in.
	FieldsBesideTables bool
	ShowScores         func()
	// Copy hands the player a text: on the clipboard, or else printed.
	Copy func(title, text string)
}

// Game is the game in progress, which a button can replace.
type Game interface {
	Timeline() *timeline.Timeline
	// Numbered returns the plugin and the setup whose numbers Select takes, which may be a pack's.
	Numbered() (framework.Plugin, framework.Setup)
	ListLevels(use func(pages.Levels))
	Restart()
	Select(number int)
	Vary(variant string)
	UndoUntil(wanted func(framework.Game) bool)
}

// Actions returns one for each of the plugin's verbs, and then one for each of its buttons.
func Actions(c Config) (actions []*action.Action) {
	verbs := move.GrammarOf(c.Plugin)
	for _, verb := range verbs {
		actions = append(actions, &action.Action{
			ID: action.ID("verb " + verb.Name), Help: pages.VerbHelp(verb), Command: verb.Name, Argument: verb.Arguments(),
			Do: func(rest string) error { return playTyped(c.Stack.Top(), verb, rest) },
		})
	}
	for _, b := range c.Plugin.Buttons {
		a := c.actionOf(b)
		if verbs.Named(a.Command).Name != "" {
			a.Command = "" // The button is named after the verb that it plays.
		}
		actions = append(actions, a)
	}
	return actions
}

// playTyped makes a typed move. A game that is played by typing takes a character for a square.
func playTyped(board mode.Mode, verb move.Verb, rest string) error {
	m, err := verb.Parse(rest)
	if char, size := utf8.DecodeRuneInString(rest); size > 0 && size == len(rest) {
		if typed, ok := board.Timeline().Game().Type(char); ok && typed.Verb == verb.Name {
			m, err = typed, nil
		}
	}
	if err != nil {
		return err
	}
	return board.Play(mode.Attempt{Attempt: session.Attempt{Moves: []framework.Move{m}, Click: true}})
}

func (c Config) actionOf(b framework.Button) *action.Action {
	label := messages.Label("button", b.Label)
	a := &action.Action{
		ID: action.ButtonID(b.Label), Label: label, Help: messages.New("guide.button").Part("Label", label),
		Command: action.CommandFor(b.Label), Argument: b.Argument, OverSheet: true, Group: action.NewBoard, Hidden: b.Hidden,
		InBar: func() bool {
			if c.Stack.AtGame() {
				return !b.MenuOnly
			}
			return b.Studies
		},
	}
	switch a.Command {
	case "restart":
		a.Aside = messages.New("menu.same-board")
	case "new game":
		a.Aside = messages.New("menu.next-number")
	case "select game":
		a.Aside = messages.New("menu.by-number")
	case "scores":
		a.Group = action.Results
	case "about":
		a.Group = action.Help
	default:
		a.Group = action.Aids
	}
	// Where there are levels, Select Game alone lists them.
	a.Optional = a.Command == "select game" && (len(c.Plugin.Levels) > 0 || gamefile.OpensPacks(c.Plugin))
	if b.Key != 0 {
		a.Keys = []input.Key{input.Alt(b.Key)}
	}
	a.Do = func(answer string) error {
		p := &press{Config: c, button: a, answer: answer}
		return guard.Do(func() { b.Do(p.host()) })
	}
	return a
}
