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
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// pluginActions returns an action for each of the plugin's verbs and buttons.
func (c *Controller) pluginActions() (actions []*action.Action) {
	p := c.config.Plugin
	for _, verb := range move.GrammarOf(p) {
		actions = append(actions, &action.Action{
			ID: action.ID("verb " + verb.Name), Help: pages.VerbHelp(verb.Verb), Command: verb.Name, Argument: verb.Arguments(),
			Do: func(rest string) error { return c.mover.typed(verb, rest) },
		})
	}
	for i, b := range p.Buttons {
		label := messages.Label("button", b.Label)
		a := &action.Action{
			ID: action.ID("button " + strconv.Itoa(i)), Label: label, Help: messages.New("guide.button").Part("Label", label),
			Menu: action.Game, Bar: !b.MenuOnly, Hidden: b.Hidden, Command: action.CommandFor(b.Label), Argument: b.Argument, Urgent: true,
		}
		if p.Inputs[a.Command].Shape == framework.WholeBoard {
			a.Command = "" // The button is named after the verb that it plays.
		}
		if b.Key != 0 {
			a.Keys = []input.Key{input.Alt(b.Key)}
		}
		a.Do = func(answer string) error {
			h := &host{game: c.game, dealer: c.dealer, mover: c.mover, scorer: c.scorer, talk: c.talk, button: a, answer: answer}
			return guard.Do(func() { b.Do(h.lend(p)) })
		}
		actions = append(actions, a)
	}
	return actions
}

// host is what one press of a button can do.
type host struct {
	game   *session.Session
	dealer *dealer
	mover  *mover
	scorer *scorer
	talk   *talk
	button *action.Action
	// answer is what a typed command brought along for the button's first question.
	answer string
}

func (h *host) lend(p framework.Plugin) *framework.Host {
	setup := h.game.Timeline().Setup()
	setup.Options = maps.Clone(setup.Options)
	return &framework.Host{
		Plugin: p, Setup: setup, Context: h.talk.context(),
		Restart: h.dealer.restart, Select: h.dealer.selectGame, Vary: h.dealer.vary,
		Tell: h.tell, Ask: h.ask, ShowScores: func() { h.scorer.showScores("") },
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
	if err := h.game.Ready(); err != nil {
		h.talk.refuse(err)
		return
	}
	h.game.Aid()
	h.game.Aids().Peek(h.owner(), view)
}

func (h *host) advise(adviser framework.Adviser) {
	h.help(func() { h.game.Aids().Advise(adviser) })
}

func (h *host) watch(adviser framework.Adviser) {
	if h.game.Aids().Watching(h.owner()) {
		h.game.Aids().Watch(h.owner(), nil)
		return
	}
	h.help(func() { h.game.Aids().Watch(h.owner(), adviser) })
}

// help gives advice, if the game can take it.
func (h *host) help(give func()) {
	err := h.game.Ready()
	if err == nil && h.game.State() != framework.Playing {
		err = messages.New("game.over")
	}
	if err != nil {
		h.talk.refuse(err)
		return
	}
	h.game.Aid()
	give()
}
