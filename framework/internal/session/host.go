package session

import (
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
	"example.com/gridgame/framework/internal/text"
)

// Press does what one of the plugin's buttons does.
func (s *Session) Press(b framework.Button) {
	host := &framework.Host{
		Plugin: s.config.Plugin,
		Setup:  s.Setup(),

		Restart: s.restart,
		Select:  s.selectGame,
		Vary:    s.vary,

		Tell: func(message string) { s.front.Tell(b.Label, text.PrintableLines(message)) },
		Ask: func(question string, answer func(string) error) {
			s.front.Ask(b.Label, question, func(typed string) error {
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
