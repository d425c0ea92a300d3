package session

import (
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// Press does what one of the plugin's buttons does.
func (s *Session) Press(b framework.Button) { s.press(b, s.front.Ask) }

// Answer presses a button, and gives its first question the answer at once.
func (s *Session) Answer(b framework.Button, typed string) {
	answered := false
	s.press(b, func(title, question string, answer func(string) error) {
		if answered {
			s.front.Ask(title, question, answer)
			return
		}
		answered = true
		if err := answer(typed); err != nil {
			s.front.Refuse(err)
		}
	})
}

func (s *Session) press(b framework.Button, ask func(title, question string, answer func(string) error)) {
	host := &framework.Host{
		Plugin: s.config.Plugin,
		Setup:  s.Setup(),

		Restart: s.restart,
		Select:  s.selectGame,
		Vary:    s.vary,

		Tell: func(message string) { s.front.Tell(b.Label, text.PrintableLines(message)) },
		Ask: func(question string, answer func(string) error) {
			ask(b.Label, question, func(typed string) error {
				return guard.Call(func() error { return answer(typed) })
			})
		},
		ShowScores: s.front.ShowScores,

		Peek:   func(view func(framework.Game, framework.Point) framework.Cell) { s.peek(b.Label, view) },
		Advise: s.advise,
		Watch:  func(adviser framework.Adviser) { s.watch(b.Label, adviser) },
	}
	if err := guard.Do(func() { b.Do(host) }); err != nil {
		s.front.Refuse(err)
	}
}

// ButtonFor returns the button that a key presses together with Alt.
func (s *Session) ButtonFor(key rune) (framework.Button, bool) {
	for _, b := range s.config.Plugin.Buttons {
		if sameKey(b.Key, key) {
			return b, true
		}
	}
	return framework.Button{}, false
}

func sameKey(a, b rune) bool { return a != 0 && unicode.ToUpper(a) == unicode.ToUpper(b) }
