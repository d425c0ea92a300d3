package consoleui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework"
)

// spot is an item of a bar, on a line. The zero spot is none.
type spot struct {
	line  int
	label string
}

func clickOf(button tea.MouseButton) framework.Click {
	return map[tea.MouseButton]framework.Click{
		tea.MouseLeft: framework.LeftClick, tea.MouseRight: framework.RightClick, tea.MouseMiddle: framework.MiddleClick,
	}[button]
}

func (s *screen) point(msg tea.MouseMsg) {
	m, l := msg.Mouse(), s.layout()
	if _, press := msg.(tea.MouseClickMsg); press && s.view.Shielded {
		s.game.StrayClick()
		return
	}
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		s.scroll(m)
	}
	x, y := m.X-l.left, m.Y-l.board.top
	at, inside := s.board.At(x, y)
	s.game.Point(at, inside && s.form == nil)
	under, do := s.spotAt(m)
	switch msg.(type) {
	case tea.MouseClickMsg:
		s.game.Down(clickOf(m.Button))
		if m.Button == tea.MouseLeft {
			s.pressed = under
			s.board.Jump(x, y)
		}
	case tea.MouseReleaseMsg:
		s.game.Up(clickOf(m.Button))
		if do != nil && under == s.pressed {
			do()
		}
		s.pressed = spot{}
	case tea.MouseMotionMsg:
		if m.Button == tea.MouseNone {
			// A release outside the terminal is never reported.
			s.game.LetGo()
			s.pressed = spot{}
		}
	}
}

func (s *screen) scroll(m tea.Mouse) {
	const stride = 3
	by := map[tea.MouseButton]framework.Point{
		tea.MouseWheelUp: {Row: -stride}, tea.MouseWheelDown: {Row: stride},
		tea.MouseWheelLeft: {Col: -stride}, tea.MouseWheelRight: {Col: stride},
	}[m.Button]
	switch {
	case s.page() != nil:
		s.page().Scroll(by.Row)
	case m.Mod&(tea.ModShift|tea.ModCtrl) != 0:
		s.board.Scroll(0, by.Row+by.Col)
	default:
		s.board.Scroll(by.Row, by.Col)
	}
}

// spotAt returns the item under the pointer and what it does, or nil.
func (s *screen) spotAt(m tea.Mouse) (spot, func()) {
	switch l := s.layout(); {
	case l.keys.holds(m.Y):
		if i, ok := s.keysBar().At(m.X); ok {
			return spot{m.Y, s.keys[i].label}, s.keys[i].do
		}
	case l.pad.holds(m.Y) && s.form == nil:
		if i, ok := s.padBar().At(m.X); ok {
			return spot{m.Y, s.view.Pad[i].Label}, func() { s.game.Key(s.view.Pad[i].Key) }
		}
	case l.buttons.holds(m.Y) && s.view.Replay == nil && (s.form == nil || s.page() != nil):
		if i, ok := s.buttonBar(spot{}).At(m.X); ok {
			return spot{m.Y, s.buttons[i].Label}, func() { s.game.Do(s.buttons[i].ID) }
		}
	}
	return spot{}, nil
}
