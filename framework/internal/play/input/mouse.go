package input

import "example.com/gridgame/framework"

// mouse is a click in the making. Setting it to its zero value cancels the click.
type mouse struct{ held, pending framework.Click }

// down takes a press, and returns the click that it makes at once, or 0.
func (m *mouse) down(button framework.Click) framework.Click {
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

// up takes a release, and returns the click that it makes, or 0. An older terminal
// does not say which button came up, and passes 0 for all of them.
func (m *mouse) up(button framework.Click) framework.Click {
	// On a Mac, Control makes the left button the right one, but only while it is down. A
	// press and its release may thus disagree.
	if either := framework.LeftClick | framework.RightClick; button&either != 0 && m.held&button == 0 {
		button = either
	}
	click, held := m.pending, m.held&^button
	*m = (mouse{})
	if button != 0 {
		m.held = held
	}
	return click
}
