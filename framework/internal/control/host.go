package control

import (
	"maps"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// pluginActions returns an action for each of the plugin's verbs and buttons.
func (c *Controller) pluginActions() (actions []*action.Action) {
	p := c.config.Plugin
	for _, verb := range move.GrammarOf(p) {
		actions = append(actions, &action.Action{
			ID: action.ID("verb " + verb.Name), Help: pages.VerbHelp(verb), Command: verb.Name, Argument: verb.Arguments(), Aside: true,
			Do: func(rest string) error { return c.mover.typed(verb, rest) },
		})
	}
	for i, b := range p.Buttons {
		label := messages.Label("button", b.Label)
		a := &action.Action{
			ID: action.ID("button " + strconv.Itoa(i)), Label: label, Help: messages.New("guide.button").Part("Label", label),
			Menu: action.Game, Bar: barOf(b), Aside: true, Hidden: b.Hidden, Command: action.CommandFor(b.Label), Argument: b.Argument,
		}
		if move.GrammarOf(p).Named(a.Command).Shape == framework.WholeBoard {
			a.Command = "" // The button is named after the verb that it plays.
		}
		if b.MenuOnly || b.Studies {
			a.Menu = action.Play
		}
		if b.Key != 0 {
			a.Keys = []input.Key{input.Alt(b.Key)}
		}
		a.Do = func(answer string) error {
			h := &host{stage: c.stage, dealer: c.dealer, mover: c.mover, scoreboard: c.scoreboard, talk: c.talk, button: a, answer: answer}
			return guard.Do(func() { b.Do(h.lend(p)) })
		}
		actions = append(actions, a)
	}
	return actions
}

// barOf returns the modes in which a button is in the bar.
func barOf(b framework.Button) (modes action.Mode) {
	if !b.MenuOnly {
		modes = action.InGame
	}
	if b.Studies {
		modes |= action.Always &^ action.InGame
	}
	return modes
}

// host is what one press of a button can do. It looks at the board in view, and deals the game.
type host struct {
	stage
	dealer     *dealer
	mover      *mover
	scoreboard *scoreboard
	talk       *talk
	button     *action.Action
	// answer is what a typed command brought along for the button's first question.
	answer string
}

func (h *host) lend(p framework.Plugin) *framework.Host {
	setup := h.game.Timeline().Setup()
	setup.Options = maps.Clone(setup.Options)
	return &framework.Host{
		Plugin: p, Setup: setup, Context: h.talk.context(),
		Restart: func() { h.clear(); h.dealer.restart() },
		Select:  func(number int) { h.clear(); h.dealer.selectGame(number) },
		Vary:    func(variant string) { h.clear(); h.dealer.vary(variant) },
		Copy:    h.copy,
		Tell:    h.tell, Ask: h.ask, ShowScores: h.scoreboard.showScores,
		Peek: h.peek, Advise: h.advise, Watch: h.watch, Play: func(m framework.Move) { h.talk.refuse(h.mover.play(m)) },
	}
}

func (h *host) tell(message string) {
	t := h.talk
	told := view.Sheet{Title: t.say(h.button.Label)}
	if t.sheet != nil && len(t.sheet.Fields) == 0 && t.sheet.Title == told.Title {
		told.Blocks = t.sheet.Blocks // A button may tell several things.
	}
	told.Blocks = append(told.Blocks, view.Block{Text: text.PrintableLines(message)})
	t.page(told)
}

func (h *host) ask(question string, answer func(string) error) {
	t, typed := h.talk, h.answer
	guarded := func(typed string) error { return guard.Call(func() error { return answer(typed) }) }
	h.answer = ""
	switch {
	case typed != "":
		t.refuse(guarded(typed))
	case t.front.onScreen():
		t.ask(t.say(h.button.Label), []view.Block{{Text: text.PrintableLines(question)}}, view.Field{}, messages.New("answer.ok"), guarded)
	default:
		t.refuse(messages.New("command.second-question").Part("Label", h.button.Label).With("Question", question))
	}
}

func (h *host) owner() aids.Owner { return aids.Owner(h.button.ID) }

func (h *host) peek(view func(framework.Game, framework.Point) framework.Cell) {
	h.give(true, func() {
		if !h.aside() {
			h.game.Expose()
		}
		h.aids().Peek(h.owner(), view)
	})
}

func (h *host) advise(adviser framework.Adviser) {
	h.give(false, func() { h.aids().Advise(h.owner(), adviser) })
}

func (h *host) watch(adviser framework.Adviser) {
	if h.aids().Watching(h.owner()) {
		h.aids().Watch(h.owner(), nil)
		return
	}
	h.give(false, func() { h.aids().Watch(h.owner(), adviser) })
}

// give shows help, if the board can take it.
func (h *host) give(evenAfterTheEnd bool, show func()) {
	if err := h.help(evenAfterTheEnd); err != nil {
		h.talk.refuse(err)
		return
	}
	show()
}

// copy prints the text where there is no clipboard.
func (h *host) copy(of func(framework.Game) string) {
	if err := h.game.Ready(); err != nil && !h.aside() {
		h.talk.refuse(err)
		return
	}
	copied := of(h.board().Raw())
	if !h.talk.front.onScreen() {
		h.tell(copied)
		return
	}
	h.talk.news.Clipboard = copied
	h.talk.tell(messages.New("game.copied"))
}
