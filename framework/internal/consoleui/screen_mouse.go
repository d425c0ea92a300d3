package consoleui

import (
	tea "charm.land/bubbletea/v2"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gesture"
)

// mouse is a click in the making.
type mouse struct {
	// Mouse knows the buttons that went down on the board.
	gesture.Mouse
	// onBoard is true while the pointer is over a square.
	onBoard bool
	// control names the button or action that the left button went down on.
	control control
}

// control is something to click on a bar. The zero control is none.
type control struct {
	line  int
	label string
}

func clickOf(button tea.MouseButton) framework.Click {
	switch button {
	case tea.MouseLeft:
		return framework.LeftClick
	case tea.MouseRight:
		return framework.RightClick
	case tea.MouseMiddle:
		return framework.MiddleClick
	}
	return 0
}

func (s *screen) point(msg tea.MouseMsg) {
	m := msg.Mouse()
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		s.scroll(m)
	}
	s.hover(m)
	switch msg.(type) {
	case tea.MouseClickMsg:
		s.buttonDown(m)
	case tea.MouseReleaseMsg:
		s.buttonUp(m)
	case tea.MouseMotionMsg:
		if m.Button == tea.MouseNone {
			// A release outside the terminal is never reported.
			s.mouse = mouse{onBoard: s.mouse.onBoard}
		}
	}
}

// hover keeps the cursor under the pointer, so that keys act there too.
func (s *screen) hover(m tea.Mouse) {
	l := s.layout()
	at, inside := s.board.At(m.X-l.left, m.Y-l.board.top)
	s.mouse.onBoard = inside && s.page == nil && s.prompt == nil
	if s.mouse.onBoard {
		s.board.Point(at)
	}
}

func (s *screen) scroll(m tea.Mouse) {
	const stride = 3
	by := map[tea.MouseButton]framework.Point{
		tea.MouseWheelUp: {Row: -stride}, tea.MouseWheelDown: {Row: stride},
		tea.MouseWheelLeft: {Col: -stride}, tea.MouseWheelRight: {Col: stride},
	}[m.Button]
	switch {
	case s.page != nil:
		s.page.Scroll(by.Row)
	case m.Mod&(tea.ModShift|tea.ModCtrl) != 0:
		s.board.Scroll(0, by.Row+by.Col)
	default:
		s.board.Scroll(by.Row, by.Col)
	}
}

func (s *screen) buttonDown(m tea.Mouse) {
	click := clickOf(m.Button)
	if !s.mouse.onBoard {
		if click == framework.LeftClick {
			s.pressBeside(m)
		}
		return
	}
	s.dropFlash()
	if now := s.mouse.Down(click); now != 0 {
		s.click(now, s.board.Cursor())
	}
}

// pressBeside takes a press that is on no square, and may be on a bar.
func (s *screen) pressBeside(m tea.Mouse) {
	s.mouse.control, _ = s.controlAt(m)
	if l := s.layout(); s.page == nil {
		s.board.Jump(m.X-l.left, m.Y-l.board.top)
	}
}

func (s *screen) buttonUp(m tea.Mouse) {
	was := s.mouse
	click := s.mouse.Up(clickOf(m.Button))
	s.mouse.control = control{}
	switch under, do := s.controlAt(m); {
	case click != 0 && was.onBoard:
		s.click(click, s.board.Cursor())
	case do != nil && under == was.control:
		s.dropFlash()
		do()
	}
}

// controlAt returns the button or action under the pointer and what it does, or
// nil.
func (s *screen) controlAt(m tea.Mouse) (control, func()) {
	switch l := s.layout(); {
	case l.keys.holds(m.Y):
		bar, actions := s.keysBar()
		if i, ok := bar.At(m.X); ok {
			return control{m.Y, actions[i].label}, actions[i].do
		}
	case l.buttons.holds(m.Y) && s.prompt == nil:
		bar, buttons := s.buttonBar()
		if i, ok := bar.At(m.X); ok {
			return control{m.Y, buttons[i].Label}, func() { s.press(buttons[i]) }
		}
	}
	return control{}, nil
}
