// Package control stands between a game and every front end. It takes input, hands it to the
// mode in view or to the action that it means, and answers with a view. It knows no toolkit and
// no rule of any game.
//
// The work itself is done by the packages below this one. File parts.go makes them, and hands
// each the little that it needs.
//
// One goroutine owns a Controller. Slow work runs beside it, and hands its result back
// through the front end.
package control

import (
	"os"

	"example.com/gridgame/framework/internal/keep/settings"

	"example.com/gridgame/framework/internal/control/quit"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
)

// Controller is the program as a front end sees it.
type Controller struct {
	front FrontEnd
	// The parts play one plugin. To switch games they are thrown away, and new ones are made.
	*parts
	news  view.News
	alarm alarm
	stray strayInput
	// started is true once the player has done anything.
	started bool
	// pressed is true while a mouse button is down whose press has tried a move.
	pressed bool
	// carried is the game that the latest version of a watched script was handed, or nil, and
	// fitted is how many of its moves that version took.
	carried *record.Record
	fitted  int
	// stops end the watch on the script and on signals.
	stops []func()
}

// New returns a controller with an empty board, which Start fills.
func New(config Config, front FrontEnd) *Controller {
	c := &Controller{front: front}
	c.build(config)
	return c
}

// post runs work on the controller's goroutine. Any goroutine may call it.
func (c *Controller) post(work func()) {
	c.front.Post(func() {
		work()
		c.settle()
	})
}

// Start deals or opens the first game, and looks for one left unfinished. It fails if
// that game is refused at once. A later refusal ends the program, and Close returns it.
func (c *Controller) Start() error {
	c.begin()
	return c.quitter.Failure()
}

// refused hears of every refusal. Before there has been any game, nothing is left to do after one.
func (c *Controller) refused(err error) {
	if !c.started && c.session.Empty() {
		c.quitter.Stop(guard.AsRefusal(err))
	}
}

func (c *Controller) begin() {
	c.stops = []func(){c.watchScript()}
	if c.config.Signals {
		c.stops = append(c.stops, quit.Listen(c.isFinal, func(s os.Signal) { c.post(func() { c.Signal(s) }) }))
	}
	switch {
	case c.carried != nil:
		c.game.CarryOn(*c.carried, func(moves int) { c.fitted = moves })
	case c.config.Load != "":
		c.files.Load(c.config.Load)
	default:
		if c.config.Number == 0 && c.front.Person {
			c.recorder.FindLeft()
		}
		c.game.First(c.config.Number, c.resumePuzzle)
	}
	c.settle()
}

// resumePuzzle opens an unfinished puzzle where it was left, unless a flag asks for another kind.
func (c *Controller) resumePuzzle() {
	if c.hasScreen() && c.config.Plugin.Scoring.FreeUndo && len(c.config.Flagged) == 0 {
		c.game.Resume()
	}
}

// Close stops slow work, and returns once the game in progress is on the disk. What could
// not be saved is in the News. The error says why the program failed, if it did.
func (c *Controller) Close() error {
	if c.closed {
		return c.quitter.Failure()
	}
	c.closed = true
	c.dialog.Dismiss()
	c.session.Hold(session.Covered, true)
	c.saver.Close()
	c.jobs.Cancel()
	c.quietJobs.Cancel()
	c.stack.BackToGame()
	c.alarm.stop()
	c.quitter.Close()
	for _, stop := range c.stops {
		stop()
	}
	c.dialog.Settle()
	return c.quitter.Failure()
}

// settle follows every input, and every result of slow work.
func (c *Controller) settle() {
	if c.closed {
		return
	}
	// This is the one rule for whatever covers the board: the clock stands.
	c.session.Hold(session.Covered, c.dialog.Open() != nil || !c.stack.AtGame())
	c.dialog.Settle()
	c.dialog.Warn(c.recorder.Disk.Outages())
	c.stray.follow(c.dialog.Open() != nil, c.config.Now())
	c.setAlarm()
}

// Frame returns the window as the player last left it.
func (c *Controller) Frame() view.Frame { return c.settings.Current().Frame() }

// Reframe remembers the window, for the next run too. It must come before Close.
func (c *Controller) Reframe(f view.Frame) { c.settings.Set(settings.Framed(f)) }

// Notice queues a trouble that stops nothing.
func (c *Controller) Notice(trouble error) { c.dialog.Notice(trouble) }

// Troubles takes the news of those that stop nothing, such as a bug that drawing the board has just met.
func (c *Controller) Troubles() []string {
	c.settle()
	return c.News().Notices
}

// Busy reports whether slow work has yet to hand back its result.
func (c *Controller) Busy() bool { return c.jobs.Busy() }

// Language returns the player's.
func (c *Controller) Language() messages.Language { return c.dialog.Language() }

// News returns what has happened since it was last called.
func (c *Controller) News() view.News {
	news := c.news
	c.news = view.News{}
	if !c.settings.Current().Animates() {
		news.Motions = nil
	}
	return news
}
