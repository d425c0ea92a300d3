package buttons

import (
	"maps"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// press is one press of a button.
type press struct {
	Config
	button *action.Action
	// answer is what a typed command brought along for the button's first question.
	answer string
	// asked is true once that question has been put.
	asked bool
}

func (p *press) host() *framework.Host {
	plugin, setup := p.Game.Numbered()
	setup.Options = maps.Clone(setup.Options)
	return &framework.Host{
		Plugin: plugin, Setup: setup, Context: p.Dialog.Context(),
		Restart: p.Game.Restart, Select: p.Game.Select, Vary: p.Game.Vary, ShowScores: p.ShowScores,
		Tell: p.tell, Ask: p.ask, AskLevel: p.askLevel, Copy: p.copy, Play: p.play, UndoUntil: p.Game.UndoUntil,
		Peek: p.peek, Advise: p.advise, Watch: p.watch,
	}
}

func (p *press) title() string { return p.Dialog.Say(p.button.Label) }

func (p *press) tell(message string) {
	told := view.Sheet{Title: p.title()}
	if open := p.Dialog.Open(); open != nil && len(open.Fields) == 0 && open.Title == told.Title {
		told.Blocks = open.Blocks // A button may tell several things.
	}
	told.Blocks = append(told.Blocks, view.Block{Text: text.PrintableLines(message)})
	p.Dialog.Page(told)
}

func (p *press) ask(question string, answer func(string) error) {
	guarded := func(typed string) error { return guard.Call(func() error { return answer(typed) }) }
	typed, first := p.answer, !p.asked
	p.answer, p.asked = "", true
	switch {
	case typed != "":
		p.Dialog.Refuse(guarded(typed))
	case p.CanAsk:
		p.Dialog.Ask(dialog.Prompt{Title: p.title(), Text: text.PrintableLines(question), Accept: messages.New("answer.ok")}, guarded)
	case first && p.button.Optional:
		p.Dialog.Refuse(messages.New("command.too-little").With("Command", p.button.Command).With("Argument", p.button.Argument))
	default:
		p.Dialog.Refuse(messages.New("command.second-question").Part("Label", p.button.Label).With("Question", question))
	}
}

// longList is the number of levels from which it is quicker to type a number than to scroll.
const longList = 100

func (p *press) askLevel(answer func(string) error) {
	if p.answer != "" {
		p.ask("", answer)
		return
	}
	d := p.Dialog
	guarded := func(typed string) error { return guard.Call(func() error { return answer(typed) }) }
	p.Game.ListLevels(func(levels pages.Levels) {
		page := levels.Page(d.Language(), p.title())
		if len(levels.Names) >= longList && p.FieldsBesideTables {
			page.Fields = []view.Field{{Label: d.Say(messages.New("contract.ask-number").Int("Last", len(levels.Names))), Free: true}}
			typed := func(values []string) error { return guarded(values[0]) }
			d.Show((&dialog.Sheet{Sheet: page}).With(d.Accept(messages.New("games.play")), typed).With(d.Cancel(), nil))
		} else {
			d.Page(page)
		}
		d.Open().Picked = func(row int) { d.Refuse(guarded(strconv.Itoa(row + 1))) }
	})
}

func (p *press) play(m framework.Move) {
	p.Dialog.Refuse(p.Stack.Top().Play(mode.Attempt{Attempt: session.Attempt{Moves: []framework.Move{m}}}))
}

func (p *press) owner() aids.Owner { return aids.Owner(p.button.ID) }

// use does something with the board in view, if that allows it.
func (p *press) use(how mode.Use, do func(board mode.Mode)) {
	board := p.Stack.Top()
	if err := board.Allow(how); err != nil {
		p.Dialog.Refuse(err)
		return
	}
	do(board)
}

func (p *press) peek(view func(framework.Game, framework.Point) framework.Cell) {
	p.use(mode.Peek, func(board mode.Mode) { board.Aids().Peek(p.owner(), view) })
}

func (p *press) advise(adviser framework.Adviser) {
	p.use(mode.Advice, func(board mode.Mode) { board.Aids().Advise(p.owner(), adviser) })
}

func (p *press) watch(adviser framework.Adviser) {
	if shown := p.Stack.Top().Aids(); shown.Watching(p.owner()) {
		shown.Watch(p.owner(), nil)
		return
	}
	p.use(mode.Advice, func(board mode.Mode) { board.Aids().Watch(p.owner(), adviser) })
}

func (p *press) copy(textOf func(framework.Game) string) {
	p.use(mode.Copy, func(board mode.Mode) { p.Copy(p.title(), textOf(board.Timeline().Game().Raw())) })
}
