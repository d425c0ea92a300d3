package control

import (
	"os"

	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/mode/replay"
	"example.com/gridgame/framework/internal/control/quit"
	"example.com/gridgame/framework/internal/play/action"
)

// nextTurn begins whatever the player does next.
func (c *Controller) nextTurn() {
	c.started, c.stray.moved = true, false
	c.dialog.NextTurn()
}

// Do does an action, as its button or menu entry does.
func (c *Controller) Do(id action.ID) {
	if a := c.table.Find(id); c.dialog.Open() == nil || c.dialog.Open().Docked || a.OverSheet {
		c.perform(a, "")
	}
}

// Line takes a typed line: an answer to the open question, or else a command. It returns
// false for a line that is neither, which the player may want to correct.
func (c *Controller) Line(line string) (understood bool) {
	if answer := c.dialog.AnswerTo(line); answer >= 0 {
		c.Answer(answer, nil)
		return true
	}
	a, argument, err := c.table.Parse(line)
	if err != nil {
		c.Refuse(err)
		return false
	}
	c.perform(a, argument)
	return true
}

// Open takes a file that was dropped on the front end.
func (c *Controller) Open(path string) { c.perform(c.table.Find(action.Open), path) }

// Paste takes a text that was pasted on the board. A game without board files ignores it.
func (c *Controller) Paste(pasted string) {
	if paste := c.table.Find(action.Paste); !paste.Hidden && pasted != "" {
		c.perform(paste, pasted)
	}
}

// Refuse tells the player of input that the front end could not read.
func (c *Controller) Refuse(err error) {
	defer c.settle()
	c.nextTurn()
	c.dialog.Dismiss()
	c.dialog.Refuse(err)
}

// perform does an action in place of whatever sheet is open. One that is disabled changes nothing.
func (c *Controller) perform(a *action.Action, argument string) {
	defer c.settle()
	c.nextTurn()
	c.LetGo()
	if err := a.Check(); err != nil {
		c.dialog.Refuse(err)
		return
	}
	c.dialog.Dismiss()
	c.opening.Cancel()
	c.settle()
	c.dialog.Refuse(a.Do(argument))
}

// Answer closes the open sheet with one of its answers, and the values of its fields.
func (c *Controller) Answer(answer int, values []string) {
	defer c.settle()
	c.started, c.stray.moved = true, false
	c.dialog.Answer(answer, values)
}

// Draft takes what the fields of the open sheet hold, in case it is closed with no answer.
func (c *Controller) Draft(values []string) { c.dialog.Draft(values) }

// Pick opens a row of the open sheet's table.
func (c *Controller) Pick(row int) {
	defer c.settle()
	c.dialog.Pick(row)
}

// PickCard is Pick for a row that is shown as a card, which may have a second button.
func (c *Controller) PickCard(row int, second bool) {
	defer c.settle()
	if second {
		c.dialog.PickSecond(row)
		return
	}
	c.dialog.Pick(row)
}

// Sort orders the open sheet's table by a column, or turns that order round.
func (c *Controller) Sort(column int) { c.dialog.Sort(column) }

// Dismiss closes the open sheet with no answer.
func (c *Controller) Dismiss() {
	defer c.settle()
	c.dialog.Dismiss()
}

// Seek goes to the position of the open replay after so many moves.
func (c *Controller) Seek(moves int) {
	defer c.settle()
	if open, ok := mode.Find[*replay.Mode](c.stack); ok {
		c.dialog.Refuse(open.Jump(moves))
	}
}

// Blur says that the player has turned to another window.
func (c *Controller) Blur() {
	defer c.settle()
	c.LetGo()
	c.game.Blur()
}

// isFinal reports whether a signal ends the program with no question. A person's interrupt does not.
func (c *Controller) isFinal(signal os.Signal) bool { return signal != os.Interrupt || !c.front.Person }

// Signal takes a signal to the program. An interrupt cancels slow work, or else asks to quit.
func (c *Controller) Signal(signal os.Signal) {
	switch {
	case !c.front.Person:
		c.quitter.Stop(quit.Stopped{Signal: signal})
	case c.isFinal(signal) || c.quitter.Asking():
		c.quitter.Stop(nil)
	case c.jobs.Busy() && !c.session.Empty():
		c.perform(c.table.Find(action.Cancel), "")
	default:
		c.Do(action.Quit)
	}
}
