package control

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/session"
)

// Cursor returns the cursor, for a front end to keep it in view.
func (c *Controller) Cursor() *input.Cursor { return &c.gestures.Cursor }

// Point follows the pointer, which is over a square or else off the board.
func (c *Controller) Point(at framework.Point, over bool) { c.gestures.Point(at, over) }

// Down takes the press of a mouse button.
func (c *Controller) Down(button framework.Click) {
	moves := c.gestures.Down(button)
	c.pressed = c.pressed || len(moves) > 0
	c.play(session.Attempt{Moves: moves})
}

// Up takes the release of a mouse button, or of all for 0.
func (c *Controller) Up(button framework.Click) {
	attempt := session.Attempt{Moves: c.gestures.Up(button), EndsChord: c.pressed}
	c.pressed = false
	c.play(attempt)
}

// Leave takes the pointer's going off the front end.
func (c *Controller) Leave() {
	c.play(session.Attempt{Moves: c.gestures.Leave()})
	c.LetGo()
}

// LetGo cancels a click whose release will not be seen.
func (c *Controller) LetGo() {
	c.gestures.LetGo()
	c.pressed = false
}

// takesGestures reports whether clicks and keys are for the board in view.
func (c *Controller) takesGestures() bool {
	return c.dialog.Open() == nil && c.stack.Top().TakesGestures()
}

// play hands the moves of a gesture to the mode in view.
func (c *Controller) play(attempt session.Attempt) {
	c.gestures.DropUnusableChoice(c.board())
	if len(attempt.Moves) == 0 || !c.takesGestures() {
		return
	}
	defer c.settle()
	c.nextTurn()
	attempt.Click, c.stray.moved = true, true
	c.dialog.Refuse(c.stack.Top().Play(mode.Attempt{Attempt: attempt, Gesture: true}))
}

// Meant returns a key if the game or a command has a use for it, and else the Latin key in
// its place on the keyboard.
func (c *Controller) Meant(key, latin input.Key) input.Key {
	if key == latin || c.takesGestures() && c.gestures.Takes(c.board(), key) || c.table.ForKey(key) != nil {
		return key
	}
	return latin
}

// Key takes a key that neither answers a sheet nor edits one of its fields. The game has the first
// claim on it, then a command, and then the cursor.
func (c *Controller) Key(key input.Key) {
	key = c.Meant(key, key.Latin())
	if c.takesGestures() {
		if moves, taken := c.gestures.Own(c.board(), key); taken {
			c.playKey(key, moves)
			return
		}
	}
	switch a := c.table.ForKey(key); {
	case c.dialog.Open() != nil && c.dialog.Open().Dismissible && key == input.Escape:
		c.Dismiss()
	case c.dialog.Open() != nil && !key.Chord():
	case a != nil:
		c.Do(a.ID)
	case c.takesGestures():
		c.steer(key)
	}
}

func (c *Controller) steer(key input.Key) {
	moves := c.gestures.Key(key)
	if c.gestures.Steered() {
		c.news.Reveal = new(c.gestures.At())
	}
	c.playKey(key, moves)
}

func (c *Controller) playKey(key input.Key, moves input.Moves) {
	if len(moves) > 0 {
		c.stray.held.Press(key, c.config.Now())
	}
	c.play(session.Attempt{Moves: moves})
}
