// Package gesture turns the presses and releases of mouse buttons into clicks, the
// same way in every front end. It knows no toolkit and no board.
package gesture

import "example.com/gridgame/framework"

// Mouse is a click in the making. Setting it to its zero value cancels the click.
type Mouse struct{ held, pending framework.Click }

// Down takes a press, and returns the click that it makes at once, or 0.
func (m *Mouse) Down(button framework.Click) framework.Click {
	m.held |= button
	switch m.held {
	case framework.RightClick:
		return framework.RightClick
	case 0, framework.LeftClick:
		m.pending = m.held
	default:
		m.pending = framework.MiddleClick
	}
	return 0
}

// Up takes a release, and returns the click that it makes, or 0. An older terminal
// does not say which button came up, and passes 0 for all of them.
func (m *Mouse) Up(button framework.Click) framework.Click {
	click, held := m.pending, m.held&^button
	*m = (Mouse{})
	if button != 0 {
		m.held = held
	}
	return click
}

// Pending returns the click that the next release will make, or 0.
func (m *Mouse) Pending() framework.Click { return m.pending }
