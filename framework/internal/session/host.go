package session

import (
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
	"example.com/gridgame/framework/internal/text"
)

// Press does what one of the plugin's buttons does.
func (s *Session) Press(b framework.Button) { s.press(b, s.front.Ask) }

// Answer presses a button that Asks, and gives it the answer at once.
func (s *Session) Answer(b framework.Button, typed string) {
	s.press(b, func(_, _ string, answer func(string) error) {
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

		Peek:   s.peek,
		Advise: s.advise,
		Watch:  s.watch,
	}
	if err := guard.Do(func() { b.Do(host) }); err != nil {
		s.front.Refuse(err)
	}
}

// Asks reports whether a button asks a question, by pressing it on a host that
// does nothing.
func (s *Session) Asks(b framework.Button) (asks bool) {
	nothing, ignore := func() {}, func(framework.Adviser) {}
	// A panic is reported when the button is pressed in earnest.
	_ = guard.Do(func() {
		b.Do(&framework.Host{
			Plugin: s.config.Plugin, Setup: s.Setup(),
			Restart: nothing, Select: func(int) {}, Vary: func(string) {},
			Tell: func(string) {}, Ask: func(string, func(string) error) { asks = true }, ShowScores: nothing,
			Peek: func(func(framework.Game, framework.Point) framework.Cell) {}, Advise: ignore, Watch: ignore,
		})
	})
	return asks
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
