package consoleui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/text"
)

// action is something that a key does. One with a label shows on the bottom line,
// by its first key, and can be clicked there.
type action struct {
	keys  []string
	label string
	do    func()
}

// keyName spells one of Bubble Tea's keys for the player: "ctrl+z" is "Ctrl-Z".
func keyName(key string) string {
	words := strings.Split(key, "+")
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = strings.ToUpper(string(first)) + word[size:]
	}
	return text.Printable(strings.Join(words, "-"))
}

// actions returns what the keys do just now, the most pressing first.
func (s *screen) actions() []action {
	quit := action{keys: []string{"alt+q", "ctrl+c"}, label: "quit", do: func() { s.interpreter.quit = true }}
	switch {
	case s.prompt != nil:
		return append(slices.Clone(s.prompt.actions), quit)
	case s.page != nil:
		actions := []action{{keys: []string{"esc", "enter", "q", "f1"}, label: "back", do: s.closePage}}
		if s.page.Picks() > 1 {
			actions = append(actions, action{keys: []string{"tab"}, label: "next highlighted", do: s.page.NextPick})
		}
		return append(actions, quit)
	}
	return slices.Concat(s.passingActions(), []action{
		{keys: []string{"?", "f1"}, label: "help", do: s.showHelp},
		quit,
		{keys: []string{":", "f2"}, label: "command", do: s.askCommand},
		{keys: []string{"ctrl+z"}, label: "undo", do: s.session.Undo},
		{keys: []string{"ctrl+y"}, label: labelIf(s.session.CanRedo(), "redo"), do: s.session.Redo},
		{keys: []string{"ctrl+p"}, label: labelIf(s.session.Running(), "pause"), do: s.session.Pause},
		{keys: []string{"ctrl+t"}, do: s.interpreter.showStatistics},
	})
}

func labelIf(shown bool, label string) string {
	if shown {
		return label
	}
	return ""
}

// passingActions returns those that the state of the game calls for.
func (s *screen) passingActions() (actions []action) {
	offer := func(due bool, key, label string, do func()) {
		if due {
			actions = append(actions, action{keys: []string{key}, label: label, do: do})
		}
	}
	_, left := s.session.Left()
	message := s.message()
	offer(s.dealing(), "esc", "cancel", s.cancelDeal)
	offer(len(wrapped(message, s.width)) > s.layout().message.height, "tab", "read on", func() { s.showReport("Message", message) })
	offer(left, "ctrl+r", "resume", s.session.Resume)
	offer(left, "ctrl+x", "discard", s.session.Discard)
	offer(s.session.Paused(), "ctrl+p", "go on", s.session.Pause)
	offer(s.session.CanSaveScore() == nil, "ctrl+s", "save the score", s.OfferScore)
	offer(s.session.CanReview() == nil, "ctrl+e", "review", s.showReview)
	return actions
}

// cancelDeal stays in the program even if there is no game to go back to.
func (s *screen) cancelDeal() {
	s.started = true
	s.session.CancelDeal()
}

func (s *screen) key(msg tea.KeyPressMsg) {
	name, actions := strings.ToLower(msg.String()), s.actions()
	char, alt := typedChar(msg)
	if alt {
		name = "alt+" + string(unicode.ToLower(char))
	}
	s.dropFlash()
	// A game that is played by typing has the first claim on ? and the colon.
	_, typed := s.session.Typed(char)
	typed = typed && char != 0 && !alt && s.prompt == nil && s.page == nil
	switch at := slices.IndexFunc(actions, func(a action) bool { return slices.Contains(a.keys, name) }); {
	case at >= 0 && !typed:
		actions[at].do()
	case s.prompt != nil:
		s.prompt.edit(name, msg.Text)
	case alt:
		if b, ok := s.session.ButtonFor(char); ok {
			s.press(b)
		}
	case s.page != nil:
		s.page.Key(name)
	case name == "space" || name == "enter":
		s.click(framework.LeftClick, s.board.Cursor())
	case char != 0:
		s.session.Type(char, s.board.Cursor())
	default:
		s.moveCursor(name)
	}
}

// typedChar returns the character of a key, or 0, and whether Alt was held for it.
func typedChar(msg tea.KeyPressMsg) (char rune, alt bool) {
	switch {
	case msg.Mod.Contains(tea.ModCtrl):
		return 0, false
	case msg.Mod&(tea.ModAlt|tea.ModMeta) != 0 && unicode.IsGraphic(msg.Code):
		return msg.Code, true
	case msg.Text == "":
		return 0, false
	}
	char, _ = utf8.DecodeRuneInString(msg.Text)
	return char, false
}

func (s *screen) press(b framework.Button) {
	s.closePage()
	// Advice that is asked for again is scrolled to again.
	s.followed.hasAdvice = false
	s.session.Press(b)
}

// click plays a square. On a paused board it goes on instead, as the player cannot
// see what lies there.
func (s *screen) click(click framework.Click, at framework.Point) {
	if s.session.Paused() {
		s.session.Pause()
		return
	}
	s.session.Click(click, at)
}

func (s *screen) moveCursor(key string) {
	const stride = 10
	rows, cols := s.session.Scene().Game.Size()
	leaf, _ := s.board.InView()
	by, moves := map[string]framework.Point{
		"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1},
		"ctrl+up": {Row: -stride}, "ctrl+down": {Row: stride}, "ctrl+left": {Col: -stride}, "ctrl+right": {Col: stride},
		"pgup": {Row: -leaf}, "pgdown": {Row: leaf}, "home": {Col: -cols}, "end": {Col: cols},
		"ctrl+home": {Row: -rows, Col: -cols}, "ctrl+end": {Row: rows, Col: cols},
	}[key]
	if at := s.board.Cursor(); moves {
		s.board.MoveTo(framework.Point{Row: at.Row + by.Row, Col: at.Col + by.Col})
	}
}
