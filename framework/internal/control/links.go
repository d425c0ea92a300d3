package control

import (
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// This file has the few small steps that take in more than one part.

// board returns the game in view.
func (c *Controller) board() guard.Game { return c.stack.Top().Timeline().Game() }

// showBoard puts the cursor on a board that has come into view.
func (c *Controller) showBoard(top mode.Mode) {
	board := top.Timeline().Game()
	home := board.Home()
	c.gestures.Begin(board, home)
	c.news.Changed, c.news.Reveal = true, &home
}

// showGame brings the game into view, as a new board.
func (c *Controller) showGame() {
	c.stack.BackToGame()
	c.showBoard(c.game)
}

// newAids returns those of a replay or an exercise. A program gets all the steps of a hint at once.
func (c *Controller) newAids(line *timeline.Timeline) (made *aids.Aids) {
	made = aids.New(c.jobs, line, !c.front.Person, func() { c.news.Showed(made.Over(scene.Scene{Game: line.Game()})) })
	return made
}

// openFile makes a saved game, a board or a pack's first level the game in progress. Another
// program's recording plays over the game instead.
func (c *Controller) openFile(file gamefile.File, path string) {
	switch {
	case file.Pack != nil:
		c.game.OpenPack(file.Pack)
	case file.Foreign == nil:
		c.game.Open(file.Record, path)
	case c.session.Empty():
		c.game.First(0, func() { c.replays.Watch(file) })
	default:
		c.replays.Watch(file)
	}
}

func (c *Controller) readBest() {
	if c.best != nil {
		c.best.Read(c.quietJobs)
	}
}

func (c *Controller) setLanguage(l messages.Language) {
	c.dialog.SetLanguage(l)
	c.session.Aids().Refresh() // What they show is in the language before.
	c.news.Renewed = true
}

func (c *Controller) copyText(_, copied string) {
	c.news.Clipboard = copied
	c.dialog.Tell(messages.New("game.copied"))
}

func (c *Controller) printText(title, copied string) {
	c.dialog.Page(view.Sheet{Title: title, Blocks: []view.Block{{Text: text.PrintableLines(copied)}}})
}
